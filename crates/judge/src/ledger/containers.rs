//! The books for containers that have ends: what is in each.

use std::collections::VecDeque;
use std::mem;

use kata_protocol::Kind;

use super::items::add;
use super::{Effect, Ledger};
use crate::{Container, End, Entry};

/// This many dropped containers leave their memory to the next that are made.
const MOST_SPARES: usize = 4;

/// The contents of every container.
#[derive(Default)]
pub(super) struct Contents {
    /// In the order that they were made.
    all: Vec<Account>,
    spares: Vec<VecDeque<Entry>>,
    /// How many of each kind hold items, or may do.
    in_use: [u32; Container::ALL.len()],
}

/// What is known about one container.
pub(super) struct Account {
    /// What it is, or for a standard container, what it is to be used as.
    pub(super) kind: Container,
    pub(super) is_standard: bool,
    pub(super) entries: VecDeque<Entry>,
    /// How many of those hold an item or may do.
    with_items: u32,
    /// For a standard container: the end at which entries join, once that is settled.
    pub(super) joins_at: Option<End>,
    /// The last entry that left from among others, and where entries joined at that time.
    pub(super) last_left: Option<(Entry, Option<End>)>,
    /// Unless it holds something other than items, or has been lost to sight.
    pub(super) is_followed: bool,
}

impl Contents {
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.in_use = Default::default();
    }

    #[inline]
    pub(super) fn get(&self, container: u32) -> Option<&Account> {
        self.all.get((container as usize).wrapping_sub(1))
    }

    #[inline]
    pub(super) fn get_mut(&mut self, container: u32) -> Option<&mut Account> {
        self.all.get_mut((container as usize).wrapping_sub(1))
    }

    pub(super) fn len(&self, container: u32) -> usize {
        self.get(container)
            .map_or(0, |account| account.entries.len())
    }

    pub(super) fn in_use(&self, kind: Container) -> u32 {
        self.in_use[kind as usize]
    }
}

impl Ledger<'_> {
    pub(super) fn make_container(&mut self, kind: Kind) {
        let is_judged = self.rules.has_standard_containers();
        self.peaks.containers += 1;
        self.containers.all.push(Account {
            kind: match kind {
                Kind::Stack => Container::Stack,
                Kind::Queue => Container::Queue,
                Kind::Sequence => self.rules.container().unwrap_or(Container::Stack),
            },
            is_standard: kind == Kind::Sequence,
            entries: self.containers.spares.pop().unwrap_or_default(),
            with_items: 0,
            joins_at: None,
            last_left: None,
            is_followed: kind != Kind::Sequence || is_judged,
        });
    }

    /// An entry goes in at `end`, or with `None`, at the back as one of many.
    #[inline(always)]
    pub(super) fn add(&mut self, container: u32, end: Option<End>, entry: Entry, line: u32) {
        match self.containers.get(container) {
            Some(account) if account.is_standard => self.join(container, end, entry, line),
            _ => self.push(container, End::Back, entry),
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, container: u32, end: End, line: u32) {
        match self.containers.get(container) {
            Some(account) if account.is_standard => self.leave(container, end, line),
            _ => self.pop(container, end),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, container: u32, end: End, entry: Entry) {
        self.record_push(container, end, entry);
        let Some(account) = self.containers.get_mut(container) else {
            return;
        };
        match end {
            End::Front => account.entries.push_front(entry),
            End::Back => account.entries.push_back(entry),
        }
        self.count_move();
        self.peaks.pushes += 1;
        self.book(container, entry, 1);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self, container: u32, end: End) {
        let popped = self
            .containers
            .get_mut(container)
            .and_then(|account| match end {
                End::Front => account.entries.pop_front(),
                End::Back => account.entries.pop_back(),
            });
        let Some(entry) = popped else {
            return self.record_read(container);
        };
        self.count_move();
        self.book(container, entry, -1);
        self.record_in(container, |column| Effect::Popped(column, end, entry));
    }

    /// Every entry is lost, with no move.
    pub(super) fn discard(&mut self, container: u32) {
        let Some(account) = self.containers.get_mut(container) else {
            return;
        };
        let mut entries = mem::take(&mut account.entries);
        if self.before_dropping.is_none() && !entries.is_empty() {
            self.ends.entries_removed += entries.len() as u32;
            entries
                .iter()
                .for_each(|&entry| self.book(container, entry, -1));
            self.record_in(container, Effect::Discarded);
        }
        if self.containers.spares.len() < MOST_SPARES {
            entries.clear();
            self.containers.spares.push(entries);
        }
    }

    /// Books `entry` into a container (`change` is 1) or out of it (-1).
    #[inline(always)]
    fn book(&mut self, container: u32, entry: Entry, change: i32) {
        if !self.items.book(entry, change) {
            return;
        }
        let Contents { all, in_use, .. } = &mut self.containers;
        let account = &mut all[container as usize - 1];
        let (kind, was_idle) = (account.kind, account.with_items == 0);
        add(&mut account.with_items, change);
        if was_idle || account.with_items == 0 {
            add(&mut in_use[kind as usize], change);
        }
        // A bulk transfer has items in flight, and may use a container for a moment.
        if !self.rules.has_standard_containers() {
            self.note_placement(kind, self.containers.in_use(kind));
        }
    }
}
