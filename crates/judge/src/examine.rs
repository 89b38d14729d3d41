//! The order in which an answer is tried: short traces, then deeper ones, then long ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::cost::Series;
use crate::diagnosis::diagnose;
use crate::measure::{Measured, measure};
use crate::shrink::shrink;
use crate::{
    Answer, Bound, Breach, Cause, Cost, Diagnosis, Failure, Growth, Halt, Mistake, Role, Rules,
    Run, Trace, failure, search, workload,
};

/// Every trace up to this length is tried first, shortest first, so most failures are found at
/// once and need no shrinking.
const FIRST_DEPTH: usize = 5;

/// What the judge makes of an answer.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It is right.
    Right {
        /// What it spends, if it is a container.
        cost: Option<Cost>,
        /// What else was found out, a paragraph each.
        notes: Vec<String>,
    },
    /// It reached a `todo!()`.
    Unfinished(Failure),
    /// It gave a wrong reply, or panicked.
    Wrong {
        /// The shortest failure found.
        failure: Failure,
        /// The mistakes that fit the failure, the main cause first.
        diagnoses: Vec<Diagnosis>,
        /// What is also wrong with where it keeps its items.
        breach: Option<Breach>,
    },
    /// Its replies are right, but it keeps its items in the wrong place.
    Misplaced(Breach),
    /// Its replies are right, but it is too slow.
    Slow(Growth),
    /// Its replies are right, but it makes this mistake, as these paragraphs show.
    Flawed(Mistake, Vec<String>),
    /// Its replies are right, but its moves could not all be counted, perhaps for this reason.
    Unmeasured(Option<Breach>),
}

/// What a caller adds to the judge's own traces.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// More traces that the answer must get right.
    pub traces: Vec<Trace>,
    /// The seed of the long workloads.
    pub seed: u64,
}

/// Tries `answer` against `rules`.
pub fn examine(rules: &Rules, answer: &mut dyn Answer, extras: &Extras) -> Result<Finding, Halt> {
    let twist = rules.twist();
    if !twist.is_container() {
        return twist.conclude(rules, answer, None);
    }
    let mut examiner = Examiner {
        rules,
        answer,
        breach: None,
    };
    if let Some(failure) = examiner.search_first()? {
        return examiner.explain(failure);
    }
    match examiner.search_and_measure(extras)? {
        Finding::Right { cost, .. } => twist.conclude(rules, answer, cost),
        finding => Ok(finding),
    }
}

/// Tries an answer that has been through [`examine`] on `extras` alone: their traces, and the
/// workloads with their seed.
pub fn examine_further(
    rules: &Rules,
    answer: &mut dyn Answer,
    extras: &Extras,
) -> Result<Option<Finding>, Halt> {
    if !rules.twist().is_container() {
        return Ok(None);
    }
    let mut examiner = Examiner {
        rules,
        answer,
        breach: None,
    };
    let finding = match examiner.first_failure(&extras.traces)? {
        Some(failure) => examiner.explain(failure)?,
        None => examiner.run_workloads(extras.seed)?,
    };
    Ok(Some(finding).filter(|it| !matches!(it, Finding::Right { .. } | Finding::Unmeasured(_))))
}

/// The methods of an unfinished answer that work.
#[derive(Clone, Debug, Default)]
pub struct Finished {
    /// Their roles. None count unless all of them are right, and keep the items where they should.
    pub roles: Vec<Role>,
    /// Whether they are too slow.
    pub are_slow: bool,
}

/// Examines an answer that reached the `todo!()` in `failure`, as if the kata had not asked for
/// the methods that are unfinished.
pub fn finished_methods(
    rules: &Rules,
    answer: &mut dyn Answer,
    failure: &Failure,
) -> Result<Finished, Halt> {
    let Some(unfinished) = failure
        .role()
        .filter(|&role| role == Role::Take || role.is_read())
    else {
        return Ok(Finished::default());
    };
    let mut rules = Rules {
        signs: Vec::new(),
        ..rules.clone()
    };
    rules.methods.remove(&unfinished);
    let mut examiner = Examiner {
        rules: &rules,
        answer,
        breach: None,
    };
    let are_slow = match examiner.search()? {
        Some(failure) if failure.is_todo() => return finished_methods(&rules, answer, &failure),
        Some(_) => return Ok(Finished::default()),
        // With no way to take, there are no workloads.
        None if !rules.has(Role::Take) => examiner.breach.is_none().then_some(false),
        None => match examiner.run_workloads(0)? {
            Finding::Right { .. } => Some(false),
            Finding::Slow(_) | Finding::Flawed(..) => Some(true),
            _ => None,
        },
    };
    let finished = |are_slow| Finished {
        roles: rules.roles(|_| true),
        are_slow,
    };
    Ok(are_slow.map(finished).unwrap_or_default())
}

struct Examiner<'a> {
    rules: &'a Rules,
    answer: &'a mut dyn Answer,
    /// The first breach seen. It counts only if every reply turns out to be right.
    breach: Option<Breach>,
}

