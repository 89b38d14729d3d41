//! Reports on answers that the judge could try to the end.

use kata_catalog::Class;
use kata_judge::{Examination, Faulty, Figure, Finding, Flaw, Growth, Observation, Tag, Workload};

use super::Explainer;
use crate::{Checklist, Cost, Measurement, Report, Verdict, exposures};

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
            Finding::Unfinished { failure, finished } => self
                .unfinished(failure)
                .with_finished(finished.methods.clone(), finished.are_slow),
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

    fn right(&self, cost: Option<&kata_judge::Cost>) -> Report {
        let lesson = match cost {
            Some(_) => "Every reply is right, and the cost stays within bounds.",
            None => "It does all that the task asks.",
        };
        Report {
            cost: cost.map(|cost| Cost {
                items: cost.size,
                moves_per_item: hundredths(cost.moves_per_item),
                par: cost.par,
                costliest_operation: self.kata.rules.name(&cost.costliest).to_owned(),
                costliest_moves: cost.costliest_moves,
            }),
            ..self.report(Verdict::Pass, lesson)
        }
    }

    fn slow(&self, growth: &Growth) -> Report {
        let (figure, allowed) = match growth.figure {
            Figure::LevelMean => (
                "moves per operation",
                "They should stay level as the queue grows.",
            ),
            Figure::LinearMean => (
                "moves per operation",
                "They should no more than double when the size does.",
            ),
            Figure::Costliest => (
                "moves in the costliest operation",
                "No single operation may grow with the queue.",
            ),
            Figure::LocksPerThousandItems => (
                "locks per 1,000 items received",
                "They should keep falling as the batches grow.",
            ),
        };
        let measure = |&(items, moves)| Measurement {
            items,
            moves_per_operation: hundredths(moves),
        };
        let note = format!(
            "Counted while {}. {allowed}",
            self.workload(growth.workload)
        );
        let own = self.kata.rules.slow;
        Report {
            slow: own.is_none_or(|mistake| self.kata.classes_as(mistake.0, Class::Slow)),
            growth_of: figure.to_owned(),
            growth: growth.measurements.iter().map(measure).collect(),
            ..self.naming(&growth.mistakes).with_note(note)
        }
    }

    /// Completes the phrase "Counted while ...".
    fn workload(&self, workload: Workload) -> String {
        let name = |tag| {
            self.kata
                .rules
                .methods
                .tagged(tag)
                .map_or("", |method| &method.name)
        };
        let (put, take) = (name(Tag::Put), name(Tag::Take));
        match workload {
            Workload::FillThenDrain => "filling up, then draining".to_owned(),
            Workload::PartFill(part) => format!("filling to {}% of that, then draining", 5 * part),
            Workload::Refill(_) => "filling up, nearly draining, then partly refilling".to_owned(),
            Workload::Alternating => format!("filling up, then alternating {put} and {take}"),
            Workload::Bursts => format!("{put} and {take} come in bursts"),
            Workload::RepeatedValues => {
                format!("{put} and {take} come at random, with equal values")
            }
            Workload::Reuse => {
                "the version before a costly operation was used once for each item".to_owned()
            }
            Workload::Batches => "whole batches were sent and then received".to_owned(),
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

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
