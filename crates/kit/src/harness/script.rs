//! Hands the adapter one call at a time, and reports what came of each.

use std::fs::File;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::{Mutex, PoisonError};
use std::{process, vec};

use super::{Adapter, Item, Kind, ledger};
use crate::wire::{
    Custody, Event, Message, Operation, Outcome, Panic, Reply, Request, Step, Value, Wire,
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
    findings: Option<(Custody, Vec<Event>)>,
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
        }
    }

    pub(super) fn perform(&mut self, request: Request, adapter: Adapter) {
        self.unbuffered = request.unbuffered;
        for trace in request.traces {
            self.operations = trace.into_iter();
            self.moves_left = Some(request.options.move_budget.unwrap_or(u64::MAX));
            ledger::with(|it| it.begin_trace(request.options.record));

            let panicked = panic::catch_unwind(AssertUnwindSafe(|| adapter(self))).is_err();
            let panic = panicked.then(last_panic);
            let findings = self.findings.take();
            let (custody, events) = findings.unwrap_or_else(|| ledger::with(|it| it.findings()));
            self.send(&Message::Ended(Outcome {
                panic,
                custody,
                events,
            }));
        }
        self.flush();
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
    pub fn taken(&mut self, item: Option<Item>) {
        if let Some(item) = item {
            ledger::with(|it| it.retire(item));
        }
        self.shown(item.as_ref());
    }

    /// Reports an item shown.
    pub fn shown(&mut self, item: Option<&Item>) {
        self.reply(Reply::Item(item.map(|item| item.value)));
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

    fn reply(&mut self, reply: Reply) {
        let moves = ledger::with(|it| it.end_step());
        self.moves_left = self.moves_left.and_then(|left| left.checked_sub(moves));
        self.send(&Message::Step(Step { reply, moves }));
    }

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
