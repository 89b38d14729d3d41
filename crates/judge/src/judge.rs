//! An answer, with the rules that it is held to and what knows the right replies.

use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::answer::{Answer, Options};
use crate::oracle::Oracle;
use crate::{Breach, Call, Failure, Halt, Process, Rules, Run, Script, Trace};

/// Once a trace has failed, the rest of its batch of this many are looked at for a shorter failure.
const BATCH: usize = 729;

/// Tries one answer.
pub struct Judge {
    pub(crate) rules: Rules,
    pub(crate) answer: Answer,
    oracle: Oracle,
    /// The gravest breach seen. It counts only if every reply turns out to be right.
    pub(crate) breach: Option<Breach>,
}

impl Judge {
    /// A judge of `answer`. If the rules have no model, it needs the kata's `solution`.
    pub fn new(
        rules: &Rules,
        answer: Box<dyn Process>,
        solution: Option<Box<dyn Process>>,
    ) -> Self {
        Self {
            rules: rules.clone(),
            answer: Answer::new(answer),
            oracle: solution.map_or(Oracle::Model, |process| {
                Oracle::Solution(Answer::new(process))
            }),
            breach: None,
        }
    }

    /// A judge with processes of its own, to work beside this one until `is_unwanted` is set.
    pub(crate) fn another(&self, is_unwanted: &Arc<AtomicBool>) -> Self {
        Self {
            rules: self.rules.clone(),
            answer: self.answer.another(is_unwanted),
            oracle: match &self.oracle {
                Oracle::Model => Oracle::Model,
                Oracle::Solution(solution) => Oracle::Solution(solution.another(is_unwanted)),
            },
            breach: None,
        }
    }

    /// Gives the answer and the solution their full time again.
    pub(crate) fn renew_time(&mut self) {
        self.answer.renew_time();
        if let Oracle::Solution(solution) = &mut self.oracle {
            solution.renew_time();
        }
    }

    /// A script for each trace, without the calls that are not allowed where they stand.
    pub fn scripts(&mut self, traces: Vec<Trace>) -> Result<Vec<Script>, Halt> {
        self.oracle.scripts(&self.rules, traces)
    }

    pub(crate) fn script(&mut self, trace: Trace) -> Result<Script, Halt> {
        Ok(self.scripts(vec![trace])?.remove(0))
    }

    /// A run of each trace.
    pub(crate) fn run_all(&mut self, traces: &[Trace]) -> Result<Vec<Run>, Halt> {
        let traces: Vec<&[Call]> = traces.iter().map(Vec::as_slice).collect();
        self.collect(&traces, Options::default())
    }

    pub(crate) fn run(&mut self, trace: &[Call]) -> Result<Run, Halt> {
        self.run_with(trace, Options::default())
    }

    pub(crate) fn run_with(&mut self, trace: &[Call], options: Options) -> Result<Run, Halt> {
        Ok(self.collect(&[trace], options)?.remove(0))
    }

    fn collect(&mut self, traces: &[&[Call]], options: Options) -> Result<Vec<Run>, Halt> {
        let mut runs = Vec::with_capacity(traces.len());
        self.answer
            .run_each(&self.rules, traces, options, &mut |_, run| {
                runs.push(mem::take(run));
                ControlFlow::Continue(())
            })?;
        Ok(runs)
    }

    /// What is wrong with the answer on `trace`.
    pub(crate) fn failure_on(&mut self, trace: Trace) -> Result<Option<Failure>, Halt> {
        let script = self.script(trace)?;
        let run = self.run(&script.trace)?;
        Ok(Failure::of(&self.rules, &script, &run))
    }

    /// Whether nothing is wrong on `scripts`. This is quick, since no move is followed.
    pub(crate) fn gives_every_reply(&mut self, scripts: &[Script]) -> Result<bool, Halt> {
        let traces: Vec<&[Call]> = scripts.iter().map(|script| &script.trace[..]).collect();
        let options = Options {
            summed: true,
            ..Options::default()
        };
        let (rules, mut is_right) = (&self.rules, true);
        self.answer
            .run_each(rules, &traces, options, &mut |index, run| {
                is_right = Failure::of(rules, &scripts[index], run).is_none();
                if is_right {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
        Ok(is_right)
    }

    /// Runs `scripts` until a batch of them has a failure, and returns that batch's shortest.
    pub(crate) fn first_failure(&mut self, scripts: &[Script]) -> Result<Option<Failure>, Halt> {
        let Self {
            rules,
            answer,
            breach,
            ..
        } = self;
        let traces: Vec<&[Call]> = scripts.iter().map(|script| &script.trace[..]).collect();
        let mut shortest: Option<Failure> = None;
        answer.run_each(rules, &traces, Options::default(), &mut |index, run| {
            Breach::note(breach, rules, run);
            let both = shortest
                .take()
                .into_iter()
                .chain(Failure::of(rules, &scripts[index], run));
            shortest = both.min_by_key(|failure| failure.trace().len());
            match shortest {
                Some(_) if (index + 1) % BATCH == 0 => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        })?;
        Ok(shortest)
    }
}
