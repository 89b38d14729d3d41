//! Holding the standard library's containers to the ends that a stack or a queue offers.
//!
//! A container may face either way. It settles which by how it is first used, and is free again
//! whenever it has one entry or none, since its two ends are then the same.

use std::mem;

use super::{Account, Content, Item, Ledger};
use crate::wire::{End, Kind, Misuse};

/// What is known about all the containers of one trace.
pub(super) struct Ends {
    kind: Kind,
    /// Where entries joined the container that was last read or emptied whole.
    source: Option<End>,
    /// Walks that began at a forbidden end: the container, and the line. One that reaches the
    /// other end is a bulk transfer, and is forgiven.
    open_walks: Vec<(u32, u32)>,
    has_left_rightly: bool,
    pub(super) entries_removed: u32,
    items_returned: u32,
}

/// What is known about one container.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    joins_at: Option<End>,
    /// It is not counted: it holds something other than items, or cannot be followed.
    ignored: bool,
}

impl Ledger {
    /// From now on in this trace, standard containers are counted as this `kind`.
    pub(crate) fn count_std_as(&mut self, kind: Kind) {
        self.ends = Some(Ends {
            kind,
            source: None,
            open_walks: Vec::new(),
            has_left_rightly: false,
            entries_removed: 0,
            items_returned: 0,
        });
    }

    /// Notes that a bare number was handed back. Which item it was makes no difference.
    pub(crate) fn retire_any(&mut self) {
        if let Some(ends) = &mut self.ends {
            ends.items_returned += 1;
            let serial = ends.items_returned;
            self.retire(Item { serial, value: 0 });
        }
    }

    /// An entry joins. In `bulk`, it may be facing the way that it did in its source.
    pub(crate) fn join(
        &mut self,
        account: &mut Option<Account>,
        (end, bulk): (End, bool),
        content: Content,
        line: u32,
    ) {
        let Some(ends) = &self.ends else { return };
        let (kind, mirrored) = (ends.kind, bulk && ends.source == Some(End::Front));
        let container = self.open(account, kind);
        // What is there before any item has been given, such as a row of blank slots, is no item.
        if self.items.is_empty() || matches!(content, Content::Other) {
            self.ignore(account);
        }
        if self.followed(*account).is_some() {
            self.push(account, kind, end, content);
            if !mirrored && !self.faces(container, end) {
                self.accuse(container, Misuse::Reach(line));
            }
        }
    }

    pub(crate) fn leave(&mut self, account: Option<Account>, end: End, line: u32) {
        let Some(container) = self.followed(account) else {
            return self.read(None);
        };
        let has_two_ends = self.len(container) > 1;
        if !self.serves_at(container, end) {
            self.accuse(container, Misuse::WrongEnd(line));
        } else if let Some(ends) = &mut self.ends {
            ends.has_left_rightly |= has_two_ends;
        }
        self.remove(account, container, end);
    }

    /// Every entry leaves, in bulk.
    pub(crate) fn leave_all(&mut self, account: Option<Account>) {
        if let Some(container) = self.followed(account) {
            let end = self.note_source(container).unwrap_or(End::Back);
            while self.len(container) > 0 {
                self.remove(account, container, end);
            }
        }
    }

    /// An entry is looked at: the one at `end`, or with `None`, one in the middle.
    pub(crate) fn look(&mut self, account: Option<Account>, end: Option<End>, line: u32) {
        self.read(account);
        if let Some(container) = self.followed(account)
            && !end.is_some_and(|end| self.serves_at(container, end))
        {
            self.accuse(container, Misuse::Reach(line));
        }
    }

    /// An iterator yields an entry from `end`, after `seen` others and with `left` to come. The
    /// first is a look, and each after it costs a move.
    pub(crate) fn walk(
        &mut self,
        account: Option<Account>,
        end: End,
        (seen, left): (usize, usize),
        line: u32,
    ) {
        self.read(account);
        let Some(container) = self.followed(account) else {
            return;
        };
        self.moves += u64::from(seen > 0);
        let serves = self.serving_end(container).is_none_or(|it| it == end);
        if left == 0 {
            self.note_source(container);
        }
        if let Some(Ends { open_walks, .. }) = &mut self.ends {
            open_walks.retain(|&walk| walk != (container, line) || left > 0);
            if left > 0 && !serves && !open_walks.contains(&(container, line)) {
                open_walks.push((container, line));
            }
        }
    }

