//! Reports on answers that the judge could try to the end.

use kata_catalog::Class;
use kata_judge::{Examination, Faulty, Finding, Flaw, Observation};

use super::Explainer;
use crate::{Checklist, Cost, Report, Verdict, exposures};

const WITHIN: &str = "Every reply is right, and the cost stays within bounds.";
const NOT_MEASURED: &str = "Every reply is right, but the cost could not be measured.";

impl Explainer<'_> {
    /// The report on an examination whose extra traces were those of `checklist`.
    pub fn examination(&self, examination: &Examination, checklist: &Checklist<'_>) -> Report {
        let mut report = self.finding(&examination.finding);
        checklist.fill_in(&mut report, &examination.extras);
        report
    }

    /// The report on `finding`, with no checklist.
    pub fn finding(&self, finding: &Finding) -> Report {
        match finding {
            Finding::Right { cost, observations } => self
                .right(cost.as_ref())
                .with_notes(observations.iter().map(observation)),
            Finding::Unfinished { failure, finished } => self.add_finished(
                self.unfinished(failure),
                &finished.methods,
                finished.are_slow,
            ),
            Finding::Wrong(evidence) => self.wrong(evidence),
            Finding::Inconsistent => self.report(
                Verdict::Fail,
                "The same trace got different replies at different times.",
            ),
            Finding::Misplaced {
                breach,
                is_within_bound,
            } => self.misplaced(*breach, *is_within_bound),
            Finding::Slow(growth) => self.slow(growth),
            Finding::Flawed(flaw) => Report {
                slow: self.kata.classes_as(flaw.mistake().0, Class::Slow),
                ..self.naming(&[flaw.mistake()]).with_notes(particulars(flaw))
            },
            Finding::Unmeasured(breach) => self.unmeasured(*breach),
        }
    }

    /// Records the methods of an unfinished answer that work, and whether they are too slow.
    pub fn add_finished(&self, report: Report, finished: &[String], slow: bool) -> Report {
        let methods = self.kata.rules.methods.own();
        let names: Vec<String> = methods
            .filter(|method| finished.contains(&method.name))
            .map(|method| self.kata.spoken_name(method))
            .collect();
        let but = if slow { ", though too slowly" } else { "" };
        let note = format!("Working so far{but}: `{}`.", names.join("`, `"));
        Report {
            finished: finished.to_vec(),
            slow,
            ..report.with_notes((!names.is_empty()).then_some(note))
        }
    }

    fn right(&self, cost: Option<&kata_judge::Cost>) -> Report {
        let rules = &self.kata.rules;
        let is_bounded = cost.is_some() || (rules.model.is_none() && rules.is_measured());
        let uncounted = self.why_no_steps().filter(|_| is_bounded).map(String::from);
        let (verdict, lesson) = match is_bounded {
            true if uncounted.is_none() || rules.containers.is_some() => (Verdict::Pass, WITHIN),
            // Where the toolchain counts no steps, no answer could do better.
            true if !self.counts_steps => (Verdict::Pass, NOT_MEASURED),
            true => (Verdict::Unmeasured, NOT_MEASURED),
            false => (Verdict::Pass, "It does all that the task asks."),
        };
        Report {
            cost: cost.map(|cost| Cost {
                items: cost.size,
                moves_per_item: hundredths(cost.moves_per_item),
                par: cost.par,
                costliest_operation: self.kata.rules.name(&cost.costliest).to_owned(),
                costliest_moves: cost.costliest_moves,
            }),
            ..self.report(verdict, lesson).with_notes(uncounted)
        }
    }
}

fn particulars(flaw: &Flaw) -> Vec<String> {
    vec![match flaw {
        Flaw::OverPar { items, moves, par } => {
            format!(
                "Passing {items} items through took {moves} moves. Par, the usual design's cost, is {par}."
            )
        }
        Flaw::DropPanicked { items, message } => {
            format!("Dropping a queue of {items} items panicked: {message}")
        }
        Flaw::DeepDrop { items, depth } => format!(
            "A queue of about {items} items was dropped, and the calls went {depth} deep. A \
             million items would go a million deep."
        ),
        Flaw::RecursiveDrop(items) => format!(
            "A queue of about {items} items took far more call stack to drop than a short one. \
             Take every node off in a loop."
        ),
        Flaw::Leak { items, nodes } => {
            format!("A queue of about {items} items was dropped. Nodes left in memory: {nodes}.")
        }
        Flaw::Unlocked { unlocked, moves } => format!(
            "{unlocked} of {moves} moves were made outside any `Lock`. Threads are switched only \
             at those, so no other kind of lock can be checked."
        ),
        Flaw::InvalidTrace { number, problem } => format!("Trace {number}, {problem}"),
        Flaw::TooManyOperations { operations, budget } => {
            format!("They have {operations} operations in all, and may have {budget}.")
        }
        Flaw::Unexposed(unexposed) => {
            let line =
                |&faulty: &Faulty| format!("  {}: {}", faulty.name(), exposures::fault(faulty));
            return unexposed.iter().map(line).collect();
        }
    }]
}

fn observation(observation: &Observation) -> String {
    match observation {
        Observation::OverflowsAtScale(items) => format!(
            "With {items} items it overflows the call stack. That is no failure here, but look \
             for a recursion that could be a loop."
        ),
        Observation::StoppedShort(calls) => format!(
            "The longest trace was stopped after {calls} operations, since they took so many \
             steps. What happens later has not been tried."
        ),
        Observation::HeapGrows { items, bytes } => format!(
            "Its memory grows with every item that it has ever held: {bytes} bytes after {items} \
             had passed through. That is no failure here."
        ),
        Observation::LocksByBatch(figures) => {
            let figure = |(size, locks): &(usize, f64)| format!("{locks:.0} at {size}");
            let figures: Vec<_> = figures.iter().map(figure).collect();
            format!(
                "Locks per 1,000 items, by size of batch: {}.",
                figures.join(", ")
            )
        }
        Observation::FlatDrop(items) => {
            format!("A queue of about {items} items was dropped without recursion.")
        }
        Observation::Schedules(count) => {
            format!("{count} schedules were explored, and all were right.")
        }
        Observation::Reuse {
            items,
            moves,
            grows,
        } => {
            let verdict = if *grows {
                "That grows with the queue: the amortised bound holds only if each version is used once."
            } else {
                "That does not grow with the queue."
            };
            format!(
                "Using one version of {items} items {items} times over averaged {moves:.1} moves \
                 per operation. {verdict}"
            )
        }
        Observation::AllExposed(operations) => {
            let kinds = Faulty::ALL.len();
            format!("All {kinds} faulty queues are exposed, in {operations} operations.")
        }
    }
}

pub(super) fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
