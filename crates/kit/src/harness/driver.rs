//! Hands the adapter one call at a time, and reports what came of each.

use std::fs::File;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};

use kata_protocol::{Call, Inbox, Message, Reply, Request, Unreadable, Value, Wire};

use super::{Adapter, panics, printing, reporter, threads};

/// The method of the call that comes after a trace's last. No adapter has it.
const END: u8 = u8::MAX;

/// The adapter's view of a trace. It asks for the [`next`](Self::next_call) call, makes it, and
/// says what it [`returned`](Self::returned).
pub struct Driver {
    requests: File,
    inbox: Inbox,
    trace: Vec<Call>,
    /// How many of its calls have been handed out.
    position: usize,
}

impl Driver {
    pub(super) fn new(requests: File) -> Self {
        Self {
            requests,
            inbox: Inbox::default(),
            trace: Vec::new(),
            position: 0,
        }
    }

    /// Performs what is asked until the grader has gone.
    pub(super) fn serve(&mut self, adapter: Adapter) -> Option<()> {
        loop {
            let request: Request = self.read()?;
            printing::set(request.print);
            reporter::with(|reporter| reporter.unbuffered = request.unbuffered);
            for _ in 0..request.traces {
                self.trace.clear();
                for _ in 0..self.read::<u64>()? {
                    let call = self.read()?;
                    self.trace.push(call);
                }
                self.perform(adapter);
            }
            reporter::with(|reporter| reporter.flush());
        }
    }

    #[inline]
    fn read<T: Wire>(&mut self) -> Option<T> {
        loop {
            match self.inbox.read() {
                Err(Unreadable::Incomplete) => self.wait_for_more()?,
                value => return value.ok(),
            }
        }
    }

    fn wait_for_more(&mut self) -> Option<()> {
        let mut bytes = [0; 32 << 10];
        let len = self.requests.read(&mut bytes).ok().filter(|&len| len > 0)?;
        self.inbox.add(&bytes[..len]);
        Some(())
    }

    fn perform(&mut self, adapter: Adapter) {
        self.position = 0;
        reporter::with(|reporter| reporter.begin_trace());
        if panic::catch_unwind(AssertUnwindSafe(|| adapter(self))).is_err() {
            let raised = panics::last();
            send(&Message::Raised { raised });
        }
        send(&Message::Ended);
    }

    /// The call that gives the constructor its arguments. A trace without one gets `defaults`.
    pub fn constructor(&self, defaults: &[Value]) -> Call {
        let given = self.trace.first().filter(|call| call.method == Call::NEW);
        given.copied().unwrap_or(Call::new(Call::NEW, defaults))
    }

    /// Reports that the constructor returned.
    pub fn created(&mut self) {
        send(&Message::Created);
        if self
            .trace
            .first()
            .is_some_and(|call| call.method == Call::NEW)
        {
            self.position = 1;
            self.returned(Reply::Nothing);
        }
    }

    /// The call to make now. If the adapter does not have its method, it drops the instance and returns.
    pub fn next_call(&mut self) -> Call {
        self.position += 1;
        self.trace
            .get(self.position - 1)
            .copied()
            .unwrap_or_else(|| {
                send(&Message::Dropping);
                Call::new(END, &[])
            })
    }

    /// Reports what that call returned.
    pub fn returned(&mut self, reply: Reply) {
        send(&Message::Returned { reply });
    }

    /// Reports the traces that the answer wrote. Far more than any kata allows are left out.
    pub fn wrote(&mut self, traces: Vec<impl AsRef<str>>) {
        for trace in traces.iter().take(100) {
            let text = trace.as_ref().chars().take(10_000).collect();
            send(&Message::Wrote { text });
        }
    }

    /// Performs the whole trace on an instance that threads can share.
    pub fn share(&mut self, perform: threads::Shared<'_>) {
        self.run_beside(&mut |call| perform(call), perform);
    }

    /// Performs the whole trace on an instance that stays on this thread, which is the trace's
    /// first. The calls of its other threads go to `others`.
    pub fn run_beside(&mut self, perform: threads::Own<'_>, others: threads::Shared<'_>) {
        loop {
            let start = self.position;
            match self.next_call() {
                call if call.method == END => return,
                call if call.method == Call::THREAD => {
                    let is_turn = |call: &&Call| call.method == Call::TURN;
                    let programs = self.trace[start..].iter().take_while(|call| !is_turn(call));
                    self.position = start + programs.count();
                    self.position += self.trace[self.position..]
                        .iter()
                        .take_while(is_turn)
                        .count();
                    if !threads::run(&self.trace, start..self.position, perform, others) {
                        // The panic has been noted already, in its own thread.
                        panic::resume_unwind(Box::new(()));
                    }
                }
                call => self.returned(perform(&call)),
            }
        }
    }
}

#[inline(always)]
fn send(message: &Message) {
    reporter::with(|reporter| reporter.send(message));
}
