//! What the harness sees an answer do, as raw facts.

use crate::Value;

/// One thing that an answer did.
///
/// Containers, holders, items and locks are each numbered from 1 within a trace, in the order
/// that they appear. Container 0 is any that has never held an entry. A `line` is in the answer's
/// file, or is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// The answer was given the next item.
    Given,
    /// It handed `item` back.
    HandedBack { item: u32 },
    /// A copy of some item came to be, where copies can be counted.
    CopyMade,
    /// One was dropped.
    CopyDropped,

    /// The next container, of this `kind`, is about to get its first entry.
    Made { kind: Kind },
    /// `entry` was added at `end`.
    Added {
        container: u32,
        end: End,
        entry: Entry,
        line: u32,
    },
    /// `entry` was added at the back, as one of many.
    AddedInBulk {
        container: u32,
        entry: Entry,
        line: u32,
    },
    /// The entry at `end` was removed, if there was one.
    Removed { container: u32, end: End, line: u32 },
    /// Every entry was removed.
    Emptied { container: u32 },
    /// The entries that were just `Removed` went in one piece.
    RemovedTogether { container: u32 },
    /// Of several entries that left in one piece, an iterator gave the one nearest the back.
    TakenFromBack { container: u32, line: u32 },
    /// Its entries are about to be put in the opposite order.
    Reversing { container: u32, line: u32 },
    /// Its size was asked for, or the only entry that it can show.
    Read { container: u32 },
    /// The entry at `end` was looked at. `None` is the middle.
    Looked {
        container: u32,
        end: Option<End>,
        line: u32,
    },
    /// An iterator gave an entry from `end`, after `seen` others and with `left` to come.
    Walked {
        container: u32,
        end: End,
        seen: u32,
        left: u32,
        line: u32,
    },
    /// Its entries were handed to code that reports nothing, and that `may_change` them.
    Escaped {
        container: u32,
        may_change: bool,
        line: u32,
    },
    /// It was filled with blanks, as a row of slots is.
    Blanked { container: u32 },
    /// Its entries are about to go, in order, into the container of the next `Copied`.
    Copying { container: u32 },
    /// They have.
    Copied { container: u32 },
    /// It was dropped, with any entries in it.
    Dropped { container: u32 },
    /// It is about to be used, and is at `address`. Sent only while printing is on, for drawings.
    Located { container: u32, address: u64 },

    /// The next *holder* was made: a full slot, a node, a link of a list, or a suspension. It
    /// leads to the holder `next`, or to none if that is 0.
    Filled {
        place: Place,
        entry: Entry,
        next: u32,
    },
    /// It now leads to `next`.
    Linked { holder: u32, next: u32 },
    /// Something was done to it that leaves its entry there.
    Touched { holder: u32, how: Touch },
    /// The empty slot at `index` was touched.
    TouchedEmptySlot { index: u32 },
    /// Its entry was taken out, if it had one. A suspension has run.
    Vacated { holder: u32 },
    /// It was dropped.
    Freed { holder: u32 },
    /// A node began to drop the nodes that it leads to.
    DropBegan,
    /// It has done so.
    DropEnded,

    /// `lock` was taken.
    Locked { lock: u32 },
    /// It was freed.
    Unlocked { lock: u32 },
    /// It was waited for in vain.
    Stuck { lock: u32 },
}

/// A kind of container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Entries can only join and leave at the back.
    Stack,
    /// They can only join at the back, and leave at the front.
    Queue,
    /// One of the language's own, which can be used in any way.
    Sequence,
}

/// An end of a container. A stack's top is its back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The bottom of a stack, or where a queue's items leave.
    Front,
    /// The top of a stack, or where a queue's items join.
    Back,
}

impl End {
    /// The other end.
    pub fn opposite(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

/// What can be seen of something in a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Entry {
    /// The `item` with this number, or a default one if that is 0.
    Item { item: u32, value: Value },
    /// A bare number, which cannot be told from its equals.
    Number { value: Value },
    /// A bare number of another type than the items have. It may be an item, or a count or an index.
    Integer { value: Value },
    /// A tuple of two items.
    Pair { first: Value, second: Value },
    /// A value of the answer's own type, which has `room` for this many items.
    Wrapped { room: u32 },
    /// Something that cannot hold an item, such as an index.
    Other,
}

impl Entry {
    /// The value of the item, or of the first of a pair.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Item { value, .. } | Self::Number { value } | Self::Integer { value } => {
                Some(value)
            }
            Self::Pair { first, .. } => Some(first),
            Self::Wrapped { .. } | Self::Other => None,
        }
    }

    /// Whether it may hold an item that cannot be seen.
    pub fn is_wrapped(self) -> bool {
        matches!(self, Self::Wrapped { .. })
    }
}

/// What a holder is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Place {
    /// The slot at `index`, in a row of `capacity`.
    Slot { index: u32, capacity: u32 },
    /// A linked node.
    Node,
    /// A link of an immutable list.
    List,
    /// Work that has been put off.
    Suspension,
}

/// What can be done to a holder that leaves its entry there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Its entry was looked at.
    Looked,
    /// It was popped off a list, which itself stays as it is.
    Popped,
    /// Its link was followed.
    Followed,
    /// It was linked to a next.
    Linked,
    /// Its link was removed.
    Unlinked,
}
