//! The books for containers that keep each item in a holder of its own: slots, nodes and lists.

use std::collections::HashSet;
use std::iter;

use super::items::add;
use super::{Happening, Ledger, raise};
use crate::{Container, Entry, Place, Touch};

/// A picture has this many holders of a chain, and this many chains. That is one more of each than
/// is drawn, which shows that there are more.
const LONGEST_CHAIN: usize = 9;
const MOST_CHAINS: usize = 5;

/// The row of slots, or else the start of every chain of holders that is still in memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture(pub Vec<Vec<Spot>>);

/// One holder in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// It has this entry.
    Full(Entry),
    /// It has none.
    Empty,
    /// It is work that has been put off.
    Suspended,
}

#[derive(Default)]
pub(super) struct Holders {
    /// `None` where one has been dropped. Its position is used again, which keeps pictures quick.
    all: Vec<Option<Holder>>,
    vacant: Vec<usize>,
    /// The position of each, in the order that they were made.
    positions: Vec<usize>,
    /// The length of the row of slots, if there is one.
    capacity: u32,
    nested_drops: u32,
}

struct Holder {
    place: Place,
    /// `None` once it has been taken out.
    entry: Option<Entry>,
    /// The position of the one that it leads to.
    next: Option<usize>,
}

impl Ledger<'_> {
    pub(super) fn fill(&mut self, place: Place, entry: Entry, next: u32) {
        let holders = &mut self.holders;
        let position = holders.vacant.pop().unwrap_or_else(|| {
            holders.all.push(None);
            holders.all.len() - 1
        });
        holders.all[position] = Some(Holder {
            place,
            entry: Some(entry),
            next: holders.position(next),
        });
        holders.positions.push(position);
        let kind = match place {
            Place::Slot { capacity, .. } => {
                holders.capacity = capacity;
                Container::Slots
            }
            Place::Node => Container::Node,
            Place::List | Place::Suspension => Container::List,
        };
        // A holder that is being dropped may go before the item in it does, so only arrivals count.
        if self.items.book(entry, 1) {
            self.note_placement(kind, 1);
        }
        self.move_and_note(Happening::Filled(place, entry));
    }

    pub(super) fn touch(&mut self, holder: u32, how: Touch) {
        let entry = self.holders.get_mut(holder).and_then(|holder| holder.entry);
        self.move_and_note(Happening::Touched(entry, how));
    }

    pub(super) fn vacate(&mut self, holder: u32) {
        let holder = self.holders.get_mut(holder);
        let Some((place, entry)) =
            holder.and_then(|holder| Some((holder.place, holder.entry.take()?)))
        else {
            return self.move_and_note(Happening::GaveNothing);
        };
        self.items.book(entry, -1);
        match place {
            // It was paid for when it was made.
            Place::Suspension => self.note(Happening::Vacated(place, entry)),
            _ => self.move_and_note(Happening::Vacated(place, entry)),
        }
    }

    pub(super) fn free(&mut self, holder: u32) {
        if let Some(position) = self.holders.position(holder)
            && let Some(holder) = self.holders.all[position].take()
        {
            holder.entry.map(|entry| self.items.book(entry, -1));
            self.holders.vacant.push(position);
        }
    }

    pub(super) fn nest(&mut self, change: i32) {
        add(&mut self.holders.nested_drops, change);
        raise(&mut self.peaks.deepest_drop, self.holders.nested_drops);
    }

    pub(super) fn move_and_note(&mut self, happening: Happening) {
        self.count_move();
        self.note(happening);
    }
}

impl Holders {
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.vacant.clear();
        self.positions.clear();
        (self.capacity, self.nested_drops) = (0, 0);
    }

    pub(super) fn link(&mut self, holder: u32, next: u32) {
        let next = self.position(next);
        if let Some(holder) = self.get_mut(holder) {
            holder.next = next;
        }
    }

    pub(super) fn live(&self) -> u32 {
        (self.all.len() - self.vacant.len()) as u32
    }

    /// `None` if there have been no holders.
    pub(super) fn picture(&self) -> Option<Picture> {
        match self.capacity {
            _ if self.all.is_empty() => None,
            0 => Some(Picture(self.chains())),
            _ => Some(Picture(vec![self.row()])),
        }
    }

    fn position(&self, holder: u32) -> Option<usize> {
        self.positions
            .get((holder as usize).wrapping_sub(1))
            .copied()
    }

    fn get_mut(&mut self, holder: u32) -> Option<&mut Holder> {
        let position = self.position(holder)?;
        self.all[position].as_mut()
    }

    fn row(&self) -> Vec<Spot> {
        let slot = |wanted| {
            let is_wanted = |holder: &&Holder| matches!(holder.place, Place::Slot { index, .. } if index == wanted);
            let holder = self.all.iter().flatten().find(is_wanted);
            holder.and_then(Holder::spot).unwrap_or(Spot::Empty)
        };
        (0..self.capacity).take(LONGEST_CHAIN).map(slot).collect()
    }

    fn chains(&self) -> Vec<Vec<Spot>> {
        let get = |position: usize| self.all[position].as_ref();
        let linked_to: HashSet<usize> = self
            .all
            .iter()
            .flatten()
            .filter_map(|holder| holder.next)
            .collect();
        let mut starts: Vec<usize> = (0..self.all.len())
            .filter(|&position| get(position).is_some())
            .collect();
        // A ring has no first holder, so it is drawn from any.
        starts.sort_by_key(|start| linked_to.contains(start));
        let mut drawn = HashSet::new();
        let mut chains = Vec::new();
        for start in starts {
            if !drawn.contains(&start) && chains.len() < MOST_CHAINS {
                let mut visited = HashSet::new();
                let chain = iter::successors(Some(start), |&position| get(position)?.next);
                let chain: Vec<usize> = chain
                    .take_while(|&position| visited.insert(position))
                    .collect();
                let spots = chain.iter().filter_map(|&position| get(position)?.spot());
                chains.push(spots.take(LONGEST_CHAIN).collect());
                drawn.extend(chain);
            }
        }
        chains
    }
}

impl Holder {
    /// `None` for a suspension that has run, which is only a way to its result.
    fn spot(&self) -> Option<Spot> {
        match (self.place, self.entry) {
            (Place::Suspension, pending) => pending.map(|_| Spot::Suspended),
            (_, entry) => Some(entry.map_or(Spot::Empty, Spot::Full)),
        }
    }
}