    /// The entries are handed to code that is not counted. If it may change them, they are lost
    /// to sight.
    pub(crate) fn escape(&mut self, account: Option<Account>, may_change: bool, line: u32) {
        if let Some(container) = self.followed(account) {
            if self.len(container) > 1 {
                self.accuse(container, Misuse::Escape(line));
            }
            if may_change {
                self.stop_following(container);
            }
        }
    }

    pub(crate) fn ignore(&mut self, account: &mut Option<Account>) {
        if let Some(kind) = self.ends.as_ref().map(|ends| ends.kind) {
            let container = self.open(account, kind);
            self.stop_following(container);
        }
    }

    /// Makes a copy face the way that its original did.
    pub(crate) fn face_alike(&mut self, copy: Option<Account>, joins_at: Option<End>) {
        if let Some(container) = self.followed(copy).filter(|&it| self.len(it) > 1) {
            self.containers[container as usize].usage.joins_at = joins_at;
        }
    }

    pub(crate) fn joins_at(&self, account: Option<Account>) -> Option<End> {
        self.containers[self.followed(account)? as usize]
            .usage
            .joins_at
    }

    /// Closes an operation, and returns how much of `surplus` is a sign that the replies come from
    /// somewhere else. A spare copy of the items is none.
    pub(super) fn settle_ends(&mut self, surplus: u32) -> u32 {
        let Some(ends) = &mut self.ends else {
            return surplus;
        };
        let never_removed = ends.items_returned.saturating_sub(ends.entries_removed);
        let (kind, has_left_rightly) = (ends.kind, ends.has_left_rightly);
        for (container, line) in mem::take(&mut ends.open_walks) {
            self.accuse(container, Misuse::Reach(line));
        }
        if let (Some(Misuse::WrongEnd(line)), true) = (self.custody.misuse, has_left_rightly) {
            self.custody.misuse = Some(Misuse::Reach(line));
        }
        self.note_custody(kind);
        surplus.min(never_removed)
    }

    fn followed(&self, account: Option<Account>) -> Option<u32> {
        let container = self.number(account)?;
        (!self.containers[container as usize].usage.ignored).then_some(container)
    }

    fn len(&self, container: u32) -> usize {
        self.containers[container as usize].contents.len()
    }

    fn remove(&mut self, account: Option<Account>, container: u32, end: End) {
        let len = self.len(container);
        self.pop(account, end);
        if let Some(ends) = &mut self.ends {
            ends.entries_removed += u32::from(len > 0);
        }
        if len <= 2 {
            self.containers[container as usize].usage.joins_at = None;
        }
    }

    fn note_source(&mut self, container: u32) -> Option<End> {
        let joins_at = self.containers[container as usize].usage.joins_at;
        self.ends.as_mut()?.source = joins_at;
        self.serving_end(container)
    }

    /// Whether entries join `container` at `end`. If that is still open, this settles it.
    fn faces(&mut self, container: u32, end: End) -> bool {
        let container = &mut self.containers[container as usize];
        container.contents.len() < 2 || *container.usage.joins_at.get_or_insert(end) == end
    }

    fn serves_at(&mut self, container: u32, end: End) -> bool {
        self.faces(container, self.across(container, end))
    }

    fn serving_end(&self, container: u32) -> Option<End> {
        let joins_at = self.containers[container as usize].usage.joins_at?;
        Some(self.across(container, joins_at))
    }

    /// From the end where entries join to the end where they leave, or back.
    fn across(&self, container: u32, end: End) -> End {
        match self.containers[container as usize].kind {
            Kind::Queue => end.opposite(),
            _ => end,
        }
    }

    /// Keeps the first of the gravest misuses. Entries that may not be items are no evidence.
    fn accuse(&mut self, container: u32, misuse: Misuse) {
        let first = self.containers[container as usize].contents.front();
        if matches!(first, Some(Content::Wrapped(_))) {
            return self.stop_following(container);
        }
        let is_graver =
            |known| mem::discriminant(&known) != mem::discriminant(&misuse) && known < misuse;
        if self.custody.misuse.is_none_or(is_graver) {
            self.custody.misuse = Some(misuse);
        }
    }

    fn stop_following(&mut self, container: u32) {
        let trace = self.trace;
        self.discard(Some(Account { trace, container }));
        self.containers[container as usize].usage.ignored = true;
    }
}
