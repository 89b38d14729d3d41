//! The order in which an answer is tried: short traces, then deeper ones, then long ones.

use std::sync::Arc;

use crate::answer::Options;
use crate::measure::{Figures, Measured};
use crate::run::unless_halted;
use crate::series::Series;
use crate::{
    Bound, Breach, Call, Cost, Diagnosis, Evidence, Examination, Failure, Finding, Finished, Flaw,
    Halt, Judge, Method, Mistake, Showing, Tag, Trace, random, workload,
};

/// What a caller adds to the judge's own traces.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// More traces that the answer must get right.
    pub traces: Vec<Trace>,
    /// The seed of the long workloads.
    pub seed: u64,
}

/// What came of the search.
enum Searched {
    /// A failure that is as short as it can be made.
    Shortest(Failure),
    Wrong(Failure),
    /// It has the figures of the costliest patterns, if any seemed to grow.
    Right(Option<Figures>),
}

impl Judge {
    /// Tries the answer, and gathers all the evidence.
    pub fn examine(&mut self, extras: &Extras) -> Result<Examination, Halt> {
        let mut finding = self.find(extras)?;
        // Traces that cannot be run have failed no case yet.
        if matches!(&finding, Finding::Flawed(flaw) if flaw.mistake() == Mistake::INVALID_TRACE) {
            let extras = Vec::new();
            return Ok(Examination { finding, extras });
        }

        // The failure that was found first is still the one to mend first. And an answer may have
        // spent its time on a workload that is not held against it.
        let is_right = matches!(finding, Finding::Right { .. });
        let scripts = self.scripts(extras.traces.clone())?;
        let traces: Vec<Trace> = scripts.iter().map(|script| script.trace.clone()).collect();
        let runs = match self.run_all(&traces) {
            runs if is_right && self.rules.judged_calls.is_none() => runs?,
            runs => unless_halted(runs)?.unwrap_or_default(),
        };
        let extras: Vec<_> = scripts.into_iter().zip(runs).collect();
        let mut failures = extras
            .iter()
            .filter_map(|(script, run)| Failure::of(&self.rules, script, run));
        if is_right && failures.next().is_some() {
            finding = Finding::Inconsistent;
        }
        Ok(Examination { finding, extras })
    }

    /// Tries an answer that has been [examined](Self::examine) on `extras` alone: their traces,
    /// and the workloads with their seed. `None` if that shows nothing wrong.
    pub fn examine_further(&mut self, extras: &Extras) -> Result<Option<Finding>, Halt> {
        if !self.rules.named_check().has_instances() {
            return Ok(None);
        }
        self.renew_time();
        self.breach = None;
        let scripts = self.scripts(
            [
                extras.traces.clone(),
                random::traces(&self.rules, extras.seed),
            ]
            .concat(),
        )?;
        let finding = match self.first_failure(&scripts)? {
            Some(failure) => self.explain(failure)?,
            None => self.run_workloads(extras.seed)?,
        };
        let is_sound = matches!(finding, Finding::Right { .. } | Finding::Unmeasured(_));
        Ok((!is_sound).then_some(finding))
    }

    /// Records `trace` with printing on, for a learner to see.
    pub fn show(&mut self, trace: Trace) -> Result<Showing, Halt> {
        let script = self.script(trace)?;
        // Without printing, a hang or a crash can be placed in its call.
        self.run_with(&script.trace, Options::default())?;
        let replay = self.record(&script.trace, true)?;
        Ok(Showing {
            failure: Failure::of(&self.rules, &script, &replay.run),
            printed: self.answer.printed.clone(),
            replay,
        })
    }

    fn find(&mut self, extras: &Extras) -> Result<Finding, Halt> {
        let check = self.rules.named_check();
        if !check.has_instances() {
            return check.conclude(self, None);
        }
        match self.search_and_measure(extras)? {
            Finding::Right { cost, observations } => {
                let mut finding = check.conclude(self, cost)?;
                if let Finding::Right {
                    observations: all, ..
                } = &mut finding
                {
                    all.extend(observations);
                }
                Ok(finding)
            }
            finding => Ok(finding),
        }
    }

