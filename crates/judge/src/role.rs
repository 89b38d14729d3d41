//! What each of a kata's methods is for.

use serde::Deserialize;

use crate::{Operation, Value};

/// An [`Operation`] without its argument. The search tries them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(
    missing_docs,
    reason = "each is described at the operation of its name"
)]
pub enum Role {
    Capacity,
    Put,
    Pour,
    Take,
    Look,
    Len,
    IsEmpty,
    IsFull,
    Min,
    Keep,
    Restore,
    Thread,
    Turn,
}

impl Role {
    /// The role that `operation` calls on.
    pub fn of(operation: Operation) -> Self {
        Self::split(operation).0
    }

    /// The role of `operation`, and its argument if it has one.
    pub fn split(operation: Operation) -> (Self, Option<Value>) {
        match operation {
            Operation::Capacity(slots) => (Self::Capacity, Some(slots)),
            Operation::Put(item) => (Self::Put, Some(item)),
            Operation::Pour => (Self::Pour, None),
            Operation::Take => (Self::Take, None),
            Operation::Look => (Self::Look, None),
            Operation::Len => (Self::Len, None),
            Operation::IsEmpty => (Self::IsEmpty, None),
            Operation::IsFull => (Self::IsFull, None),
            Operation::Min => (Self::Min, None),
            Operation::Keep => (Self::Keep, None),
            Operation::Restore => (Self::Restore, None),
            Operation::Thread(number) => (Self::Thread, Some(number)),
            Operation::Turn(thread) => (Self::Turn, Some(thread)),
        }
    }

    /// An operation in this role. Most have no use for `argument`.
    pub fn operation(self, argument: Value) -> Operation {
        match self {
            Self::Capacity => Operation::Capacity(argument),
            Self::Put => Operation::Put(argument),
            Self::Pour => Operation::Pour,
            Self::Take => Operation::Take,
            Self::Look => Operation::Look,
            Self::Len => Operation::Len,
            Self::IsEmpty => Operation::IsEmpty,
            Self::IsFull => Operation::IsFull,
            Self::Min => Operation::Min,
            Self::Keep => Operation::Keep,
            Self::Restore => Operation::Restore,
            Self::Thread => Operation::Thread(argument),
            Self::Turn => Operation::Turn(argument),
        }
    }

    /// Whether it calls one of the answer's methods. The others only arrange the calls.
    pub fn is_method(self) -> bool {
        matches!(self, Self::Put | Self::Pour | Self::Take) || self.is_read()
    }

    /// Whether the role is to leave the items as they are.
    pub(crate) fn is_read(self) -> bool {
        self == Self::Look || self.is_tally()
    }

    /// Whether the role asks about all the items, and not about the next one.
    pub(crate) fn is_tally(self) -> bool {
        matches!(self, Self::Len | Self::IsEmpty | Self::IsFull | Self::Min)
    }
}
