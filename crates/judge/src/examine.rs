//! The order in which an answer is tried: short traces, then deeper ones, then long ones.

use crate::cost::{self, Series};
use crate::diagnosis::diagnose;
use crate::shrink::shrink;
use crate::workload::{self, Workload};
use crate::{
    Answer, Bound, Breach, Cost, Diagnosis, Failure, Growth, Halt, Mistake, Options, Role, Rules,
    Run, Trace, failure, search,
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
    let promised = (rules.leetcode).map(|it| workload::within(rules, it.calls, extras.seed));
    let extra = [extras.traces.clone(), promised.unwrap_or_default()].concat();
    if let Some(failure) = examiner.search(&extra)? {
        return examiner.explain(failure);
    }
    match examiner.run_workloads(extras.seed)? {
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
    let are_slow = match examiner.search(&[])? {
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

/// What came of one workload at one size.
enum Measured {
    Right,
    Wrong(Failure),
    /// It broke the answer, but only after more calls than LeetCode would make.
    PastPromise,
}

impl Examiner<'_> {
    /// The shortest failure among the short traces and `extra`.
    fn search(&mut self, extra: &[Trace]) -> Result<Option<Failure>, Halt> {
        for len in 1..=FIRST_DEPTH {
            if let Some(failure) = self.first_failure(&search::every_trace(self.rules, len))? {
                return Ok(Some(failure));
            }
        }
        let bare = search::bare(self.rules);
        let (mut own, tallied) = (
            self.rules.twist().traces(self.rules),
            search::tallied(self.rules, &bare),
        );
        own.retain(|trace| self.rules.offers(trace));
        for traces in [&own, &bare, &tallied, extra] {
            if let Some(failure) = self.first_failure(traces)? {
                return self.shorten(failure).map(Some);
            }
        }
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

    /// Runs every workload at one size before any at the next, until one settles the matter.
    fn run_workloads(&mut self, seed: u64) -> Result<Finding, Halt> {
        let rules = self.rules;
        // A workload may use up the answer's time, so this comes first. Its figures are also the
        // easier to picture.
        self.breach = Breach::graver(rules, Breach::probe(rules, self.answer)?, self.breach);
        let workloads = Workload::all_for(rules);
        let mut all: Vec<_> = workloads
            .iter()
            .map(|it| Series::new(rules, it.describe(rules)))
            .collect();
        let (mut size, _) = cost::sizes(rules);
        while all.iter().any(Series::is_open) {
            for (index, workload) in workloads.iter().enumerate() {
                let series = &mut all[index];
                if !series.is_open() {
                    continue;
                }
                let trace = workload.trace(rules, size, seed);
                match self.measure(series, size, &trace)? {
                    Measured::Right => {}
                    Measured::Wrong(failure) => {
                        let failure = shrink(rules, self.answer, failure)?;
                        return self.explain(failure);
                    }
                    Measured::PastPromise => {
                        return Ok(self.conclude(all.iter().find_map(Series::growth_so_far), &all));
                    }
                }
                if let Some(growth) = series.growth() {
                    return Ok(self.conclude(Some(growth), &all));
                }
            }
            size *= 2;
        }
        Ok(self.conclude(Series::stray_spike(&all), &all))
    }

    fn measure(
        &mut self,
        series: &mut Series<'_>,
        size: usize,
        trace: &Trace,
    ) -> Result<Measured, Halt> {
        let options = Options {
            move_budget: series.budget(trace),
            ..Options::default()
        };
        let is_past_promise = |len| self.rules.leetcode.is_some_and(|it| len > it.calls);
        let run = match self.answer.run_one(trace, options) {
            Err(halt) if is_past_promise(trace.len()) && !halt.is_unavailable() => {
                return Ok(Measured::PastPromise);
            }
            run => run?,
        };
        Ok(match Failure::of(self.rules, trace, &run) {
            Some(failure) if is_past_promise(failure.trace().len()) => Measured::PastPromise,
            Some(failure) => Measured::Wrong(failure),
            None => {
                note_breach(&mut self.breach, self.rules, &run);
                series.add(size, trace, &run);
                Measured::Right
            }
        })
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
        let inspect = |run: &Run| note_breach(&mut self.breach, self.rules, run);
        failure::first(self.rules, self.answer, traces, inspect)
    }
}

fn note_breach(first: &mut Option<Breach>, rules: &Rules, run: &Run) {
    *first = Breach::graver(rules, *first, Breach::of(rules, run.outcome.custody));
}