impl Examiner<'_> {
    /// The shortest failure among the short traces.
    fn search(&mut self) -> Result<Option<Failure>, Halt> {
        if let Some(failure) = self.search_first()? {
            return Ok(Some(failure));
        }
        let failure = self.search_deeper(&[])?;
        failure.map(|it| self.shorten(it)).transpose()
    }

    /// The shortest failure, if there is one within `FIRST_DEPTH`.
    fn search_first(&mut self) -> Result<Option<Failure>, Halt> {
        for len in 1..=FIRST_DEPTH {
            if let Some(failure) = self.first_failure(&search::every_trace(self.rules, len))? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// A failure among the other short traces and `extra`.
    fn search_deeper(&mut self, extra: &[Trace]) -> Result<Option<Failure>, Halt> {
        let bare = search::bare(self.rules);
        let (mut own, tallied) = (
            self.rules.twist().traces(self.rules),
            search::tallied(self.rules, &bare),
        );
        own.retain(|trace| self.rules.offers(trace));
        for traces in [&own, &bare, &tallied, extra] {
            if let Some(failure) = self.first_failure(traces)? {
                return Ok(Some(failure));
            }
        }
        // The probe's figures are the easiest to picture. It comes before the workloads, which may
        // use up the answer's time.
        let probed = Breach::probe(self.rules, self.answer)?;
        self.breach = Breach::graver(self.rules, probed, self.breach);
        Ok(None)
    }

    /// Shrinking finds a trace with nothing to spare. A different one may still be shorter.
    fn shorten(&mut self, failure: Failure) -> Result<Failure, Halt> {
        let failure = shrink(self.rules, self.answer, failure)?;
        for len in FIRST_DEPTH + 1..failure.trace().len().min(search::DEPTH + 2) {
            let traces = if len == FIRST_DEPTH + 1 {
                search::every_trace(self.rules, len)
            } else {
                search::tallied_last(self.rules, len)
            };
            if let Some(shorter) = self.first_failure(&traces)? {
                return Ok(shorter);
            }
        }
        Ok(failure)
    }

    /// Few answers that get this far are wrong, so the workloads start at once, on a twin. What
    /// they show counts only if the deeper search finds nothing.
    fn search_and_measure(&mut self, extras: &Extras) -> Result<Finding, Halt> {
        let rules = self.rules;
        let promised = (rules.leetcode).map(|it| workload::within(rules, it.calls, extras.seed));
        let extra = [extras.traces.clone(), promised.unwrap_or_default()].concat();
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let mut twin = self.answer.twin(Arc::clone(&is_unwanted));
        thread::scope(|scope| {
            let measuring = thread::Builder::new()
                .spawn_scoped(scope, move || measure(rules, &mut *twin, extras.seed))
                .map_err(|error| Halt {
                    cause: Cause::Unavailable(format!("cannot run the answer: {error}")),
                    moment: None,
                })?;
            let failure = self.search_deeper(&extra);
            is_unwanted.store(!matches!(failure, Ok(None)), Ordering::Relaxed);
            if let Some(failure) = failure? {
                let failure = self.shorten(failure)?;
                return self.explain(failure);
            }
            self.judge(measuring.join().expect("measuring does not panic")?)
        })
    }

    fn run_workloads(&mut self, seed: u64) -> Result<Finding, Halt> {
        let measured = measure(self.rules, self.answer, seed)?;
        self.judge(measured)
    }

    fn judge(&mut self, measured: Measured<'_>) -> Result<Finding, Halt> {
        match measured {
            Measured::Wrong(failure) => {
                let failure = shrink(self.rules, self.answer, failure)?;
                self.explain(failure)
            }
            Measured::Right {
                series,
                growth,
                breach,
            } => {
                self.breach = Breach::graver(self.rules, self.breach, breach);
                Ok(self.conclude(growth, &series))
            }
        }
    }

    /// The finding on an answer whose replies are right. Moves mean little when the items are in
    /// the wrong place. But if some moves go uncounted, those that were counted can be too many.
    fn conclude(&self, growth: Option<Growth>, all: &[Series<'_>]) -> Finding {
        match (self.breach, growth, Cost::of(self.rules, all)) {
            (Some(breach), ..) if breach.mistake(self.rules).is_some() => {
                Finding::Misplaced(breach)
            }
            (_, Some(growth), _) => Finding::Slow(growth),
            (None, None, cost @ Some(_)) => match all.iter().find_map(Series::over_par) {
                Some((items, moves)) if self.rules.bound == Bound::Par => {
                    let note = format!(
                        "Passing {items} items through took {moves} moves. Par is {}.",
                        4 * items
                    );
                    Finding::Flawed(Mistake::EXTRA_MOVES, vec![note])
                }
                _ => Finding::Right {
                    cost,
                    notes: Vec::new(),
                },
            },
            (breach, None, _) => Finding::Unmeasured(breach),
        }
    }

    fn explain(&mut self, failure: Failure) -> Result<Finding, Halt> {
        if failure.is_todo() {
            return Ok(Finding::Unfinished(failure));
        }
        Ok(Finding::Wrong {
            diagnoses: diagnose(self.rules, self.answer, &failure)?,
            breach: Breach::probe(self.rules, self.answer)?
                .filter(|it| it.mistake(self.rules).is_some()),
            failure,
        })
    }

    fn first_failure(&mut self, traces: &[Trace]) -> Result<Option<Failure>, Halt> {
        let inspect = |run: &Run| Breach::note(&mut self.breach, self.rules, run);
        failure::first(self.rules, self.answer, traces, inspect)
    }
}
