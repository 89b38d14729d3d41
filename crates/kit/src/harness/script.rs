//! Hands the adapter one call at a time, and reports what came of each.

use std::fs::File;
use std::io::{BufReader, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, PoisonError};
use std::{mem, process, vec};

use super::{Adapter, Carrier, Item, Kind, ledger, threads};
use crate::wire::{
    Choice, DEFAULT_CAPACITY, Message, Operation, Outcome, Panic, Reply, Request, Step, Value, Wire,
};

/// Messages wait until there are this many bytes of them.
const BUFFER: usize = 16 << 10;

const LONGEST_PANIC_MESSAGE: usize = 400;

static LAST_PANIC: Mutex<Option<Panic>> = Mutex::new(None);

/// What the adapter is to do next.
pub enum Call {
    /// Put this item in.
    Put(Item),
    /// Take the next item.
    Take,
    /// Look at the next item.
    Look,
    /// Ask for the size.
    Len,
    /// Ask whether it is empty.
    IsEmpty,
    /// Ask whether it is full.
    IsFull,
    /// Look at the least item.
    Min,
    /// Pour.
    Pour,
    /// Keep this version.
    Keep,
    /// Go back to it.
    Restore,
    /// Drop the instance and return.
    End,
}

/// The adapter's view of a trace. It asks for the [`next`](Self::next) call, makes it, and passes
/// the result to the method for that type of reply.
pub struct Script {
    channel: File,
    outgoing: Vec<u8>,
    unbuffered: bool,
    operations: vec::IntoIter<Operation>,
    /// `None` once the budget is spent.
    moves_left: Option<u64>,
    findings: Option<Outcome>,
    choices: Vec<Choice>,
    written: Vec<String>,
}

impl Script {
    pub(super) fn new(channel: File) -> Self {
        Self {
            channel,
            outgoing: Vec::new(),
            unbuffered: false,
            operations: Vec::new().into_iter(),
            moves_left: None,
            findings: None,
            choices: Vec::new(),
            written: Vec::new(),
        }
    }

    pub(super) fn perform(
        &mut self,
        request: &Request,
        traces: &mut BufReader<File>,
        adapter: Adapter,
    ) {
        self.unbuffered = request.unbuffered;
        for _ in 0..request.traces {
            // If it does not come, the grader has gone.
            let trace = Vec::read(traces).unwrap_or_else(|_| process::exit(1));
            self.operations = trace.into_iter();
            self.moves_left = Some(request.options.move_budget.unwrap_or(u64::MAX));
            ledger::with(|it| it.begin_trace(request.options.record));

            let panicked = panic::catch_unwind(AssertUnwindSafe(|| adapter(self))).is_err();
            let findings = self.findings.take();
            let mut outcome = findings.unwrap_or_else(|| ledger::with(|it| it.findings()));
            outcome.panic = panicked.then(last_panic);
            ledger::with(|it| it.note_drop(&mut outcome.custody));
            outcome.choices = mem::take(&mut self.choices);
            outcome.written = mem::take(&mut self.written);
            self.send(&Message::Ended(outcome));
        }
        self.flush();
    }

    /// The capacity to give the constructor.
    pub fn capacity(&self) -> usize {
        match self.operations.as_slice() {
            &[Operation::Capacity(slots), ..] => slots as usize,
            _ => DEFAULT_CAPACITY as usize,
        }
    }

    /// Reports that the constructor returned.
    pub fn created(&mut self) {
        self.send(&Message::Created);
    }

    /// The call to make now.
    #[expect(clippy::should_implement_trait, reason = "`End` keeps adapters flat")]
    pub fn next(&mut self) -> Call {
        match self.moves_left.and_then(|_| self.operations.next()) {
            Some(Operation::Put(value)) => Call::Put(ledger::with(|it| it.issue(value))),
            Some(Operation::Take) => Call::Take,
            Some(Operation::Look) => Call::Look,
            Some(Operation::Len) => Call::Len,
            Some(Operation::IsEmpty) => Call::IsEmpty,
            Some(Operation::IsFull) => Call::IsFull,
            Some(Operation::Min) => Call::Min,
            Some(Operation::Pour) => Call::Pour,
            Some(Operation::Keep) => Call::Keep,
            Some(Operation::Restore) => Call::Restore,
            Some(Operation::Capacity(_) | Operation::Thread(_) | Operation::Turn(_)) => {
                self.done(());
                self.next()
            }
            None => {
                self.findings = Some(ledger::with(|it| it.findings()));
                Call::End
            }
        }
    }

