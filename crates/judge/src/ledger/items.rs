//! Which items the answer holds, and how many of them are in its containers.

use crate::Entry;

#[derive(Default)]
pub(super) struct Items {
    /// In the order that they were given.
    all: Vec<Whereabouts>,
    /// Items given to the answer and not yet handed back.
    held: u32,
    /// Held items that are not to be seen in any container.
    unseen: u32,
    /// Entries that hold an item or may do, and those of them that only may.
    entries: u32,
    wrapped: u32,
    /// How many copies of items exist, if they can be counted, and how many the entries can hold.
    copies: Option<u32>,
    room: u32,
}

struct Whereabouts {
    is_held: bool,
    copies_in_containers: u32,
}

impl Whereabouts {
    fn is_unseen(&self) -> bool {
        self.is_held && self.copies_in_containers == 0
    }
}

impl Items {
    pub(super) fn clear(&mut self) {
        let mut all = std::mem::take(&mut self.all);
        all.clear();
        *self = Self {
            all,
            ..Self::default()
        };
    }

    pub(super) fn give(&mut self) {
        self.all.push(Whereabouts {
            is_held: true,
            copies_in_containers: 0,
        });
        self.held += 1;
        self.unseen += 1;
    }

    pub(super) fn hand_back(&mut self, item: u32) {
        self.update(item, |whereabouts| whereabouts.is_held = false);
    }

    pub(super) fn count_copy(&mut self, change: i32) {
        self.copies = Some(self.copies.unwrap_or(0).saturating_add_signed(change));
    }

    pub(super) fn none_has_been_given(&self) -> bool {
        self.all.is_empty()
    }

    pub(super) fn held(&self) -> u32 {
        self.held
    }

    /// Items in no container. Each wrapped entry has the benefit of the doubt.
    #[inline]
    pub(super) fn outside(&self) -> u32 {
        match self.copies {
            Some(copies) => copies.saturating_sub(self.room),
            None => self.unseen.saturating_sub(self.wrapped),
        }
    }

    /// The items that would be in no container, if `entries` of the entries were not items.
    pub(super) fn outside_without(&self, entries: u32) -> u32 {
        self.held
            .saturating_sub(self.entries.saturating_sub(entries))
    }

    /// Entries beyond the number of items held.
    pub(super) fn surplus(&self) -> u32 {
        self.entries.saturating_sub(self.held)
    }

    /// Books `entry` into some container (`change` is 1) or out of one (-1), and tells whether it
    /// holds an item or may do.
    #[inline(always)]
    pub(super) fn book(&mut self, entry: Entry, change: i32) -> bool {
        let room = match entry {
            // A default item is a placeholder.
            Entry::Other | Entry::Item { item: 0, .. } => return false,
            Entry::Item { .. } | Entry::Number { .. } | Entry::Integer { .. } => 1,
            Entry::Pair { .. } => 2,
            Entry::Wrapped { room } => room,
        };
        match entry {
            Entry::Item { item, .. } => {
                self.update(item, |whereabouts| {
                    add(&mut whereabouts.copies_in_containers, change);
                });
            }
            _ => add(&mut self.wrapped, change),
        }
        add(&mut self.entries, change);
        add(&mut self.room, change.wrapping_mul(room as i32));
        true
    }

    #[inline(always)]
    fn update(&mut self, item: u32, change: impl FnOnce(&mut Whereabouts)) {
        if let Some(whereabouts) = self.all.get_mut((item as usize).wrapping_sub(1)) {
            self.held -= u32::from(whereabouts.is_held);
            self.unseen -= u32::from(whereabouts.is_unseen());
            change(whereabouts);
            self.held += u32::from(whereabouts.is_held);
            self.unseen += u32::from(whereabouts.is_unseen());
        }
    }
}

#[inline]
pub(super) fn add(count: &mut u32, change: i32) {
    *count = count.wrapping_add_signed(change);
}
