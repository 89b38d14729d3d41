//! The meter that the stand-ins for `Vec`, `VecDeque` and `LinkedList` carry.

use std::panic::Location;

use super::item::Content;
use super::ledger::{self, Account};
use crate::wire::End;

/// Reports what is done to one standard container, and from which line of the answer.
#[derive(Default)]
pub struct Gauge {
    account: Option<Account>,
}

impl Gauge {
    /// For an empty container.
    pub const fn new() -> Self {
        Self { account: None }
    }

    /// `entry` was added at `end`.
    #[track_caller]
    pub fn join<T>(&mut self, end: End, entry: &T) {
        self.count_join((end, false), Content::of_number(entry), line());
    }

    /// `entry` was added at the back, as part of a bulk transfer.
    #[track_caller]
    pub fn join_in_bulk<T>(&mut self, entry: &T) {
        self.count_join((End::Back, true), Content::of_number(entry), line());
    }

    fn count_join(&mut self, how: (End, bool), content: Content, line: u32) {
        ledger::with(|it| it.join(&mut self.account, how, content, line));
    }

    /// The entry at `end` was removed, if there was one.
    #[track_caller]
    pub fn leave(&mut self, end: End) {
        let line = line();
        ledger::with(|it| it.leave(self.account, end, line));
    }

    /// Every entry was removed.
    pub fn leave_all(&mut self) {
        ledger::with(|it| it.leave_all(self.account));
    }

    /// The entry at `end` was looked at. `None` stands for the middle.
    #[track_caller]
    pub fn look(&self, end: Option<End>) {
        let line = line();
        ledger::with(|it| it.look(self.account, end, line));
    }

    /// The size was asked for.
    pub fn read(&self) {
        ledger::with(|it| it.read(self.account));
    }

    /// The entries were handed to code that is not counted.
    #[track_caller]
    pub fn escape(&self, may_change: bool) {
        let line = line();
        ledger::with(|it| it.escape(self.account, may_change, line));
    }

    /// The entries are blank slots, and the container is not to be counted.
    pub fn ignore(&mut self) {
        ledger::with(|it| it.ignore(&mut self.account));
    }

    /// The end at which entries join, if that is settled.
    pub fn joins_at(&self) -> Option<End> {
        ledger::with(|it| it.joins_at(self.account))
    }

    /// Gives a copy the facing of its original.
    pub fn face(&mut self, joins_at: Option<End>) {
        ledger::with(|it| it.face_alike(self.account, joins_at));
    }

    /// For an iterator that borrows the entries.
    #[track_caller]
    pub fn walker(&self) -> Walker {
        Walker {
            account: self.account,
            line: line(),
            seen: 0,
        }
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        if self.account.is_some() {
            ledger::with(|it| it.discard(self.account));
        }
    }
}

/// Reports an iterator's progress. It has no `Drop`, which would lengthen the iterator's borrow.
#[derive(Clone, Copy)]
pub struct Walker {
    account: Option<Account>,
    line: u32,
    seen: usize,
}

impl Walker {
    /// An entry came from `end`, and `left` are still to come.
    pub fn step(&mut self, end: End, left: usize) {
        ledger::with(|it| it.walk(self.account, end, (self.seen, left), self.line));
        self.seen += 1;
    }

    /// The first entry to come was not the nearest: it was the one at `end`, or in the middle.
    pub fn jump(&mut self, end: Option<End>) {
        ledger::with(|it| it.look(self.account, end, self.line));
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
    if place.file() == crate::wire::ANSWER_FILE {
        place.line()
    } else {
        0
    }
}
