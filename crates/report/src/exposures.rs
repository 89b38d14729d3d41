//! `trace` and `cost` for an answer that writes traces, and has no containers to draw.

use kata_judge::{Exposures, Faulty};

use crate::{Costing, Drawing, Report, Tracing};

/// What is wrong with a faulty queue.
pub(crate) fn fault(faulty: Faulty) -> &'static str {
    match faulty {
        Faulty::EagerTransfer => "pours onto an outbox that holds items",
        Faulty::PartialTransfer => "pours three items at most",
        Faulty::NoReversal => "swaps the stacks in place of pouring",
        Faulty::PeekRemoves => "loses the item that it shows",
        Faulty::PeekSkipsTransfer => "never pours for a peek",
        Faulty::SizeOneStack => "counts one stack, if it has any items",
        Faulty::EmptyOneStack => "asks only the inbox whether it is empty",
        Faulty::EmptyPanic => "panics on a peek when it is empty",
        Faulty::CountDrifts => "counts a dequeue that found nothing",
        Faulty::DropsRepeats => "ignores an item that equals the last",
        Faulty::Capacity(_) => "ignores new items when it has a few",
    }
}

impl Tracing {
    /// Which faulty queues each trace exposes.
    pub fn of_exposures(Exposures(traces): &Exposures) -> Self {
        let row = |faulty: Faulty| {
            let exposing = (1..)
                .zip(traces)
                .filter(|(_, (_, exposed))| exposed.contains(&faulty));
            let numbers: Vec<_> = exposing
                .map(|(number, _): (usize, _)| number.to_string())
                .collect();
            vec![
                faulty.name().to_owned(),
                fault(faulty).to_owned(),
                numbers.join(" "),
            ]
        };
        Self {
            introduction: "The faulty queues, and the traces that expose them.".to_owned(),
            drawing: Drawing {
                headings: ["kind", "what it does", "traces"].map(String::from).into(),
                rows: Faulty::ALL.map(row).into(),
                ..Drawing::default()
            },
            summary: "Traces are numbered from 1. A kind with no number slips through.".to_owned(),
            printed: String::new(),
        }
    }
}

impl Costing {
    /// What each trace spends in operations, and what it buys that no earlier one has.
    pub fn of_exposures(report: Report, exposures: &Exposures) -> Self {
        let mut seen: Vec<Faulty> = Vec::new();
        let mut life = Vec::new();
        for (number, (len, exposed)) in (1..).zip(&exposures.0) {
            let new = exposed.iter().filter(|faulty| !seen.contains(faulty));
            let mut names: Vec<_> = new.map(|faulty| faulty.name().to_owned()).collect();
            if names.is_empty() {
                names.push("nothing new".to_owned());
            }
            seen.extend(exposed);
            life.push((format!("trace {number}: {len}"), names));
        }
        Self {
            profile_unit: "",
            put: "",
            size: "",
            report,
            profile: Vec::new(),
            totals: Vec::new(),
            unit: "operations",
            totals_heading: None,
            life_heading: "The operations in each trace, and the kinds that it is first to expose:"
                .to_owned(),
            life,
            conclusion: format!("Operations in all: {}.", exposures.operations()),
        }
    }
}
