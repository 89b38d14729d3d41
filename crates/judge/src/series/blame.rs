//! Which method a growing cost is in, and which mistake that is.

use super::Series;
use super::measurement::{Measurement, Tally};
use crate::{Call, Figure, Growth, Mistake, Unit};

impl Series {
    pub(super) fn as_growth(&self, last: &Measurement) -> Growth {
        let figure = |measured: &Measurement| (measured.size, self.figure(measured.all));
        let culprit = self.culprit(last);
        Growth {
            workload: self.workload,
            unit: self.unit,
            figure: self.figure,
            allowed: self.allowed,
            measurements: self.measurements.iter().map(figure).collect(),
            mistakes: self.mistakes(last, culprit),
            culprit,
        }
    }

    /// The method that adds most to the figure at the `last` size, over what it did at the first.
    fn culprit(&self, last: &Measurement) -> Option<Call> {
        let first = &self.measurements.first()?.by_method;
        let added = |(method, tally): &(&u8, &Tally)| {
            let before = first.get(method).copied().unwrap_or_default();
            match self.figure {
                Figure::Costliest => tally.most as i64,
                _ => ((tally.mean() - before.mean()) * tally.operations as f64) as i64,
            }
        };
        let (&method, _) = last.by_method.iter().max_by_key(added)?;
        Some(Call::new(method, &[]))
    }

    /// Only moves can show where the items go. Steps show no more than that it is too slow.
    fn mistakes(&self, last: &Measurement, culprit: Option<Call>) -> Vec<Mistake> {
        let rules = &self.rules;
        let is_where_the_kata_says = rules.slow_in.is_empty()
            || culprit.is_some_and(|call| rules.slow_in.contains(&call.method));
        match rules.slow {
            _ if self.unit == Unit::Steps => return vec![Mistake::TOO_SLOW],
            Some(mistake) if is_where_the_kata_says => return vec![mistake],
            Some(_) => return vec![Mistake::TOO_SLOW],
            None if rules.model.is_none() => return vec![Mistake::TOO_SLOW],
            None if self.figure == Figure::LinearMean => return vec![Mistake::ROTATION_COUNT],
            None => {}
        }
        // An answer that pours on switching has costly puts too, but only after a read.
        let opening_puts_rise = self.rises(|measured| measured.opening_puts) > 0;
        let others_rise = self.rises(|measured| measured.others) > 0;
        // To copy the stacks in order to count them moves no item from one to the other.
        let counts_a_copy =
            last.makes_copies && culprit.is_some_and(|call| rules.methods.of(&call).is_tally());
        let on_reads = if last.pours && !counts_a_copy {
            Mistake::POUR_BACK
        } else {
            Mistake::TOO_SLOW
        };
        let mut both = vec![on_reads, Mistake::COSTLY_ENQUEUE];
        if last.puts.total > last.others.total {
            both.reverse();
        }
        match (opening_puts_rise, others_rise) {
            (true, true) => both,
            (false, true) => vec![on_reads],
            (_, false) => vec![Mistake::COSTLY_ENQUEUE],
        }
    }
}
