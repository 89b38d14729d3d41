//! Keeping every change that a trace makes, so that it can be drawn and diagnosed.
//!
//! The judge never learns what an answer calls its containers. It gives each a *column* by the
//! part that it plays, so a stack that replaces another takes over its column. Two queues
//! play no parts, so their columns are the two places where they are kept.

use std::collections::VecDeque;

use super::{Ledger, Misuse, Picture};
use crate::{Container, End, Entry, Place, Touch, Value};

pub(crate) const INBOX: usize = 0;
pub(crate) const OUTBOX: usize = 1;

/// A recording that grows past this many changes keeps only its outlines.
const MOST_CHANGES: usize = 400_000;

/// Pictures take time, and nobody reads so many.
const MOST_PICTURES: usize = 2_000;

/// An outline keeps this many entries at each end of a container, which is more than are drawn.
const OUTLINED: usize = 4;

/// Every change that a trace made.
#[derive(Clone, Debug, Default)]
pub(crate) struct Recording {
    pub(crate) changes: Vec<Change>,
    pub(crate) notes: Vec<Note>,
    /// The columns after each call, without the middles of the long ones.
    pub(crate) outlines: Vec<Vec<VecDeque<Entry>>>,
    /// How many columns were used.
    pub(crate) columns: usize,
}

/// One use of a container.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// The index of the call that made it.
    pub call: usize,
    /// What it did.
    pub effect: Effect,
}

/// What a use of a container did, and in which column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// An entry went in.
    Pushed(usize, End, Entry),
    /// An entry came out.
    Popped(usize, End, Entry),
    /// The container was dropped with entries in it.
    Discarded(usize),
    /// The first two queues were found in each other's places.
    Swapped,
    /// The container was used in a way that the kata's cannot be.
    Misused(usize, Misuse),
    /// Something happened to a holder or a lock, as the note with this index tells.
    Noted(usize),
    /// A container was looked at.
    Read {
        /// Whether it held nothing.
        empty: bool,
    },
}

/// Something that happened to a holder or a lock.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// What it was.
    pub happening: Happening,
    /// All the holders, afterwards, if there have been any.
    pub picture: Option<Picture>,
}

/// What can happen to a holder or a lock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// An entry went into a new holder.
    Filled(Place, Entry),
    /// It was taken out.
    Vacated(Place, Entry),
    /// A node was asked for an entry that it no longer had.
    GaveNothing,
    /// A holder, with this entry or none, was touched.
    Touched(Option<Entry>, Touch),
    /// The empty slot with this index was.
    TouchedEmptySlot(u32),
    /// The lock with this number was taken.
    Locked(u32),
    /// It was freed.
    Unlocked(u32),
    /// It was waited for in vain.
    Stuck(u32),
    /// A call ended.
    Returned,
}

impl Happening {
    /// The value of the item that it happened to, if that can be seen.
    pub(crate) fn value(self) -> Option<Value> {
        match self {
            Self::Filled(_, entry) | Self::Vacated(_, entry) => entry.value(),
            Self::Touched(entry, _) => entry?.value(),
            _ => None,
        }
    }
}

pub(super) struct Recorder {
    recording: Recording,
    /// The column for the first container that is used.
    first_column: usize,
    /// The container that last used each column, or 0.
    users: Vec<u32>,
    /// The column and the call of the last pop, unless there has been a push since.
    last_pop: Option<(usize, usize)>,
    /// The addresses that the first two columns stand for, if they hold queues.
    places: Vec<u64>,
    /// Whether there have been too many changes to keep.
    is_full: bool,
}

impl Recorder {
    pub(super) fn new(first_column: usize) -> Self {
        Self {
            recording: Recording::default(),
            first_column,
            users: Vec::new(),
            last_pop: None,
            places: Vec::new(),
            is_full: false,
        }
    }

    fn column(&self, container: u32) -> Option<usize> {
        self.users.iter().position(|&user| user == container)
    }
}

