//! Each type that a method may return, as a reply.
//!
//! rustc would copy the smallest of these into each answer, to be compiled again and to take steps.

use kata_protocol::{Event, Reply, Value};

use super::Carrier;
use super::reporter::report;

/// For a method that returns nothing.
#[inline(never)]
pub fn nothing((): ()) -> Reply {
    Reply::Nothing
}

/// A yes or a no.
#[inline(never)]
pub fn flag(flag: bool) -> Reply {
    Reply::Flag(flag)
}

/// An integer of any type up to 64 bits.
pub fn number(number: i128) -> Reply {
    Value::try_from(number).map_or(Reply::Large(number as u64), Reply::Number)
}

/// For an `Option` that is `None`.
#[inline(never)]
pub fn none() -> Reply {
    Reply::None
}

/// An item that is handed back.
pub fn taken<C: Carrier>(item: Option<C>) -> Reply {
    item.map(hand_back).map_or(Reply::None, Reply::Number)
}

/// An item that is shown.
pub fn shown<C: Carrier>(item: Option<&C>) -> Reply {
    item.map_or(Reply::None, |carrier| Reply::Number(carrier.item().value()))
}

/// Whether there was room for an item.
pub fn offered<C: Carrier>(result: Result<(), C>) -> Reply {
    result.err().map(hand_back).map_or(Reply::Ok, Reply::Err)
}

fn hand_back(carrier: impl Carrier) -> Value {
    let item = carrier.item();
    report(Event::HandedBack { item: item.number });
    item.value()
}
