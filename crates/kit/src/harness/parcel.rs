//! Items that are not `Copy`, so that every copy that is made of one can be counted.

use std::fmt::{self, Debug, Display, Formatter};

use super::{Item, ledger};

/// A type that stands for `T`.
pub trait Carrier {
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
pub struct Parcel(Item);

/// An item that cannot.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unique(Parcel);

impl Carrier for Parcel {
    fn carrying(item: Item) -> Self {
        ledger::with(|it| it.count_copy(1));
        Self(item)
    }

    fn item(&self) -> Item {
        self.0
    }
}

impl Carrier for Unique {
    fn carrying(item: Item) -> Self {
        Self(Parcel::carrying(item))
    }

    fn item(&self) -> Item {
        self.0.item()
    }
}

impl Clone for Parcel {
    fn clone(&self) -> Self {
        Self::carrying(self.0)
    }
}

impl Drop for Parcel {
    fn drop(&mut self) {
        ledger::with(|it| it.count_copy(-1));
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

shown_as_its_item!(Debug for Parcel, Display for Parcel, Debug for Unique, Display for Unique);
