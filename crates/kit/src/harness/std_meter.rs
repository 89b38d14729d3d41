//! The meter that the stand-ins for `Vec`, `VecDeque` and `LinkedList` carry.

use std::panic::Location;

use kata_protocol::{End, Entry, Event, Kind};

use super::item::look_into_number;
use super::reporter::{self, Id, report, report_if_known, report_on};
use crate::limits::ANSWER_FILE;

/// Reports what is done to one standard container, and from which line of the answer.
#[derive(Default)]
pub struct StdMeter {
    id: Id,
}

impl StdMeter {
    /// For an empty container.
    pub const fn new() -> Self {
        Self { id: Id::NONE }
    }

    /// `entry` was added at `end`.
    #[track_caller]
    pub fn join<T>(&mut self, end: End, entry: &T) {
        self.report_join(Some(end), look_into_number(entry), line());
    }

    /// `entry` was added at the back, as part of a bulk transfer.
    #[track_caller]
    pub fn join_in_bulk<T>(&mut self, entry: &T) {
        self.report_join(None, look_into_number(entry), line());
    }

    fn report_join(&mut self, end: Option<End>, entry: Entry, line: u32) {
        let container = self.open();
        reporter::locate(&self.id);
        match end {
            Some(end) => report(Event::Added {
                container,
                end,
                entry,
                line,
            }),
            None => report(Event::AddedInBulk {
                container,
                entry,
                line,
            }),
        }
    }

    fn open(&mut self) -> u32 {
        reporter::with(|reporter| reporter.open(&mut self.id, Kind::Sequence))
    }

    /// The entry at `end` was removed, if there was one.
    #[track_caller]
    pub fn leave(&mut self, end: End) {
        let line = line();
        reporter::locate(&self.id);
        report_on(self.id, |container| Event::Removed {
            container,
            end,
            line,
        });
    }

    /// The entries that have just left went in one piece.
    pub fn left_together(&self) {
        report_if_known(self.id, |container| Event::RemovedTogether { container });
    }

    /// The entries are about to be put in the opposite order.
    #[track_caller]
    pub fn reversing(&self) {
        let line = line();
        report_if_known(self.id, |container| Event::Reversing { container, line });
    }

    /// Every entry was removed.
    pub fn leave_all(&mut self) {
        report_if_known(self.id, |container| Event::Emptied { container });
    }

    /// The entry at `end` was looked at. `None` stands for the middle.
    #[track_caller]
    pub fn look(&self, end: Option<End>) {
        let line = line();
        reporter::locate(&self.id);
        report_on(self.id, |container| Event::Looked {
            container,
            end,
            line,
        });
    }

    /// The size was asked for.
    pub fn read(&self) {
        reporter::locate(&self.id);
        report_on(self.id, |container| Event::Read { container });
    }

    /// The entries were handed to code that is not counted.
    #[track_caller]
    pub fn escape(&self, may_change: bool) {
        let line = line();
        report_if_known(self.id, |container| Event::Escaped {
            container,
            may_change,
            line,
        });
    }

    /// The entries are blank slots.
    pub fn blank(&mut self) {
        let container = self.open();
        report(Event::Blanked { container });
    }

    /// The entries are about to go, in order, into the container that is next [`copied`](Self::copied).
    pub fn copying(&self) {
        report_on(self.id, |container| Event::Copying { container });
    }

    /// They have.
    pub fn copied(&self) {
        report_if_known(self.id, |container| Event::Copied { container });
    }

    /// For an iterator over the entries.
    #[track_caller]
    pub fn walker(&self) -> Walker {
        Walker {
            id: self.id,
            line: line(),
            seen: 0,
        }
    }
}

impl Drop for StdMeter {
    fn drop(&mut self) {
        report_if_known(self.id, |container| Event::Dropped { container });
    }
}

/// Reports an iterator's progress. It has no `Drop`, which would lengthen the iterator's borrow.
#[derive(Clone, Copy)]
pub struct Walker {
    id: Id,
    line: u32,
    seen: u32,
}

impl Walker {
    /// An entry came from `end`, and `left` are still to come.
    pub fn step(&mut self, end: End, left: usize) {
        let (Self { id, line, seen }, left) = (*self, left as u32);
        report_on(id, |container| Event::Walked {
            container,
            end,
            seen,
            left,
            line,
        });
        self.seen += 1;
    }

    /// The first entry to come was not the nearest: it was the one at `end`, or in the middle.
    pub fn jump(&mut self, end: Option<End>) {
        let line = self.line;
        report_on(self.id, |container| Event::Looked {
            container,
            end,
            line,
        });
        self.seen += 1;
    }

    /// Several entries have left the container, and the one nearest its back is taken first.
    pub fn take_from_back(&mut self) {
        let line = self.line;
        report_if_known(self.id, |container| Event::TakenFromBack {
            container,
            line,
        });
        self.seen += 1;
    }

    /// Whether no entry has come yet.
    pub fn is_fresh(&self) -> bool {
        self.seen == 0
    }
}

/// The caller's line, or zero if the call came by way of the standard library.
#[track_caller]
fn line() -> u32 {
    let place = Location::caller();
    if place.file() == ANSWER_FILE {
        place.line()
    } else {
        0
    }
}
