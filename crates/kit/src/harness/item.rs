//! The type that stands for `T` when an answer is graded.

use std::any::type_name;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::{Carrier, Parcel, Unique};
use crate::wire::{Entry, Value};

/// An item. It meets every ordinary bound, and to those traits it is just its value.
///
/// An answer cannot make one, except the default, which is no item that it was given.
#[derive(Clone, Copy, Default)]
pub struct Item {
    /// Tells equal items apart. Counts from one within a trace.
    pub(super) serial: u32,
    pub(super) value: Value,
}

/// The bare number that stands for `item` in a LeetCode answer.
pub fn number(item: Item) -> Value {
    item.value
}

/// What a container's entry turns out to be.
#[derive(Clone, Copy)]
pub(crate) enum Content {
    Item(Item),
    /// An item that is a bare number, and so cannot be told from its equals.
    Number(Value),
    Pair(Value, Value),
    /// A value that has room for this many items.
    Wrapped(u32),
    Other,
}

impl Content {
    /// Looks into an entry, although a container puts no bound on its type.
    pub(crate) fn of<T>(entry: &T) -> Self {
        if let Some(&item) = cast::<T, Item>(entry) {
            Self::Item(item)
        } else if let Some(&slot) = cast::<T, Option<Item>>(entry) {
            slot.map_or(Self::Other, Self::Item)
        } else if let Some(boxed) = cast::<T, Box<Item>>(entry) {
            Self::Item(**boxed)
        } else if let Some(shared) = cast::<T, Rc<Item>>(entry) {
            Self::Item(**shared)
        } else if let Some(parcel) = cast::<T, Parcel>(entry) {
            Self::Item(parcel.item())
        } else if let Some(unique) = cast::<T, Unique>(entry) {
            Self::Item(unique.item())
        } else if let Some((first, second)) = cast::<T, (Parcel, Parcel)>(entry) {
            Self::Pair(first.item().value, second.item().value)
        } else if size_of::<T>() > 0 && may_hold_item(type_name::<T>()) {
            // A pointer may lead to an item and its minimum.
            Self::Wrapped((size_of::<T>() / size_of::<Item>()).max(2) as u32)
        } else {
            Self::Other
        }
    }

    pub(super) fn entry(self) -> Entry {
        match self {
            Self::Item(Item { value, .. }) | Self::Number(value) => Entry::Item(value),
            Self::Pair(first, second) => Entry::Pair(first, second),
            Self::Wrapped(_) => Entry::Wrapped,
            Self::Other => Entry::Other,
        }
    }

    /// The most items that it can be holding.
    pub(super) fn room(self) -> u32 {
        match self {
            Self::Other => 0,
            Self::Item(_) | Self::Number(_) => 1,
            Self::Pair(..) => 2,
            Self::Wrapped(room) => room,
        }
    }

    /// As [`of`](Self::of), in an answer whose items are bare numbers.
    pub(super) fn of_number<T>(entry: &T) -> Self {
        let number = (cast::<T, Value>(entry).copied())
            .or_else(|| *cast::<T, Option<Value>>(entry)?)
            .or_else(|| cast::<T, Box<Value>>(entry).map(|boxed| **boxed))
            .or_else(|| cast::<T, u8>(entry).map(|&small| small.into()))
            .or_else(|| cast::<T, i8>(entry).map(|&small| small.into()));
        match number {
            Some(number) => Self::Number(number),
            // Anything larger may be a container itself.
            None if (1..=16).contains(&size_of::<T>()) => Self::Wrapped(1),
            None => Self::Other,
        }
    }
}

/// An answer is generic, so a type of its own can hold an item only by naming it or erasing it.
fn may_hold_item(name: &str) -> bool {
    name.contains("kata_kit::harness::") || name.contains("dyn ")
}

/// Gives `entry` its true type, if that is `Known`. `Any` would do this, but needs `T: 'static`.
#[allow(unsafe_code)]
fn cast<T, Known: 'static>(entry: &T) -> Option<&Known> {
    let same = size_of::<T>() == size_of::<Known>() && type_name::<T>() == type_name::<Known>();
    // SAFETY: a type's name holds its full path, and the process links one `std` and one kit, so
    // equal names mean equal types. No `Known` above has a lifetime that a name could hide.
    same.then(|| unsafe { &*std::ptr::from_ref(entry).cast::<Known>() })
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Item {}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl Hash for Item {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl Debug for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.value, f)
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.value, f)
    }
}
