//! An answer, with the rules that it is held to and what knows the right replies.

use std::mem;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::answer::{Answer, Options};
use crate::packed::Packed;
use crate::record::Part;
use crate::{Breach, Call, Failure, Halt, Oracle, Process, Rules, Run, Script, Stop, Trace};

/// Once a trace has failed, the rest of its batch of this many are looked at for a shorter failure.
pub(crate) const BATCH: usize = 729;

/// The steps that one part of the search may spend on making and dropping instances,
const STEPS_FOR_INSTANCES: u64 = 100_000_000;
/// unless that would leave it fewer traces than this.
const FEWEST_TRACES: usize = 200;

/// Tries one answer.
pub struct Judge {
    pub(crate) rules: Rules,
    pub(crate) answer: Answer,
    pub(crate) oracle: Oracle,
    /// The gravest breach seen. It counts only if every reply turns out to be right.
    pub(crate) breach: Option<Breach>,
    /// The steps that it takes to make and drop an instance, once that is known.
    overhead: Option<u64>,
}

impl Judge {
    /// A judge of `answer`, by the rules of `oracle`.
    pub fn new(answer: Box<dyn Process>, oracle: Oracle) -> Self {
        Self {
            rules: oracle.rules.clone(),
            answer: Answer::new(answer),
            oracle,
            breach: None,
            overhead: None,
        }
    }

    /// Does `work`, while a judge with processes of its own does `errand`. Its result is waited for
    /// if `is_wanted` says so of the work's, and otherwise it is stopped.
    pub(crate) fn beside<W, E: Send>(
        &mut self,
        errand: impl FnOnce(&mut Self) -> Result<E, Halt> + Send,
        work: impl FnOnce(&mut Self) -> Result<W, Halt>,
        is_wanted: impl FnOnce(&W) -> bool,
    ) -> Result<(W, Option<E>), Halt> {
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let mut other = self.another(&is_unwanted);
        thread::scope(|scope| {
            let errand = thread::Builder::new()
                .spawn_scoped(scope, move || errand(&mut other))
                .map_err(|error| Stop::Unavailable(format!("cannot run the answer: {error}")))?;
            let worked = work(self);
            let is_wanted = worked.as_ref().is_ok_and(is_wanted);
            is_unwanted.store(!is_wanted, Ordering::Relaxed);
            let ran = is_wanted.then(|| errand.join().expect("the judge does not panic"));
            Ok((worked?, ran.transpose()?))
        })
    }

    fn another(&self, is_unwanted: &Arc<AtomicBool>) -> Self {
        Self {
            rules: self.rules.clone(),
            answer: self.answer.another(is_unwanted),
            oracle: self.oracle.another(is_unwanted),
            breach: None,
            overhead: None,
        }
    }

    /// Gives the answer and the solution their full time again.
    pub(crate) fn renew_time(&mut self) {
        self.answer.renew_time();
        self.oracle.renew_time();
    }

    /// A script for each trace, without the calls that are not allowed where they stand.
    pub fn scripts(&mut self, traces: Vec<Trace>) -> Result<Vec<Script>, Halt> {
        self.oracle.scripts(traces)
    }

    pub(crate) fn script(&mut self, trace: Trace) -> Result<Script, Halt> {
        Ok(self.scripts(vec![trace])?.remove(0))
    }

    /// As much of `part` as there is time for. Each trace has an instance of its own, and a right
    /// answer may take long to make one, as by filling an array for every key that could come.
    pub(crate) fn affordable(&mut self, part: Part) -> Result<Arc<Packed>, Halt> {
        let whole = self.oracle.recorded(part)?;
        let most = self.most_traces()?;
        if whole.len as usize <= most {
            return Ok(whole);
        }
        let all = whole.unpack();
        let some: Vec<Script> = match part {
            // These have the simplest first.
            Part::Short | Part::Screening => all.into_iter().take(most).collect(),
            _ => (0..most)
                .map(|index| all[index * all.len() / most].clone())
                .collect(),
        };
        Ok(Packed::of(&some).into())
    }

    /// How many instances one part of the search may make.
    pub(crate) fn most_traces(&mut self) -> Result<usize, Halt> {
        if self.overhead.is_none() {
            self.overhead = Some(self.run_with(&[], Options::summed())?.footprint.all_steps);
        }
        let overhead = self.overhead.unwrap_or_default().max(1);
        Ok(((STEPS_FOR_INSTANCES / overhead) as usize).max(FEWEST_TRACES))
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
    pub(crate) fn gives_every_reply(&mut self, scripts: &Packed) -> Result<bool, Halt> {
        let options = Options {
            summed: true,
            ..Options::default()
        };
        let mut is_right = true;
        (self.answer).skim(&self.rules, scripts, options, &mut |_, summary| {
            is_right = !summary.has_failed;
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
