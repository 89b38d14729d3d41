use std::fmt::{self, Debug, Formatter};

use crate::meter::{Inside, Mark, Touch};

/// A fixed row of slots, each empty or holding one item. Touching a slot costs one move.
pub struct Slots<T> {
    slots: Vec<Option<(T, Mark)>>,
}

impl<T> Slots<T> {
    /// Makes `capacity` empty slots, numbered from zero. Costs nothing.
    pub fn new(capacity: usize) -> Self {
        let _inside = Inside::enter();
        Self {
            slots: (0..capacity).map(|_| None).collect(),
        }
    }

    /// Counts the slots, full or empty. Costs nothing.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// Puts `item` in a slot, and returns the item that was there.
    ///
    /// # Panics
    ///
    /// If there is no such slot. So do `take` and `get`.
    #[track_caller]
    pub fn put(&mut self, index: usize, item: T) -> Option<T> {
        let displaced = self.slots[index].take().map(|(item, _)| item);
        let mark = Mark::in_slot(&item, index, self.capacity());
        self.slots[index] = Some((item, mark));
        displaced
    }

    /// Empties a slot, and returns its item.
    #[track_caller]
    pub fn take(&mut self, index: usize) -> Option<T> {
        let Some((item, mark)) = self.slots[index].take() else {
            Mark::empty_slot(index);
            return None;
        };
        mark.emptied();
        Some(item)
    }

    /// Shows the item in a slot.
    #[track_caller]
    pub fn get(&self, index: usize) -> Option<&T> {
        match &self.slots[index] {
            Some((_, mark)) => mark.touched(Touch::Looked),
            None => Mark::empty_slot(index),
        }
        self.slots[index].as_ref().map(|(item, _)| item)
    }
}

impl<T: Debug> Debug for Slots<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let slots = self.slots.iter();
        crate::debug::list(slots.map(|slot| slot.as_ref().map(|(item, _)| item)), f)
    }
}
