//! Holding a language's own containers to the ends that a stack or a queue offers.
//!
//! A container may face either way. It settles which by how it is first used, and is free again
//! whenever it has one entry or none, since its two ends are then the same.

use std::mem;

use super::containers::Account;
use super::hand::Hand;
use super::{Effect, Ledger};
use crate::placement::MOST_OUTSIDE;
use crate::{Container, End, Entry};

/// This many of a container's integers are compared with the items that were given.
const MOST_COMPARED: usize = 16;

/// A list this short may be a node: an item, and then a link or two.
const LONGEST_NODE: usize = 3;

/// A use of a standard container that a stack or a queue does not offer. Each has the line of the
/// answer where it happened, or zero. The mildest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misuse {
    /// Its entries were handed to code that is not counted. That may have been harmless.
    Escape(u32),
    /// An entry was reached away from the permitted end.
    Reach(u32),
    /// Entries only ever left by the wrong end, as from the other kind of container.
    WrongEnd(u32),
    /// Many items were taken out, and came back in the opposite order, as from recursive calls.
    CallStack(u32),
}

/// What is known about all the standard containers of one trace.
#[derive(Default)]
pub(super) struct Ends {
    /// Where entries joined the container that was last read or emptied whole.
    source: Option<End>,
    /// Where they joined the one that is being copied.
    original: Option<End>,
    /// Walks that began at a forbidden end: the container, and the line. One that reaches the
    /// other end is a bulk transfer, and is forgiven.
    open_walks: Vec<(u32, u32)>,
    pub(super) hand: Hand,
    has_left_rightly: bool,
    pub(super) entries_removed: u32,
    items_returned: u32,
}

impl Account {
    /// Whether entries join at `end`. If that is still open, this settles it.
    fn faces(&mut self, end: End) -> bool {
        self.entries.len() < 2 || *self.joins_at.get_or_insert(end) == end
    }

    fn serves_at(&mut self, end: End) -> bool {
        self.faces(self.across(end))
    }

    fn serving_end(&self) -> Option<End> {
        Some(self.across(self.joins_at?))
    }

    /// From the end where entries join to the end where they leave, or back.
    fn across(&self, end: End) -> End {
        match self.kind {
            Container::Queue => end.opposite(),
            _ => end,
        }
    }
}

