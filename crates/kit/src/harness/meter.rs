//! The meters that the containers carry. Under the grader they report each call.

pub(crate) use kata_protocol::Touch;
use kata_protocol::{End, Entry, Event, Kind, Place};

use crate::harness::reporter::{self, Id, report, report_if_known, report_on};
use crate::harness::{item, panics, steps, threads};

pub(crate) struct Meter {
    kind: Kind,
    id: Id,
}

impl Meter {
    pub(crate) const fn for_stack() -> Self {
        Self {
            kind: Kind::Stack,
            id: Id::NONE,
        }
    }

    pub(crate) const fn for_queue() -> Self {
        Self {
            kind: Kind::Queue,
            id: Id::NONE,
        }
    }

    /// The rest of the push, in which the container may grow, is the kit's own work.
    #[inline]
    pub(crate) fn pushed<T>(&mut self, entry: &T) -> Inside {
        let is_reported = steps::count_event();
        let inside = Inside::enter();
        if is_reported {
            self.report_push(&item::look_into(entry));
        }
        inside
    }

    /// Apart from `pushed`, so that none of it is compiled again for an answer's own entry type.
    #[inline(never)]
    fn report_push(&mut self, &entry: &Entry) {
        let container = reporter::with(|reporter| reporter.open(&mut self.id, self.kind));
        reporter::locate(&self.id);
        let (end, line) = (End::Back, 0);
        report(Event::Added {
            container,
            end,
            entry,
            line,
        });
    }

    #[inline]
    pub(crate) fn popped(&mut self) {
        if steps::count_event() {
            self.report_pop();
        }
    }

    #[inline(never)]
    fn report_pop(&self) {
        let end = if self.kind == Kind::Queue {
            End::Front
        } else {
            End::Back
        };
        self.send(|container| Event::Removed {
            container,
            end,
            line: 0,
        });
    }

    #[inline]
    pub(crate) fn read(&self) {
        if steps::count_event() {
            self.report_read();
        }
    }

    #[inline(never)]
    fn report_read(&self) {
        self.send(|container| Event::Read { container });
    }

    /// Sends an event that has been counted.
    #[inline(always)]
    fn send(&self, event: impl FnOnce(u32) -> Event) {
        reporter::locate(&self.id);
        reporter::with(|reporter| reporter.report(event(reporter.number(self.id))));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        report_if_known(self.id, |container| Event::Dropped { container });
        steps::end_free_work();
    }
}

/// A container's first field. From its drop to that of the [`Meter`], which is the last, the items
/// are dropped for free.
pub(crate) struct BeforeItems;

impl Drop for BeforeItems {
    fn drop(&mut self) {
        steps::begin_free_work();
    }
}

/// While this lives, work is free, and new memory is the kit's.
pub(crate) struct Inside;

impl Inside {
    pub(crate) fn enter() -> Self {
        steps::begin_free_work();
        Self
    }
}

impl Drop for Inside {
    fn drop(&mut self) {
        steps::end_free_work();
    }
}

/// The meter of one *holder*: a full slot, a node, a link of a list, or a suspension.
pub(crate) struct Mark(Id);

impl Mark {
    pub(crate) fn in_slot<T>(entry: &T, index: usize, capacity: usize) -> Self {
        let (index, capacity) = (index as u32, capacity as u32);
        Self::new(
            Place::Slot { index, capacity },
            item::look_into(entry),
            None,
        )
    }

    pub(crate) fn in_node<T>(entry: &T) -> Self {
        Self::new(Place::Node, item::look_into(entry), None)
    }

    pub(crate) fn in_list<T>(entry: &T, next: Option<&Self>) -> Self {
        Self::new(Place::List, item::look_into(entry), next)
    }

    /// Its work may have captured an item.
    pub(crate) fn suspension() -> Self {
        Self::new(Place::Suspension, Entry::Wrapped { room: 1 }, None)
    }

    fn new(place: Place, entry: Entry, next: Option<&Self>) -> Self {
        let next = Self::number(next);
        report(Event::Filled { place, entry, next });
        Self(reporter::with(|reporter| reporter.new_holder()))
    }

    fn number(mark: Option<&Self>) -> u32 {
        mark.map_or(0, |mark| reporter::with(|reporter| reporter.number(mark.0)))
    }

    pub(crate) fn empty_slot(index: usize) {
        report(Event::TouchedEmptySlot {
            index: index as u32,
        });
    }

    pub(crate) fn link(&self, next: Option<&Self>) {
        let next = Self::number(next);
        report_on(self.0, |holder| Event::Linked { holder, next });
    }

    pub(crate) fn touched(&self, how: Touch) {
        report_on(self.0, |holder| Event::Touched { holder, how });
    }

    pub(crate) fn emptied(&self) {
        report_on(self.0, |holder| Event::Vacated { holder });
    }

    pub(crate) fn resolved(&self, result: Option<&Self>) {
        self.link(result);
        self.emptied();
    }
}

impl Drop for Mark {
    fn drop(&mut self) {
        report_if_known(self.0, |holder| Event::Freed { holder });
    }
}

pub(crate) fn drop_began() {
    report(Event::DropBegan);
}

pub(crate) fn drop_ended() {
    report(Event::DropEnded);
}

/// A lock, known by its address, for as long as it is held.
pub(crate) struct Hold(usize);

impl Hold {
    #[track_caller]
    pub(crate) fn acquire(address: usize) -> Self {
        threads::wait_for(address);
        let is_stuck = reporter::with(|reporter| reporter.is_held(address));
        let lock = reporter::with(|reporter| reporter.set_held(address, true));
        if is_stuck {
            report(Event::Stuck { lock });
            panics::deadlock();
        }
        report(Event::Locked { lock });
        Self(address)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let lock = reporter::with(|reporter| reporter.set_held(self.0, false));
        report(Event::Unlocked { lock });
        threads::after_release();
    }
}
