//! Running an answer on several threads, in a schedule that the grader chooses.
//!
//! Only one thread runs at a time, and it has the reporter. It stops before it takes a lock and after
//! it frees one, and the schedule says which thread goes on. So a run can be repeated exactly.

use std::cell::Cell;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

use kata_protocol::{Call, Choice, Message, Reply, Value};

use super::reporter::{self, Reporter};
use crate::limits::CALL_STACK_LIMIT;

static SCHEDULER: Mutex<Scheduler> = Mutex::new(Scheduler::IDLE);
static SWITCHED: Condvar = Condvar::new();

thread_local! {
    /// This thread's index, if it is one of those being scheduled.
    static ME: Cell<Option<usize>> = const { Cell::new(None) };
    /// The index of the call that it is making.
    static CALL: Cell<usize> = const { Cell::new(0) };
    /// Whether it has stopped since it began. A stop before its first lock would add nothing.
    static HAS_RUN: Cell<bool> = const { Cell::new(false) };
}

/// Makes one call, on any thread.
pub(super) type Shared<'a> = &'a (dyn Fn(&Call) -> Reply + Sync);

/// Makes one call, on the thread that made the instance.
pub(super) type Own<'a> = &'a mut dyn FnMut(&Call) -> Reply;

struct Scheduler {
    /// Each thread's number in the trace, and its state.
    threads: Vec<(Value, State)>,
    /// `None` once all are done.
    running: Option<usize>,
    /// The turns to come, last first.
    turns: Vec<Value>,
    /// Here while it passes between threads.
    reporter: Option<Reporter>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Wants(usize),
    Done,
}

/// Performs the `part` of `trace` that begins with a `THREAD` and ends with any `TURN`s. Returns
/// whether every call returned. The first thread is this one, so its calls need not be `Send`.
pub(super) fn run(trace: &[Call], part: Range<usize>, first: Own<'_>, others: Shared<'_>) -> bool {
    let mut plan = Scheduler::IDLE;
    let mut programs: Vec<Vec<usize>> = Vec::new();
    for index in part.clone() {
        let number = trace[index].argument(0);
        match trace[index].method {
            Call::THREAD => {
                plan.threads.push((number, State::Ready));
                programs.push(Vec::new());
            }
            Call::TURN => plan.turns.insert(0, number),
            _ => programs
                .last_mut()
                .expect("a thread comes first")
                .push(index),
        }
    }
    plan.switch(reporter::hand_over(), None, false);
    *scheduler() = plan;

    let work = |me: usize, perform: Own<'_>| {
        ME.set(Some(me));
        HAS_RUN.set(false);
        resume(scheduler(), me);
        let returns = |&index: &usize| {
            switch_to(index);
            let reply = panic::catch_unwind(AssertUnwindSafe(|| perform(&trace[index])));
            let send =
                |reply| reporter::with(|reporter| reporter.send(&Message::Returned { reply }));
            reply.map(send).is_ok()
        };
        let all_returned = programs[me].iter().all(returns);
        stop(State::Done, false);
        ME.set(None);
        all_returned
    };
    let all_returned = thread::scope(|scope| {
        let spawn = |me| {
            let builder = thread::Builder::new().stack_size(CALL_STACK_LIMIT);
            builder
                .spawn_scoped(scope, move || work(me, &mut |call| others(call)))
                .expect("a thread for the answer")
        };
        let threads: Vec<_> = (1..programs.len()).map(spawn).collect();
        work(0, first)
            && threads
                .into_iter()
                .all(|thread| thread.join().unwrap_or(false))
    });

    let finished = mem::replace(&mut *scheduler(), Scheduler::IDLE);
    reporter::with(|reporter| *reporter = finished.reporter.expect("the last thread left it"));
    switch_to(part.end);
    all_returned
}

/// Tells the grader that what follows is part of the call at `index`.
fn switch_to(index: usize) {
    CALL.set(index);
    let call = index as u32;
    reporter::with(|reporter| reporter.send(&Message::Switched { call }));
}

/// Returns when this thread may take `lock`, or when it is plain that it never will.
pub(crate) fn wait_for(lock: usize) {
    if HAS_RUN.replace(true) || reporter::with(|reporter| reporter.is_held(lock)) {
        stop(State::Wants(lock), false);
    }
}

pub(crate) fn after_release() {
    if !thread::panicking() {
        stop(State::Ready, true);
    }
}

fn stop(state: State, after_release: bool) {
    let Some(me) = ME.get() else { return };
    let mut scheduler = scheduler();
    scheduler.threads[me].1 = state;
    scheduler.switch(reporter::hand_over(), Some(me), after_release);
    if scheduler.running != Some(me) {
        SWITCHED.notify_all();
    }
    if state != State::Done {
        resume(scheduler, me);
        switch_to(CALL.get());
    }
}

fn resume(scheduler: MutexGuard<'_, Scheduler>, me: usize) {
    let waited = SWITCHED.wait_while(scheduler, |scheduler| scheduler.running != Some(me));
    let handed = waited
        .unwrap_or_else(PoisonError::into_inner)
        .reporter
        .take();
    reporter::with(|reporter| *reporter = handed.expect("it comes with the turn"));
}

fn scheduler() -> MutexGuard<'static, Scheduler> {
    SCHEDULER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scheduler {
    const IDLE: Self = Self {
        threads: Vec::new(),
        running: None,
        turns: Vec::new(),
        reporter: None,
    };

    /// Chooses the thread that goes on. Past the last turn, that is the `current` one while it can.
    fn switch(&mut self, mut reporter: Reporter, current: Option<usize>, after_release: bool) {
        let all = 0..self.threads.len();
        let can_run = |&thread: &usize| match self.threads[thread].1 {
            State::Ready => true,
            State::Wants(lock) => !reporter.is_held(lock),
            State::Done => false,
        };
        let ready: Vec<usize> = all.clone().filter(can_run).collect();
        let current = current.filter(|current| ready.contains(current));
        // If none is ready, one that is stuck is woken, to find that out.
        let stuck = all
            .clone()
            .find(|&thread| self.threads[thread].1 != State::Done);
        self.running = current.or(ready.first().copied()).or(stuck);

        if ready.len() > 1 {
            let number = |thread: &usize| self.threads[*thread].0;
            let turn = self.turns.pop();
            self.running = ready
                .iter()
                .copied()
                .find(|thread| Some(number(thread)) == turn)
                .or(self.running);
            let taken = self.running.as_ref().map_or(0, number);
            let choice = Choice {
                taken,
                others: ready
                    .iter()
                    .map(number)
                    .filter(|&other| other != taken)
                    .collect(),
                interrupts: current.is_some(),
                after_release,
            };
            reporter.send(&Message::Chose { choice });
        }
        self.reporter = Some(reporter);
    }
}