impl Ledger<'_> {
    /// Which item it was makes no difference.
    pub(super) fn hand_back_a_bare_item(&mut self) {
        self.ends.items_returned += 1;
        self.items.hand_back(self.ends.items_returned);
    }

    /// An entry joins at `end`. With `None` it is one of many, and may be facing the way that it
    /// did in its source.
    pub(super) fn join(&mut self, container: u32, end: Option<End>, entry: Entry, line: u32) {
        // What is there before any item has been given, such as a row of blank slots, is no item.
        if self.items.none_has_been_given() || entry == Entry::Other {
            self.stop_following(container);
        }
        if self.followed(container).is_none() {
            return;
        }
        let is_mirrored = end.is_none() && self.ends.source == Some(End::Front);
        let single_item = end.and(entry.value());
        let end = end.unwrap_or(End::Back);
        self.push(container, end, entry);
        if let Some(item) = single_item {
            self.ends.hand.put_back(item);
            if self.ends.hand.is_a_stack() {
                self.accuse(container, Misuse::CallStack(line));
            }
        }
        if !is_mirrored
            && self
                .followed(container)
                .is_some_and(|account| !account.faces(end))
        {
            self.accuse(container, Misuse::Reach(line));
        }
    }

    pub(super) fn leave(&mut self, container: u32, end: End, line: u32) {
        let Some(account) = self.followed(container) else {
            return self.record_read(container);
        };
        let has_two_ends = account.entries.len() > 1;
        if account.serves_at(end) {
            self.ends.has_left_rightly |= has_two_ends;
        } else if self.ends.has_left_rightly {
            self.accuse(container, Misuse::Reach(line));
        } else {
            self.accuse(container, Misuse::WrongEnd(line));
        }
        self.take_from(container, end);
    }

    /// Every entry leaves, in bulk.
    pub(super) fn remove_all(&mut self, container: u32) {
        if let Some(account) = self.followed(container) {
            let end = account.serving_end().unwrap_or(End::Back);
            let are_several = account.entries.len() > 1;
            self.ends.source = account.joins_at;
            while self.containers.len(container) > 0 {
                self.take_from(container, end);
            }
            if are_several {
                self.ends.hand.clear();
            }
        }
    }

    /// Of the entries that left together, the one nearest the back is taken first. A stack can
    /// pour them either way, but a queue gives its oldest first.
    pub(super) fn take_from_back(&mut self, container: u32, line: u32) {
        if let Some(account) = self.followed(container)
            && account.kind == Container::Queue
            && matches!(account.last_left, Some((_, Some(End::Back))))
        {
            self.accuse(container, Misuse::Reach(line));
        }
    }

    /// To reverse a stack is to pour it. Queues keep their order, however the items go round.
    pub(super) fn reverse(&mut self, container: u32, line: u32) {
        if let Some(account) = self.followed(container)
            && account.kind == Container::Queue
            && account.entries.len() > 1
        {
            self.accuse(container, Misuse::Reach(line));
        }
    }

    /// An entry is looked at: the one at `end`, or with `None`, one in the middle.
    pub(super) fn look(&mut self, container: u32, end: Option<End>, line: u32) {
        self.record_read(container);
        if let Some(account) = self.followed(container)
            && !end.is_some_and(|end| account.serves_at(end))
        {
            self.accuse(container, Misuse::Reach(line));
        }
    }

    /// An iterator yields an entry from `end`, after `seen` others and with `left` to come. The
    /// first is a look, and each after it costs a move.
    pub(super) fn walk(&mut self, container: u32, end: End, (seen, left): (u32, u32), line: u32) {
        self.record_read(container);
        let Some(account) = self.followed(container) else {
            return;
        };
        let serves = account.serving_end().is_none_or(|own| own == end);
        // From the front, a queue that faces the other way may only be being copied in order.
        let reverses_a_queue = account.kind == Container::Queue && end == End::Back && !serves;
        if left == 0 {
            self.ends.source = account.joins_at;
        }
        self.moves += u64::from(seen > 0);
        if reverses_a_queue && left > 0 {
            return self.accuse(container, Misuse::Reach(line));
        }
        let open_walks = &mut self.ends.open_walks;
        open_walks.retain(|&walk| walk != (container, line) || left > 0);
        if left > 0 && !serves && !open_walks.contains(&(container, line)) {
            open_walks.push((container, line));
        }
    }

    /// The entries are handed to code that is not counted. If it may change them, they are lost
    /// to sight.
    pub(super) fn escape(&mut self, container: u32, may_change: bool, line: u32) {
        if let Some(account) = self.followed(container) {
            if account.entries.len() > 1 {
                self.accuse(container, Misuse::Escape(line));
            }
            if may_change {
                self.stop_following(container);
            }
        }
    }

    pub(super) fn note_original(&mut self, container: u32) {
        self.ends.original = self
            .followed(container)
            .and_then(|account| account.joins_at);
    }

    pub(super) fn face_as_the_original(&mut self, copy: u32) {
        let original = self.ends.original;
        if let Some(account) = self
            .followed(copy)
            .filter(|account| account.entries.len() > 1)
        {
            account.joins_at = original;
        }
    }

    pub(super) fn stop_following(&mut self, container: u32) {
        self.discard(container);
        if let Some(account) = self.containers.get_mut(container) {
            account.is_followed = false;
        }
    }

    /// Closes a call, and returns how much of `surplus` is a sign that the replies come from
    /// somewhere else. A spare copy of the items is none.
    pub(super) fn settle_ends(&mut self, surplus: u32) -> u32 {
        let never_removed = (self.ends.items_returned).saturating_sub(self.ends.entries_removed);
        self.ends.hand.clear();
        for (container, line) in mem::take(&mut self.ends.open_walks) {
            self.accuse(container, Misuse::Reach(line));
        }
        if let (Some(Misuse::WrongEnd(line)), true) =
            (self.peaks.misuse, self.ends.has_left_rightly)
        {
            self.peaks.misuse = Some(Misuse::Reach(line));
        }
        if let Some(kind) = self.rules.container() {
            self.note_placement(kind, self.containers.in_use(kind));
        }
        surplus.min(never_removed)
    }

    fn followed(&mut self, container: u32) -> Option<&mut Account> {
        self.containers
            .get_mut(container)
            .filter(|account| account.is_followed)
    }

    fn take_from(&mut self, container: u32, end: End) {
        let len = self.containers.len(container);
        if let Some(account) = self.containers.get_mut(container) {
            let entry = match end {
                End::Front => account.entries.front().copied(),
                End::Back => account.entries.back().copied(),
            };
            if len > 1 {
                account.last_left = entry.map(|entry| (entry, account.joins_at));
            }
            if let Some(item) = entry.and_then(Entry::value) {
                self.ends.hand.take(item);
            }
        }
        self.pop(container, end);
        self.ends.entries_removed += u32::from(len > 0);
        if let Some(account) = self.containers.get_mut(container).filter(|_| len <= 2) {
            account.joins_at = None;
        }
    }

    /// Keeps the first of the gravest misuses. Entries that may not be items are no evidence.
    fn accuse(&mut self, container: u32, misuse: Misuse) {
        let Some(account) = self.containers.get(container) else {
            return;
        };
        let last_left = account.last_left.map(|(entry, _)| entry);
        let sample = account.entries.front().copied().or(last_left);
        let link = (account.entries.back()).filter(|_| account.entries.len() <= LONGEST_NODE);
        if sample.iter().chain(link).any(|entry| entry.is_wrapped()) {
            return self.stop_following(container);
        }
        // Integers of another type are the items if those are nowhere else, and have these values.
        if matches!(sample, Some(Entry::Integer { .. })) {
            if self.items.outside_without(account.entries.len() as u32) <= MOST_OUTSIDE {
                return;
            }
            let mut entries = account.entries.iter().take(MOST_COMPARED).chain(&last_left);
            if !entries.all(|&entry| self.was_given(entry)) {
                return self.stop_following(container);
            }
        }
        self.record_in(container, |column| Effect::Misused(column, misuse));
        let is_graver =
            |known| mem::discriminant(&known) != mem::discriminant(&misuse) && known < misuse;
        if self.peaks.misuse.is_none_or(is_graver) {
            self.peaks.misuse = Some(misuse);
        }
    }

    fn was_given(&self, entry: Entry) -> bool {
        let calls = self.trace.iter().take(self.call + 1);
        let mut arguments = calls.flat_map(|call| call.arguments());
        arguments.any(|&argument| Some(argument) == entry.value())
    }
}
