//! Running an answer on several threads, in a schedule that the grader chooses.
//!
//! Only one thread runs at a time, and it has the ledger. It stops before it takes a lock and after
//! it frees one, and the schedule says which thread goes on. So a run can be repeated exactly.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

use super::ledger::{self, Ledger};
use crate::wire::{CALL_STACK_LIMIT, Choice, Operation, Reply, Step, Value};

static SCHEDULER: Mutex<Scheduler> = Mutex::new(Scheduler::IDLE);
static SWITCHED: Condvar = Condvar::new();

thread_local! {
    /// This thread's index, if it is one of those being scheduled.
    static ME: Cell<Option<usize>> = const { Cell::new(None) };
    /// Whether it has stopped since it began. A stop before its first lock would add nothing.
    static HAS_RUN: Cell<bool> = const { Cell::new(false) };
}

/// Performs one operation on the shared instance.
pub(super) type Perform<'a> = &'a (dyn Fn(Operation) -> Reply + Sync);

struct Scheduler {
    /// Each thread's number in the trace, and its state.
    threads: Vec<(Value, State)>,
    /// `None` once all are done.
    running: Option<usize>,
    /// The turns to come, last first.
    turns: Vec<Value>,
    choices: Vec<Choice>,
    /// Here while it passes between threads.
    ledger: Option<Ledger>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Wants(usize),
    Done,
}

/// Performs a part of a trace that begins with a `Thread` and ends with any `Turn`s. Returns a step
/// for each operation, or `None` where a thread panicked or had done so.
pub(super) fn run(part: &[Operation], perform: Perform<'_>) -> (Vec<Option<Step>>, Vec<Choice>) {
    let first_step = ledger::with(|it| it.step);
    let done = Step {
        reply: Reply::Done,
        moves: 0,
    };
    let mut steps = vec![Some(done); part.len()];
    let mut plan = Scheduler::IDLE;
    let mut programs: Vec<Vec<usize>> = Vec::new();
    for (index, &operation) in part.iter().enumerate() {
        match operation {
            Operation::Thread(number) => {
                plan.threads.push((number, State::Ready));
                programs.push(Vec::new());
            }
            Operation::Turn(number) => plan.turns.insert(0, number),
            _ => {
                steps[index] = None;
                programs
                    .last_mut()
                    .expect("a thread comes first")
                    .push(index);
            }
        }
    }
    plan.switch(ledger::hand_over(), None, false);
    *scheduler() = plan;

    let work = |me: usize| {
        ME.set(Some(me));
        resume(scheduler(), me);
        let step = |&index: &usize| {
            ledger::with(|it| (it.step, it.moves) = (first_step + index as u32, 0));
            let reply = panic::catch_unwind(AssertUnwindSafe(|| perform(part[index]))).ok()?;
            Some((
                index,
                Step {
                    reply,
                    moves: ledger::with(Ledger::end_step),
                },
            ))
        };
        let steps: Vec<_> = programs[me].iter().map_while(step).collect();
        stop(State::Done, false);
        steps
    };
    thread::scope(|scope| {
        let spawn = |me| {
            let builder = thread::Builder::new().stack_size(CALL_STACK_LIMIT);
            builder
                .spawn_scoped(scope, move || work(me))
                .expect("a thread for the answer")
        };
        let threads: Vec<_> = (0..programs.len()).map(spawn).collect();
        for (index, step) in threads
            .into_iter()
            .flat_map(|it| it.join().unwrap_or_default())
        {
            steps[index] = Some(step);
        }
    });

    let finished = mem::replace(&mut *scheduler(), Scheduler::IDLE);
    ledger::with(|it| {
        *it = finished.ledger.expect("the last thread left the ledger");
        (it.step, it.moves) = (first_step + part.len() as u32, 0);
    });
    (steps, finished.choices)
}

/// Returns when this thread may take `lock`, or when it is plain that it never will.
pub(crate) fn wait_for(lock: usize) {
    if HAS_RUN.replace(true) || ledger::with(|it| it.is_held(lock)) {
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
    let books = ledger::hand_over();
    let under_way = (books.step, books.moves);
    let mut scheduler = scheduler();
    scheduler.threads[me].1 = state;
    scheduler.switch(books, Some(me), after_release);
    if scheduler.running != Some(me) {
        SWITCHED.notify_all();
    }
    if state != State::Done {
        resume(scheduler, me);
        ledger::with(|it| (it.step, it.moves) = under_way);
    }
}

fn resume(scheduler: MutexGuard<'_, Scheduler>, me: usize) {
    let waited = SWITCHED.wait_while(scheduler, |it| it.running != Some(me));
    let books = waited.unwrap_or_else(PoisonError::into_inner).ledger.take();
    ledger::with(|it| *it = books.expect("the ledger comes with the turn"));
}

fn scheduler() -> MutexGuard<'static, Scheduler> {
    SCHEDULER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Scheduler {
    const IDLE: Self = Self {
        threads: Vec::new(),
        running: None,
        turns: Vec::new(),
        choices: Vec::new(),
        ledger: None,
    };

    /// Chooses the thread that goes on. Past the last turn, that is the `current` one while it can.
    fn switch(&mut self, books: Ledger, current: Option<usize>, after_release: bool) {
        let all = 0..self.threads.len();
        let can_run = |&thread: &usize| match self.threads[thread].1 {
            State::Ready => true,
            State::Wants(lock) => !books.is_held(lock),
            State::Done => false,
        };
        let ready: Vec<usize> = all.clone().filter(can_run).collect();
        let current = current.filter(|current| ready.contains(current));
        // If none is ready, one that is stuck is woken, to find that out.
        let stuck = all.clone().find(|&it| self.threads[it].1 != State::Done);
        self.running = current.or(ready.first().copied()).or(stuck);

        if ready.len() > 1 {
            let number = |thread: &usize| self.threads[*thread].0;
            let turn = self.turns.pop();
            self.running = ready
                .iter()
                .copied()
                .find(|it| Some(number(it)) == turn)
                .or(self.running);
            let taken = self.running.as_ref().map_or(0, number);
            self.choices.push(Choice {
                taken,
                others: ready.iter().map(number).filter(|&it| it != taken).collect(),
                interrupts: current.is_some(),
                after_release,
            });
        }
        self.ledger = Some(books);
    }
}
