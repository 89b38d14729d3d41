//! Where the expected replies come from, and which calls may be made at all.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::answer::{Answer, Options};
use crate::{Call, Halt, Model, Process, RaisedKind, Record, Reply, Rules, Stop, Trace};

/// A trace that still has a call that is not allowed after this many have been left out is cut
/// short there.
const MOST_ROUNDS: usize = 32;

/// The steps that the solution may take over one trace.
const MOST_STEPS: u64 = 500_000_000;

/// A trace, with the reply that each of its calls must get.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The calls.
    pub trace: Trace,
    /// Their replies.
    pub replies: Vec<Reply>,
    /// The steps that the solution took over them, or 0 if a model gave them.
    pub steps: u64,
}

/// What knows the right replies: the rules' built-in model, or else the kata's solution. A call on
/// which that panics is never made.
pub struct Oracle {
    pub(crate) rules: Rules,
    solution: Option<Answer>,
    pub(crate) record: Arc<Record>,
}

impl Oracle {
    /// If the rules have no model, it needs the kata's `solution`. Any oracles of one kata may
    /// share a `record`.
    pub fn new(rules: &Rules, solution: Option<Box<dyn Process>>, record: Arc<Record>) -> Self {
        Self {
            rules: rules.clone(),
            solution: solution.map(Answer::new),
            record,
        }
    }

    /// An oracle with a process of its own, to work beside this one until `is_unwanted` is set.
    pub(crate) fn another(&self, is_unwanted: &Arc<AtomicBool>) -> Self {
        Self {
            rules: self.rules.clone(),
            solution: (self.solution.as_ref()).map(|solution| solution.another(is_unwanted)),
            record: Arc::clone(&self.record),
        }
    }

    /// Gives the solution its full time again. That takes a new process.
    pub(crate) fn renew_time(&mut self) {
        if let Some(solution) = &mut self.solution {
            solution.renew_time();
        }
    }

    /// A script for each trace, without the calls that are not allowed where they stand.
    pub fn scripts(&mut self, traces: Vec<Trace>) -> Result<Vec<Script>, Halt> {
        self.scripts_within(traces, MOST_STEPS)
    }

    /// The same, with each trace cut short where the solution has spent this `budget` of steps.
    pub(crate) fn scripts_within(
        &mut self,
        traces: Vec<Trace>,
        budget: u64,
    ) -> Result<Vec<Script>, Halt> {
        let rules = &self.rules;
        let Some(solution) = &mut self.solution else {
            let script = |trace| Model::script(rules, trace);
            return Ok(traces.into_iter().map(script).collect());
        };
        let offered = |mut trace: Trace| {
            trace.retain(|call| rules.methods.offers(call));
            rules.keep_order(&mut trace);
            Script {
                trace,
                ..Script::default()
            }
        };
        let mut scripts: Vec<Script> = traces.into_iter().map(offered).collect();
        for round in 1..=MOST_ROUNDS {
            let mut unfinished: Vec<_> = scripts
                .iter_mut()
                .filter(|script| !script.is_whole())
                .collect();
            ask(solution, rules, &mut unfinished, budget)?;
            for script in unfinished.into_iter().filter(|script| !script.is_whole()) {
                script.leave_out_the_next_call(round == MOST_ROUNDS);
            }
        }
        Ok(scripts)
    }
}

impl Script {
    fn is_whole(&self) -> bool {
        self.replies.len() == self.trace.len()
    }

    /// The same call would be refused again, so any that follow it go too. Without the call of
    /// the constructor, that has its default arguments.
    fn leave_out_the_next_call(&mut self, and_the_rest: bool) {
        let start = self.replies.len();
        let refused = self.trace[start];
        let len = match and_the_rest {
            true => self.trace.len() - start,
            false => self.trace[start..]
                .iter()
                .take_while(|&&call| call == refused)
                .count(),
        };
        self.trace.drain(start..start + len);
    }
}

/// Gives each script as many replies as the solution gives before it panics.
fn ask(
    solution: &mut Answer,
    rules: &Rules,
    scripts: &mut [&mut Script],
    budget: u64,
) -> Result<(), Halt> {
    let traces: Vec<&[Call]> = scripts.iter().map(|script| &script.trace[..]).collect();
    let (mut replies, mut defect) = (Vec::new(), None);
    let options = Options {
        step_budget: Some(budget),
        ..Options::default()
    };
    let asked = solution.run_each(rules, &traces, options, &mut |index, run| {
        replies.push((run.replies().collect(), run.steps(), run.raised.is_none()));
        // Taken for refusals, these would leave nothing to try, and any answer would pass.
        let has_defaults = (traces[index].first()).is_none_or(|call| call.method != Call::NEW);
        defect = run.raised.clone().filter(|raised| {
            raised.kind == RaisedKind::Unfinished || (has_defaults && !run.created)
        });
        match defect {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    });
    if let Some(raised) = defect {
        let (line, message) = (raised.line, raised.message);
        let reason = format!("the kata's solution panics at line {line}: {message}");
        return Err(Stop::Unavailable(reason).into());
    }
    if let Err(halt) = asked {
        if halt.is_unavailable() {
            return Err(halt);
        }
        let calls = halt.moment.iter().flat_map(|moment| moment.trace());
        let calls: Vec<String> = calls.take(20).map(|call| rules.describe(call)).collect();
        let reason = format!("the kata's solution crashes or hangs: {}", calls.join(", "));
        return Err(Stop::Unavailable(reason).into());
    }
    for (script, (replies, steps, is_over)) in scripts.iter_mut().zip(replies) {
        (script.replies, script.steps) = (replies, steps);
        if is_over {
            script.trace.truncate(script.replies.len());
        }
    }
    Ok(())
}