    /// The workloads start at once, in a second process. What they show counts only if the search
    /// finds no wrong reply.
    fn search_and_measure(&mut self, extras: &Extras) -> Result<Finding, Halt> {
        let found = self.beside(
            |other| other.measure(extras.seed),
            |judge| judge.search(extras),
            |searched| matches!(searched, Searched::Right(_)),
        )?;
        match found {
            (Searched::Shortest(failure), _) => self.explain(failure),
            (Searched::Wrong(failure), _) => {
                let failure = self.shorten(failure)?;
                self.explain(failure)
            }
            (Searched::Right(patterns), measured) => {
                let measured = measured.expect("the workloads were waited for");
                self.weigh(measured.with(&self.rules, patterns.map(Measured::Right)))
            }
        }
    }

    /// The search for a wrong reply, and then that for a costly workload.
    fn search(&mut self, extras: &Extras) -> Result<Searched, Halt> {
        if let Some(failure) = self.search_first()? {
            return Ok(Searched::Shortest(failure));
        }
        let mut extra = extras.traces.clone();
        extra.extend(workload::within_the_judged_calls(&self.rules, extras.seed));
        let failure = match self.search_deeper(extra)? {
            None => self.failure_with_two_instances()?,
            failure => failure,
        };
        Ok(match failure {
            Some(failure) if Call::any_makes_a_second(failure.trace()) => {
                Searched::Shortest(failure)
            }
            Some(failure) => Searched::Wrong(failure),
            None => match self.try_patterns_and_repetitions()? {
                Some(Measured::Wrong(failure)) => Searched::Wrong(failure),
                Some(Measured::Right(figures)) => Searched::Right(Some(figures)),
                None => Searched::Right(None),
            },
        })
    }

    /// A slow answer is spared the repetitions, on which it could take very long.
    fn try_patterns_and_repetitions(&mut self) -> Result<Option<Measured>, Halt> {
        let patterns = self.measure_the_costliest_patterns()?;
        if let None | Some(Measured::Right(Figures { growth: None, .. })) = patterns
            && let Some(failure) = self.search_repetitions()?
        {
            return Ok(Some(Measured::Wrong(failure)));
        }
        Ok(patterns)
    }

    fn measure_in_turn(&mut self) -> Result<Measured, Halt> {
        let (measured, patterns) = (self.measure(0)?, self.try_patterns_and_repetitions()?);
        Ok(measured.with(&self.rules, patterns))
    }

    fn run_workloads(&mut self, seed: u64) -> Result<Finding, Halt> {
        let workloads = self.oracle.workloads()?;
        let measured = self.follow(&workloads, seed)?;
        self.weigh(measured)
    }

    fn weigh(&mut self, measured: Measured) -> Result<Finding, Halt> {
        match measured {
            Measured::Wrong(failure) => {
                let failure = self.shrink(failure)?;
                self.explain(failure)
            }
            Measured::Right(figures) => {
                self.breach = Breach::graver(&self.rules, self.breach, figures.breach);
                Ok(self.conclude(figures))
            }
        }
    }

    /// The finding on an answer whose replies are right. Moves mean little when the items are in
    /// the wrong place. But if some moves go uncounted, those that were counted can be too many.
    fn conclude(&self, figures: Figures) -> Finding {
        let Figures {
            moves,
            growth,
            observations,
            ..
        } = figures;
        let has_par = self.rules.model.is_some();
        let cost = Cost::of(&self.rules, &moves).filter(|_| has_par);
        let over_par = moves.iter().find_map(Series::over_par);
        match (self.breach, growth, over_par) {
            (Some(breach), growth, _) if breach.mistake(&self.rules).is_some() => {
                Finding::Misplaced {
                    breach,
                    is_within_bound: growth.is_none(),
                }
            }
            (_, Some(growth), _) => Finding::Slow(growth),
            (breach @ Some(_), ..) => Finding::Unmeasured(breach),
            _ if has_par && cost.is_none() && !moves.is_empty() => Finding::Unmeasured(None),
            (_, _, Some((items, moves, par))) if self.rules.bound == Some(Bound::Par) => {
                Finding::Flawed(Flaw::OverPar { items, moves, par })
            }
            _ => Finding::Right { cost, observations },
        }
    }