    /// Reports a call that returns nothing.
    pub fn done(&mut self, (): ()) {
        self.reply(Reply::Done);
    }

    /// Reports an item handed back.
    pub fn taken<C: Carrier>(&mut self, item: Option<C>) {
        let reply = Reply::Item(item.map(retire));
        self.reply(reply);
    }

    /// Reports an item shown.
    pub fn shown<C: Carrier>(&mut self, item: Option<&C>) {
        self.reply(Reply::Item(item.map(|it| it.item().value)));
    }

    /// Reports whether there was room for an item.
    pub fn offered<C: Carrier>(&mut self, result: Result<(), C>) {
        let reply = Reply::Refused(result.err().map(retire));
        self.reply(reply);
    }

    /// Reports the traces that the answer wrote. Far more than any kata allows are left out.
    pub fn wrote(&mut self, traces: Vec<impl AsRef<str>>) {
        let cut = |trace: &dyn AsRef<str>| trace.as_ref().chars().take(10_000).collect();
        self.written = traces.iter().take(100).map(|it| cut(it)).collect();
    }

    /// Performs the whole trace on an instance that threads can share.
    pub fn share(&mut self, put: &(dyn Fn(Item) + Sync), take: &(dyn Fn() -> Option<Item> + Sync)) {
        let perform = |operation| match operation {
            Operation::Put(value) => {
                put(ledger::with(|it| it.issue(value)));
                Reply::Done
            }
            _ => Reply::Item(take().map(retire)),
        };
        loop {
            if let rest @ [Operation::Thread(_), ..] = self.operations.as_slice() {
                let is_turn = |it: &&Operation| matches!(it, Operation::Turn(_));
                let programs = rest.iter().take_while(|it| !is_turn(it)).count();
                let len = programs + rest[programs..].iter().take_while(is_turn).count();
                let part: Vec<_> = self.operations.by_ref().take(len).collect();
                let (steps, choices) = threads::run(&part, &perform);
                self.choices = choices;
                for step in steps {
                    // The panic has been noted already, in its own thread.
                    let step = step.unwrap_or_else(|| panic::resume_unwind(Box::new(())));
                    self.send(&Message::Step(step));
                }
            }
            match self.next() {
                Call::Put(item) => {
                    put(item);
                    self.done(());
                }
                Call::Take => self.taken(take()),
                _ => return,
            }
        }
    }

    /// Tells the harness that the answer uses the standard library's containers, as this `kind`.
    pub fn count_std_as(&mut self, kind: Kind) {
        ledger::with(|it| it.count_std_as(kind));
    }

    /// Reports an item handed back as a bare number.
    pub fn taken_number(&mut self, number: Value) {
        ledger::with(|it| it.retire_any());
        self.shown_number(number);
    }

    /// Reports an item shown as a bare number.
    pub fn shown_number(&mut self, number: Value) {
        self.reply(Reply::Item(Some(number)));
    }

    /// Reports a size.
    pub fn count(&mut self, count: usize) {
        self.reply(Reply::Count(count as u64));
    }

    /// Reports a yes or a no.
    pub fn flag(&mut self, flag: bool) {
        self.reply(Reply::Flag(flag));
    }

    // This and `send` run for every operation. Inlined, each encodes one known kind of message.
    #[inline(always)]
    fn reply(&mut self, reply: Reply) {
        let moves = ledger::with(|it| it.end_step());
        self.moves_left = self.moves_left.and_then(|left| left.checked_sub(moves));
        self.send(&Message::Step(Step { reply, moves }));
    }

    #[inline(always)]
    fn send(&mut self, message: &Message) {
        message.write(&mut self.outgoing);
        if self.unbuffered || self.outgoing.len() >= BUFFER {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.channel.write_all(&self.outgoing).is_err() {
            // The grader has gone.
            process::exit(1);
        }
        self.outgoing.clear();
    }
}

fn retire(carrier: impl Carrier) -> Value {
    let item = carrier.item();
    ledger::with(|it| it.retire(item));
    item.value
}

/// The panic hook. It prints nothing, because the grader shows the panic.
pub(super) fn note_panic(info: &PanicHookInfo<'_>) {
    let message = info.payload_as_str().unwrap_or_default();
    let place = info.location();
    *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = Some(Panic {
        message: message.chars().take(LONGEST_PANIC_MESSAGE).collect(),
        file: place.map_or("", |place| place.file()).to_owned(),
        line: place.map_or(0, |place| place.line()),
    });
}

/// Blank if the answer replaced the hook, or unwound without calling it.
fn last_panic() -> Panic {
    let mut last = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner);
    last.take().unwrap_or_default()
}
