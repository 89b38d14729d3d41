//! Reports on answers whose cost outgrows the kata's bound.

use kata_catalog::Class;
use kata_judge::{
    Bound, Figure, Growth, Later, Method, Pattern, Rate, Rules, Tag, Unit, Values, Workload,
};

use super::Explainer;
use super::finding::hundredths;
use crate::{Complexity, Measurement, Report};

impl Explainer<'_> {
    pub(super) fn slow(&self, growth: &Growth) -> Report {
        let (rules, terms) = (&self.kata.rules, self.terms());
        let unit = match growth.unit {
            Unit::Moves => "moves",
            Unit::Steps => "steps",
        };
        let (figure, allowed) = match growth.figure {
            Figure::LevelMean => (
                format!("{unit} per operation"),
                match growth.allowed {
                    None if rules.bound == Some(Bound::Solution) => {
                        "They should stay level, as the solution's do."
                    }
                    None => "They should stay level.",
                    Some(Rate::Logarithmic) => "They should grow no faster than log n.",
                    Some(Rate::SquareRoot) => {
                        "They should grow no faster than the square root of n."
                    }
                    Some(Rate::Linear | Rate::Worse) => "They should grow no faster than n.",
                },
            ),
            Figure::LinearMean => (
                format!("{unit} per operation"),
                "They should no more than double when the size does.",
            ),
            Figure::Costliest => (
                format!("{unit} in the costliest operation"),
                "No single operation may grow with the queue.",
            ),
            Figure::LocksPerThousandItems => (
                "locks per 1,000 items received".to_owned(),
                "They should keep falling as the batches grow.",
            ),
        };
        let rate = match growth.rate() {
            Some(Rate::Logarithmic) => " like log n",
            Some(Rate::SquareRoot) => " like the square root of n",
            Some(Rate::Linear) => " like n",
            Some(Rate::Worse) => " faster than n",
            None => "",
        };
        let grows = growth.culprit.map_or(String::new(), |call| {
            format!(" The {unit} of `{}` grow{rate}.", terms.rules.name(&call))
        });
        let mut notes = vec![format!(
            "Counted {}.{grows} {allowed}",
            doing(&terms.rules, growth.workload)
        )];
        if growth.unit == Unit::Steps {
            let library = terms.words.library;
            notes.push(format!(
                "A step is a small piece of any work, in your code or in {library}."
            ));
        }
        notes.extend((self.kata.slow_note.iter()).map(|note| self.kata.word(note)));
        let is_a_mean = matches!(growth.figure, Figure::LevelMean | Figure::LinearMean);
        let measure = |&(items, work)| Measurement {
            items,
            moves_per_operation: hundredths(work),
        };
        let own_mistake = rules.slow.filter(|own| growth.mistakes.contains(own));
        Report {
            slow: own_mistake.is_none_or(|mistake| self.kata.classes_as(mistake.0, Class::Slow)),
            slow_method: growth.culprit.map(|call| rules.name(&call).to_owned()),
            workload: match growth.workload {
                Workload::Pattern(pattern) => Some(typed(rules, pattern)),
                _ => None,
            },
            complexity: growth.rate().filter(|_| is_a_mean).map(|rate| match rate {
                Rate::Logarithmic => Complexity::Logarithmic,
                Rate::SquareRoot => Complexity::SquareRoot,
                Rate::Linear => Complexity::Linear,
                Rate::Worse => Complexity::Worse,
            }),
            growth_of: figure,
            growth: growth.measurements.iter().map(measure).collect(),
            ..self.naming(&growth.mistakes).with_notes(notes)
        }
    }
}

