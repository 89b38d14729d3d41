//! The type that stands for `T` when an answer is graded.

use std::any::type_name;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use kata_protocol::{Entry, Value};

use super::{Carrier, Cloneable, Unique, reporter};

/// An item. It meets every ordinary bound, and to those traits it is just its value.
///
/// An answer cannot make one, except the default, which is no item that it was given.
#[derive(Clone, Copy, Default)]
pub struct Item {
    /// Tells equal items apart. Counts from one within a trace.
    pub(super) number: u32,
    value: i32,
}

impl Item {
    /// Makes an item to give to the answer.
    pub(super) fn give(value: Value) -> Self {
        Self {
            number: reporter::with(|reporter| reporter.new_item()),
            value: value as i32,
        }
    }

    pub(super) fn value(self) -> Value {
        self.value.into()
    }

    fn entry(self) -> Entry {
        Entry::Item {
            item: self.number,
            value: self.value(),
        }
    }
}

/// What `entry` turns out to be, although a container puts no bound on its type.
pub(crate) fn look_into<T>(entry: &T) -> Entry {
    if let Some(item) = cast::<T, Item>(entry) {
        item.entry()
    } else if let Some(&slot) = cast::<T, Option<Item>>(entry) {
        slot.map_or(Entry::Other, Item::entry)
    } else if let Some(boxed) = cast::<T, Box<Item>>(entry) {
        boxed.entry()
    } else if let Some(shared) = cast::<T, Rc<Item>>(entry) {
        shared.entry()
    } else if let Some(cloneable) = cast::<T, Cloneable>(entry) {
        cloneable.item().entry()
    } else if let Some(unique) = cast::<T, Unique>(entry) {
        unique.item().entry()
    } else if let Some((first, second)) = cast::<T, (Cloneable, Cloneable)>(entry) {
        Entry::Pair {
            first: first.item().value(),
            second: second.item().value(),
        }
    } else if size_of::<T>() > 0 && may_hold_item(type_name::<T>()) {
        // A pointer may lead to an item and its minimum.
        let room = (size_of::<T>() / size_of::<Item>()).max(2) as u32;
        Entry::Wrapped { room }
    } else {
        Entry::Other
    }
}

/// As [`look_into`], in an answer whose items are bare numbers.
pub(super) fn look_into_number<T>(entry: &T) -> Entry {
    let number = (cast::<T, i32>(entry).copied())
        .or_else(|| *cast::<T, Option<i32>>(entry)?)
        .or_else(|| cast::<T, Box<i32>>(entry).map(|boxed| **boxed))
        .or_else(|| cast::<T, u8>(entry).map(|&small| small.into()))
        .or_else(|| cast::<T, i8>(entry).map(|&small| small.into()));
    match number {
        Some(number) => Entry::Number {
            value: number.into(),
        },
        // Anything larger may be a container itself.
        None if (1..=16).contains(&size_of::<T>()) => match other_integer(entry) {
            Some(value) => Entry::Integer { value },
            None => Entry::Wrapped { room: 1 },
        },
        None => Entry::Other,
    }
}

fn other_integer<T>(entry: &T) -> Option<Value> {
    macro_rules! try_each {
        ($($integer:ty),+) => {$(
            let bare = cast::<T, $integer>(entry).copied();
            if let Some(number) = bare.or_else(|| *cast::<T, Option<$integer>>(entry)?) {
                return number.try_into().ok();
            }
        )+};
    }
    try_each!(usize, isize, u16, i16, u32, u64, i64, u128, i128);
    None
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
