//! Telling the grader what a panic stands for, which only the harness can know.

use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, PoisonError};

use kata_protocol::{Raised, RaisedKind};

use crate::limits::ANSWER_FILE;

const LONGEST_MESSAGE: usize = 400;

/// How the messages of `todo!()` and `unimplemented!()` begin. They have no other mark.
const UNFINISHED: [&str; 2] = ["not yet implemented", "not implemented"];

static LAST: Mutex<Option<Raised>> = Mutex::new(None);

/// The payload of the panic that ends a wait for a lock that will never be free.
struct Deadlock;

#[track_caller]
pub(crate) fn deadlock() -> ! {
    panic::panic_any(Deadlock)
}

/// The panic hook. It prints nothing, because the grader shows the panic.
pub(super) fn note(info: &PanicHookInfo<'_>) {
    let message = info.payload_as_str().unwrap_or_default();
    let kind = if info.payload().is::<Deadlock>() {
        RaisedKind::Deadlock
    } else if UNFINISHED.iter().any(|start| message.starts_with(start)) {
        RaisedKind::Unfinished
    } else {
        RaisedKind::Error
    };
    let place = info.location();
    *LAST.lock().unwrap_or_else(PoisonError::into_inner) = Some(Raised {
        kind,
        message: message.chars().take(LONGEST_MESSAGE).collect(),
        line: place.map_or(0, |place| place.line()),
        is_in_answer: place.is_some_and(|place| place.file() == ANSWER_FILE),
    });
}

/// Blank if the answer replaced the hook, or unwound without calling it.
pub(super) fn last() -> Raised {
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take().unwrap_or_default()
}
