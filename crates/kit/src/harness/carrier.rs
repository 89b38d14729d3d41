//! The types that stand for `T`. Those that are not `Copy` report every copy that is made.

use std::fmt::{self, Debug, Display, Formatter};

use kata_protocol::{Event, Value};

use super::Item;
use super::reporter::report;

/// A type that stands for `T`.
pub trait Carrier: Sized {
    /// Makes an item to give to the answer.
    fn given(value: Value) -> Self {
        Self::carrying(Item::give(value))
    }

    /// Wraps an item.
    fn carrying(item: Item) -> Self;

    /// The item.
    fn item(&self) -> Item;
}

impl Carrier for Item {
    fn carrying(item: Item) -> Self {
        item
    }

    fn item(&self) -> Item {
        *self
    }
}

/// An item that can be cloned.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cloneable(Item);

/// An item that cannot.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unique(Cloneable);

impl Carrier for Cloneable {
    fn carrying(item: Item) -> Self {
        report(Event::CopyMade);
        Self(item)
    }

    fn item(&self) -> Item {
        self.0
    }
}

impl Carrier for Unique {
    fn carrying(item: Item) -> Self {
        Self(Cloneable::carrying(item))
    }

    fn item(&self) -> Item {
        self.0.item()
    }
}

impl Clone for Cloneable {
    fn clone(&self) -> Self {
        Self::carrying(self.0)
    }
}

impl Drop for Cloneable {
    fn drop(&mut self) {
        report(Event::CopyDropped);
    }
}

macro_rules! shown_as_its_item {
    ($($format:ident for $carrier:ident),+) => {$(
        impl $format for $carrier {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                $format::fmt(&self.item(), f)
            }
        }
    )+};
}

shown_as_its_item!(Debug for Cloneable, Display for Cloneable, Debug for Unique, Display for Unique);