    /// The finding on `failure`, with all that can be found out about it.
    pub(crate) fn explain(&mut self, failure: Failure) -> Result<Finding, Halt> {
        if failure.is_unfinished() {
            let finished = unless_halted(self.finished_methods(&failure))?.unwrap_or_default();
            return Ok(Finding::Unfinished { failure, finished });
        }
        let script = self.script(failure.trace().to_vec())?;
        let replay = unless_halted(self.record(failure.trace(), true))?;
        let replay = replay.filter(|replay| {
            Failure::of(&self.rules, &script, &replay.run).as_ref() == Some(&failure)
        });
        let is_shared = Call::any_makes_a_second(failure.trace());
        // That replay had a process to itself. If it went right, an earlier instance may be to blame.
        if replay.is_none()
            && !is_shared
            && let Some(failure) = unless_halted(self.failure_with_two_instances())?.flatten()
        {
            return self.explain(failure);
        }
        let printed = self.answer.printed.clone();
        let (diagnoses, breach) = if is_shared {
            (
                vec![Diagnosis {
                    mistake: Mistake::SHARED_STATE,
                    remark: None,
                }],
                None,
            )
        } else {
            (self.diagnose(&failure)?, self.probe_placement()?)
        };
        let breach = breach.filter(|breach| breach.mistake(&self.rules).is_some());
        Ok(Finding::Wrong(Box::new(Evidence {
            failure,
            diagnoses,
            breach,
            replay,
            printed,
        })))
    }

    /// Examines an answer that is unfinished as `failure` shows, as if the kata had not asked for
    /// the methods that are.
    fn finished_methods(&mut self, failure: &Failure) -> Result<Finished, Halt> {
        let (whole, breach) = (self.rules.clone(), self.breach);
        let record = Arc::clone(&self.oracle.record);
        self.rules.probes.clear();
        let finished = self.examine_without(failure);
        (self.oracle.rules, self.oracle.record) = (whole.clone(), record);
        (self.rules, self.breach) = (whole, breach);
        finished
    }

    fn examine_without(&mut self, failure: &Failure) -> Result<Finished, Halt> {
        // With no way to fill it, there is nothing for the others to do.
        let fills = self.oracle.roles()?.fills.of(&self.rules);
        let is_needed = |method: &Method| {
            method.tag == Some(Tag::Pour) || fills.iter().all(|fill| fill.number == method.number)
        };
        let method = (failure.moment.call()).map(|call| self.rules.methods.of(call));
        let Some(unfinished) = method.filter(|method| method.is_own() && !is_needed(method)) else {
            return Ok(Finished::default());
        };
        self.rules.methods.set_aside(unfinished.number);
        (self.oracle.rules, self.oracle.record) = (self.rules.clone(), Arc::default());
        self.breach = None;
        let failure = match self.search_first()? {
            None => self.search_deeper(Vec::new())?,
            failure => failure,
        };
        let are_slow = match failure {
            Some(failure) if failure.is_unfinished() => return self.examine_without(&failure),
            Some(_) => None,
            None => match self.measure_in_turn()? {
                Measured::Wrong(_) => None,
                right => match self.weigh(right)? {
                    Finding::Right { .. } => Some(false),
                    Finding::Slow(_) | Finding::Flawed(_) => Some(true),
                    _ => None,
                },
            },
        };
        let finished = |are_slow| Finished {
            methods: self
                .rules
                .methods
                .own()
                .map(|method| method.name.clone())
                .collect(),
            are_slow,
        };
        Ok(are_slow.map(finished).unwrap_or_default())
    }
}
