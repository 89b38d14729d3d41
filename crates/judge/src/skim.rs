//! The quick way to run many calls: no move is followed, and each trace leaves only a summary.

use std::ops::ControlFlow;

use kata_protocol::{Inbox, Message, Unreadable, Wire};

use crate::answer::{Answer, Options, is_final};
use crate::packed::{Packed, next};
use crate::{Call, Halt, Reply, Rules, Run, Script, Stop};

/// Sees the summary of the script with this index.
type Visit<'a> = &'a mut dyn FnMut(usize, Summary) -> ControlFlow<()>;

/// What came of one script.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// Whether it had a wrong reply or a panic.
    pub(crate) has_failed: bool,
    /// How many calls returned, and how many the script has.
    pub(crate) returned: usize,
    pub(crate) calls: usize,
    /// Their steps, if those were counted, and the solution's.
    pub(crate) steps: u64,
    pub(crate) solution_steps: u64,
    /// The most steps that one call took, and its index.
    pub(crate) costliest: (u64, usize),
}

impl Summary {
    fn of(script: &Script, run: &Run) -> Self {
        let mut summary = Self {
            has_failed: run.raised.is_some(),
            calls: script.trace.len(),
            solution_steps: script.steps,
            ..Self::default()
        };
        for (&expected, returned) in script.replies.iter().zip(&run.returns) {
            summary.add_steps(returned.steps);
            summary.add_reply(expected, returned.reply);
        }
        summary
    }

    #[inline]
    fn add_steps(&mut self, steps: u64) {
        self.steps = self.steps.saturating_add(steps);
        self.costliest = self.costliest.max((steps, self.returned));
    }

    #[inline]
    fn add_reply(&mut self, expected: Reply, actual: Reply) {
        self.has_failed |= expected != actual;
        self.returned += 1;
    }
}

impl Answer {
    /// Performs `scripts`, with `options` that are summed, until `visit` breaks.
    pub(crate) fn skim(
        &mut self,
        rules: &Rules,
        scripts: &Packed,
        options: Options,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        let mut done = 0;
        let Err(stop) = self.summarise(scripts, options, visit, &mut done) else {
            return Ok(());
        };
        self.restart();
        if is_final(&stop) {
            return Err(stop.into());
        }
        let scripts = &scripts.unpack()[done..];
        let traces: Vec<&[Call]> = scripts.iter().map(|script| &script.trace[..]).collect();
        self.run_again(stop, rules, &traces, options, &mut |index, run| {
            visit(done + index, Summary::of(&scripts[index], run))
        })
    }

    fn summarise(
        &mut self,
        scripts: &Packed,
        options: Options,
        visit: Visit<'_>,
        done: &mut usize,
    ) -> Result<(), Stop> {
        if scripts.len == 0 {
            return Ok(());
        }
        let mut bytes = Vec::with_capacity(scripts.traces.len() + 32);
        options.request(scripts.len, false).write(&mut bytes);
        bytes.extend(&scripts.traces);
        self.process.send(bytes)?;

        let (mut inbox, mut expected) = (Inbox::default(), &scripts.replies[..]);
        while (*done as u64) < scripts.len {
            let summary = self.hear_one_trace(&mut inbox, &mut expected)?;
            *done += 1;
            if visit(*done - 1, summary).is_break() && (*done as u64) < scripts.len {
                // A process that is still working ahead is of no more use.
                self.restart();
                break;
            }
        }
        Ok(())
    }

    fn hear_one_trace(&mut self, inbox: &mut Inbox, expected: &mut &[u8]) -> Result<Summary, Stop> {
        let mut summary = Summary {
            solution_steps: next(expected),
            calls: next::<u64>(expected) as usize,
            ..Summary::default()
        };
        loop {
            inbox.skip_expected(expected, summary.calls - summary.returned, |steps| {
                summary.add_steps(steps);
                summary.returned += 1;
            });
            match inbox.read() {
                Ok(Message::Worked { steps }) => summary.add_steps(steps),
                Ok(Message::Returned { reply }) if summary.returned < summary.calls => {
                    summary.add_reply(next(expected), reply);
                }
                Ok(Message::Returned { .. }) | Err(Unreadable::Invalid) => {
                    return Err(Self::garbled());
                }
                Ok(Message::Raised { .. }) => summary.has_failed = true,
                Ok(Message::Ended) => break,
                Ok(_) => {}
                Err(Unreadable::Incomplete) => inbox.add(&self.process.receive()?),
            }
        }
        for _ in summary.returned..summary.calls {
            next::<Reply>(expected);
        }
        Ok(summary)
    }
}