/// Completes the phrase "Counted ...".
pub(crate) fn doing(rules: &Rules, workload: Workload) -> String {
    let (put, take) = (name(rules, Tag::Put), name(rules, Tag::Take));
    let activity = match workload {
        Workload::Pattern(pattern) => return format!("on `{}`", typed(rules, pattern)),
        Workload::Mixed(_) => "making n calls that fill it, then n of any kind".to_owned(),
        Workload::FillThenDrain => "filling up, then draining".to_owned(),
        Workload::PartFill(part) => format!("filling to {}% of that, then draining", 5 * part),
        Workload::Refill(_) => "filling up, nearly draining, then partly refilling".to_owned(),
        Workload::Alternating => format!("filling up, then alternating {put} and {take}"),
        Workload::Bursts => format!("{put} and {take} come in bursts"),
        Workload::RepeatedValues => format!("{put} and {take} come at random, with equal values"),
        Workload::Reuse => {
            "the version before a costly operation was used once for each item".to_owned()
        }
        Workload::Batches => "whole batches were sent and then received".to_owned(),
    };
    format!("while {activity}")
}

/// A pattern as a learner would type it, with n for the size.
fn typed(rules: &Rules, pattern: Pattern) -> String {
    let method = |number| rules.methods.numbered(number);
    let new = rules
        .methods
        .tagged(Tag::New)
        .filter(|_| rules.model.is_none());
    let mut parts = Vec::from_iter(new.map(|new| with_each_argument(new, "n")));
    let fill = method(pattern.fill);
    parts.push(match (pattern.values, fill.arguments.len()) {
        (_, 0) => format!("{} xn", fill.name),
        (Values::Equal, _) => with_each_argument(fill, "1") + " xn",
        (Values::Scattered, _) => with_each_argument(fill, "random") + " xn",
        (Values::Spread(edge), _) => {
            with_each_argument(fill, &format!("i*{edge}/n")) + " for i in 1..n"
        }
        (Values::UnderAPeak, _) => {
            let [first, rest] = ["4n", "i"].map(|value| with_each_argument(fill, value));
            format!("{first}, {rest} for i in 2..n")
        }
        (Values::OverATrough, _) => {
            let [first, rest] = ["1", "i"].map(|value| with_each_argument(fill, value));
            format!("{first}, {rest} for i in 4n..3n")
        }
        (Values::Rising, 1) => format!("{} 1..n", fill.name),
        (Values::Falling, 1) => format!("{} n..1", fill.name),
        (Values::Rising, _) => with_each_argument(fill, "i") + " for i in 1..n",
        (Values::Falling, _) => with_each_argument(fill, "i") + " for i in n..1",
    });
    let value = match (pattern.values, pattern.later) {
        (Values::Scattered, _) | (_, Later::Scattered) => "random",
        (_, Later::Leaping(_)) => "far-higher",
        (Values::Rising | Values::UnderAPeak | Values::Spread(_), _) => "higher",
        (Values::Falling | Values::OverATrough, _) => "lower",
        (Values::Equal, _) => "1",
    };
    let calls = |numbers: [Option<u8>; 2]| {
        numbers
            .into_iter()
            .flatten()
            .map(|number| match rules.model {
                Some(_) => method(number).name.clone(),
                None => with_each_argument(method(number), value),
            })
    };
    parts.extend(calls(pattern.opening));
    let first = method(pattern.cycle[0].unwrap_or(pattern.fill));
    let counts_on = (pattern.values, pattern.later, pattern.opening)
        == (Values::Rising, Later::Onward, [None; 2])
        && rules.model.is_none()
        && first.arguments.len() == 1;
    parts.push(match &calls(pattern.cycle).collect::<Vec<_>>()[..] {
        [only] if pattern.later == Later::Zigzag => {
            format!("({}, {only}) xn/2", with_each_argument(first, "1"))
        }
        [_] if counts_on => format!("{} n+1..2n", first.name),
        [only] => format!("{only} xn"),
        both => format!("({}) xn", both.join(", ")),
    });
    parts.join(", ")
}

fn with_each_argument(method: &Method, value: &str) -> String {
    method.name.clone() + &format!(" {value}").repeat(method.arguments.len())
}

fn name(rules: &Rules, tag: Tag) -> &str {
    rules.methods.tagged(tag).map_or("", |method| &method.name)
}
