//! The meters that the containers carry. Under the grader they report each call to the ledger.

use crate::harness::item::Content;
use crate::harness::ledger::{self, Account, Place};
use crate::harness::threads;
use crate::wire::{DEADLOCK, End, Kind};

pub(crate) struct Meter {
    kind: Kind,
    /// Opened by the first push, which lets constructors be `const`.
    account: Option<Account>,
}

impl Meter {
    pub(crate) const fn for_stack() -> Self {
        Self {
            kind: Kind::Stack,
            account: None,
        }
    }

    pub(crate) const fn for_queue() -> Self {
        Self {
            kind: Kind::Queue,
            account: None,
        }
    }

    pub(crate) fn pushed<T>(&mut self, entry: &T) {
        self.count_push(Content::of(entry));
    }

    /// Apart from `pushed`, so that none of it is compiled again for an answer's own entry type.
    fn count_push(&mut self, content: Content) {
        ledger::with(|it| it.push(&mut self.account, self.kind, End::Back, content));
    }

    pub(crate) fn popped(&mut self) {
        let end = if self.kind == Kind::Queue {
            End::Front
        } else {
            End::Back
        };
        ledger::with(|it| it.pop(self.account, end));
    }

    pub(crate) fn read(&self) {
        ledger::with(|it| it.read(self.account));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.account.is_some() {
            ledger::with(|it| it.discard(self.account));
        }
    }
}

/// The meter of one *cell*: a full slot, a node, a link of a list, or a suspension.
pub(crate) struct Mark(Account);

impl Mark {
    pub(crate) fn in_slot<T>(entry: &T, index: usize, capacity: usize) -> Self {
        Self::new(Place::Slot { index, capacity }, Content::of(entry), None)
    }

    pub(crate) fn in_node<T>(entry: &T) -> Self {
        Self::new(Place::Node, Content::of(entry), None)
    }

    pub(crate) fn in_list<T>(entry: &T, next: Option<&Self>) -> Self {
        Self::new(Place::List, Content::of(entry), next)
    }

    /// Its work may have captured an item.
    pub(crate) fn suspension() -> Self {
        Self::new(Place::Suspension, Content::Wrapped(1), None)
    }

    fn new(place: Place, content: Content, next: Option<&Self>) -> Self {
        Self(ledger::with(|it| {
            it.add_cell(place, content, next.map(|next| next.0))
        }))
    }

    pub(crate) fn empty_slot(index: usize) {
        ledger::with(|it| it.touch_empty_slot(index));
    }

    pub(crate) fn link(&self, next: Option<&Self>) {
        ledger::with(|it| it.link_cell(self.0, next.map(|next| next.0)));
    }

    pub(crate) fn moved(&self, how: &str) {
        ledger::with(|it| it.move_cell(self.0, how));
    }

    pub(crate) fn emptied(&self) {
        ledger::with(|it| it.empty_cell(self.0));
    }

    pub(crate) fn resolved(&self, result: Option<&Self>) {
        self.link(result);
        self.emptied();
    }
}

impl Drop for Mark {
    fn drop(&mut self) {
        ledger::with(|it| it.remove_cell(self.0));
    }
}

/// Follows how many nodes are being dropped, each inside the last.
pub(crate) fn nest(change: i32) {
    ledger::with(|it| it.nest(change));
}

/// A lock, known by its address, for as long as it is held.
pub(crate) struct Hold(usize);

impl Hold {
    #[track_caller]
    pub(crate) fn acquire(lock: usize) -> Self {
        threads::wait_for(lock);
        assert!(ledger::with(|it| it.take_lock(lock)), "{DEADLOCK}");
        Self(lock)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        ledger::with(|it| it.free_lock(self.0));
        threads::after_release();
    }
}
