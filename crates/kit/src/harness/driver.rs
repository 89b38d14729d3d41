//! Hands the adapter one call at a time, and reports what came of each.

use std::fs::File;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};

use kata_protocol::{Call, Footprint, Inbox, Message, Reply, Request, Unreadable, Value, Wire};

use super::{Adapter, memory, panics, printing, reporter, steps, survey, threads};

/// The method of the call that comes after a trace's last. No adapter has it.
const END: u8 = u8::MAX;

/// Memory for all the calls of the longest trace would take longer to get than they take to make.
const WINDOW: u64 = 512;

/// A slow answer's replies are not kept until they fill a buffer, since the first may settle the matter.
const STEPS_PER_FLUSH: u64 = 200_000;

/// The adapter's view of a trace. It asks for the [`next`](Self::next_call) call, makes it, and
/// says what it [`returned`](Self::returned).
pub struct Driver {
    adapter: Adapter,
    requests: File,
    inbox: Inbox,
    request: Request,
    trace: Vec<Call>,
    /// How many of its calls have been handed out.
    position: usize,
    /// How many more are still to be read.
    unread: u64,
    /// Whether the calls go to a second instance.
    is_second: bool,
    /// All the steps that had been taken when the trace began.
    steps_before_the_trace: u64,
    /// Those that had been charged when the call did.
    steps_before_the_call: u64,
    footprint: Footprint,
}

impl Driver {
    pub(super) fn new(adapter: Adapter, requests: File) -> Self {
        Self {
            adapter,
            requests,
            inbox: Inbox::default(),
            request: Request::default(),
            trace: Vec::new(),
            position: 0,
            unread: 0,
            is_second: false,
            steps_before_the_trace: 0,
            steps_before_the_call: 0,
            footprint: Footprint::default(),
        }
    }

    /// Performs what is asked until the grader has gone.
    pub(super) fn serve(&mut self) -> Option<()> {
        loop {
            self.request = self.read()?;
            let Request {
                print,
                unbuffered,
                summed,
                ..
            } = self.request;
            printing::set(print);
            steps::set_summed(summed);
            reporter::with(|reporter| reporter.unbuffered = unbuffered);
            let mut steps_when_flushed = steps::so_far().0;
            for _ in 0..self.request.traces {
                self.unread = self.read()?;
                self.read_calls()?;
                self.perform();
                while self.unread > 0 {
                    self.read_calls()?;
                }
                if steps::so_far().0 - steps_when_flushed > STEPS_PER_FLUSH {
                    steps_when_flushed = steps::so_far().0;
                    reporter::with(|reporter| reporter.flush());
                }
            }
            reporter::with(|reporter| reporter.flush());
        }
    }

    /// Reads the rest of the trace, or the next window of a long one that is summed.
    fn read_calls(&mut self) -> Option<()> {
        let most = if self.request.summed {
            WINDOW
        } else {
            u64::MAX
        };
        let len = self.unread.min(most);
        self.trace.resize(len as usize, Call::new(END, &[]));
        let mut done = 0;
        while let Some(call) = self.trace.get_mut(done) {
            match self.inbox.read_over(call) {
                Ok(()) => done += 1,
                Err(Unreadable::Incomplete) => self.wait_for_more()?,
                Err(Unreadable::Invalid) => return None,
            }
        }
        (self.position, self.unread) = (0, self.unread - len);
        Some(())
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

    fn perform(&mut self) {
        self.is_second = false;
        reporter::with(|reporter| reporter.begin_trace());
        steps::end_all_free_work();
        (self.steps_before_the_trace, self.steps_before_the_call) = steps::so_far();
        let heap_before = memory::held();
        if self.request.survey {
            survey::begin();
        }
        if panic::catch_unwind(AssertUnwindSafe(|| (self.adapter)(self))).is_err() {
            let raised = panics::last();
            send(&Message::Raised { raised });
            self.end_the_survey();
        } else if self.request.step_budget.is_some() {
            let footprint = Footprint {
                heap: self.footprint.heap - heap_before,
                drop_depth: steps::take_depth(),
                all_steps: steps::so_far().0 - self.steps_before_the_trace,
                ..self.footprint
            };
            send(&Message::Used { footprint });
        }
        send(&Message::Ended);
    }

    fn end_the_survey(&mut self) {
        self.footprint.items_elsewhere = if survey::is_on() { survey::finish() } else { 0 };
    }

    /// The call that gives the constructor its arguments. A trace without one gets `defaults`.
    pub fn constructor(&self, defaults: &[Value]) -> Call {
        let given = self.trace.first().filter(|call| call.method == Call::NEW);
        given.copied().unwrap_or(Call::new(Call::NEW, defaults))
    }

    /// Reports that the constructor returned.
    pub fn created(&mut self) {
        if self.is_second {
            return self.returned(&Reply::Nothing);
        }
        send(&Message::Created);
        if self
            .trace
            .first()
            .is_some_and(|call| call.method == Call::NEW)
        {
            // The constructor's work is not counted.
            (self.position, self.steps_before_the_call) = (1, steps::so_far().1);
            self.returned(&Reply::Nothing);
        }
    }

    /// The call to make now. If the adapter does not have its method, it drops the instance and returns.
    pub fn next_call(&mut self) -> Call {
        if self.position == self.trace.len() && self.unread > 0 {
            self.read_calls();
        }
        steps::end_all_free_work();
        let (all_steps, charged) = steps::so_far();
        self.steps_before_the_call = charged;
        let spent = all_steps - self.steps_before_the_trace;
        let is_within_budget = self
            .request
            .step_budget
            .is_none_or(|budget| spent <= budget);
        self.position += 1;
        match (self.trace.get(self.position - 1)).filter(|_| is_within_budget) {
            Some(call) if call.method == Call::SECOND => self.use_a_second_instance(),
            Some(call) if call.method == Call::FIRST => Call::new(END, &[]),
            Some(call) => *call,
            None => self.end_the_calls(),
        }
    }

    /// Has the adapter make and use another instance, and then returns the first one's next call.
    #[cold]
    fn use_a_second_instance(&mut self) -> Call {
        self.is_second = true;
        (self.adapter)(self);
        self.is_second = false;
        if self.position > self.trace.len() {
            return Call::new(END, &[]);
        }
        self.returned(&Reply::Nothing);
        self.next_call()
    }

    fn end_the_calls(&mut self) -> Call {
        self.footprint.heap = memory::held();
        self.end_the_survey();
        steps::take_depth();
        send(&Message::Dropping);
        Call::new(END, &[])
    }

    /// Reports what that call returned. To move the reply here would stall unoptimised code.
    pub fn returned(&mut self, &reply: &Reply) {
        let steps = steps::so_far().1.wrapping_sub(self.steps_before_the_call);
        let steps = self.request.step_budget.map(|_| steps);
        reporter::with(|reporter| reporter.send_reply(steps, reply));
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
                call => self.returned(&perform(&call)),
            }
        }
    }
}

#[inline(always)]
fn send(message: &Message) {
    reporter::with(|reporter| reporter.send(message));
}