impl Ledger<'_> {
    /// Records a push that is about to be made.
    #[inline]
    pub(super) fn record_push(&mut self, container: u32, end: End, entry: Entry) {
        if self.recorder.is_some() {
            self.claim_a_column(container, entry);
            self.record_in(container, |column| Effect::Pushed(column, end, entry));
        }
    }

    /// Records an effect in the column of `container`.
    #[inline]
    pub(super) fn record_in(&mut self, container: u32, effect: impl FnOnce(usize) -> Effect) {
        if let Some(column) = self
            .recorder
            .as_ref()
            .and_then(|recorder| recorder.column(container))
        {
            self.record(effect(column));
        }
    }

    #[inline]
    pub(super) fn record_read(&mut self, container: u32) {
        if self.recorder.is_some() {
            let empty = self.containers.len(container) == 0;
            self.record(Effect::Read { empty });
        }
    }

    /// Brings `container` to the column that stands for `address`.
    pub(super) fn record_place(&mut self, container: u32, address: u64) {
        let has_two_queues = (self.rules.containers.as_ref()).is_some_and(|containers| {
            containers.kind == Container::Queue && containers.at_most == 2
        });
        let Some(recorder) = self.recorder.as_mut().filter(|_| has_two_queues) else {
            return;
        };
        let is_followed =
            (self.containers.get(container)).is_some_and(|account| account.is_followed);
        if is_followed && recorder.places.len() < 2 && !recorder.places.contains(&address) {
            recorder.places.push(address);
        }
        let Some(here) = recorder.places.iter().position(|&place| place == address) else {
            return;
        };
        let user = |column: usize| recorder.users.get(column).copied().unwrap_or(0);
        let (occupant, other) = (user(here), user(1 - here));
        let is_empty = |user| self.containers.len(user) == 0;
        if occupant == container || recorder.column(container).is_some_and(|column| column > 1) {
            return;
        }
        // Either this one has come from the other place, or the one that was here has gone there.
        let has_come = container != 0 && other == container;
        let has_gone = !is_empty(occupant) && is_empty(other);
        let is_seen = has_gone || (has_come && !is_empty(container));
        if has_come || has_gone {
            recorder.users.resize(recorder.users.len().max(2), 0);
            recorder.users.swap(0, 1);
        }
        if is_followed && is_empty(container) && (has_gone || is_empty(occupant)) {
            recorder.users.resize(recorder.users.len().max(here + 1), 0);
            recorder.users[here] = container;
        }
        if is_seen {
            self.record(Effect::Swapped);
        }
    }

    #[inline]
    pub(super) fn note(&mut self, happening: Happening) {
        if let Some(Recorder {
            recording,
            is_full: false,
            ..
        }) = &mut self.recorder
        {
            let index = recording.notes.len();
            let picture = (index < MOST_PICTURES)
                .then(|| self.holders.picture())
                .flatten();
            recording.notes.push(Note { happening, picture });
            self.record(Effect::Noted(index));
        }
    }

    /// Holders are dropped without a move, and a thread may be interrupted after its last. So where
    /// there are notes, a call ends with one of its own.
    #[inline]
    pub(super) fn note_the_end_of_a_call(&mut self) {
        if (self.recorder.as_ref()).is_some_and(|recorder| !recorder.recording.notes.is_empty()) {
            self.note(Happening::Returned);
        }
        if let Some(recorder) = &mut self.recorder {
            let accounts = recorder.users.iter().map(|&user| self.containers.get(user));
            let columns = accounts.map(|account| account.map(|account| outline(&account.entries)));
            let columns = columns.map(Option::unwrap_or_default).collect();
            recorder.recording.outlines.push(columns);
        }
    }

    /// Stops recording, and makes what has been recorded part of the run.
    pub(super) fn keep_the_recording(&mut self) {
        if let Some(recorder) = self.recorder.take() {
            self.run.recording = Recording {
                columns: recorder.users.len(),
                ..recorder.recording
            };
        }
    }

    fn record(&mut self, effect: Effect) {
        let (Some(recorder), call) = (&mut self.recorder, self.call) else {
            return;
        };
        match effect {
            Effect::Popped(column, ..) => recorder.last_pop = Some((column, call)),
            Effect::Pushed(..) => recorder.last_pop = None,
            _ => {}
        }
        if recorder.recording.changes.len() == MOST_CHANGES {
            recorder.is_full = true;
            recorder.recording.changes.clear();
        }
        if !recorder.is_full {
            recorder.recording.changes.push(Change { call, effect });
        }
    }

    /// Gives `container` an empty column, if it has none. One that holds no items stays clear of
    /// the first two.
    fn claim_a_column(&mut self, container: u32, first_entry: Entry) {
        let Some(recorder) = self
            .recorder
            .as_mut()
            .filter(|recorder| recorder.column(container).is_none())
        else {
            return;
        };
        // An item that has just left one stack is bound for the other.
        let preferred = match recorder.last_pop {
            _ if recorder.users.is_empty() => recorder.first_column,
            Some((INBOX, call)) if call == self.call => OUTBOX,
            _ => INBOX,
        };
        let is_free = |&column: &usize| {
            (recorder.users.get(column)).is_none_or(|&user| self.containers.len(user) == 0)
        };
        let column = match first_entry {
            Entry::Other => (OUTBOX + 1..).find(is_free),
            _ => [preferred].into_iter().chain(0..).find(is_free),
        };
        let column = column.expect("columns do not run out");
        if column >= recorder.users.len() {
            recorder.users.resize(column + 1, 0);
        }
        recorder.users[column] = container;
    }
}

fn outline(entries: &VecDeque<Entry>) -> VecDeque<Entry> {
    let front = entries.len().min(OUTLINED);
    let back = entries.len().saturating_sub(OUTLINED).max(front);
    let ends = entries.range(..front).chain(entries.range(back..));
    ends.copied().collect()
}
