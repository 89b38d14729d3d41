//! The books for containers that keep each item in a cell of its own: slots, nodes and lists.

use std::collections::HashSet;
use std::{iter, mem};

use super::{Account, Content, Ledger, add, raise};
use crate::wire::Kind;

/// A picture shows this many cells of a chain, and this many chains.
const LONGEST_CHAIN: usize = 8;
const MOST_CHAINS: usize = 4;

/// Where a cell is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Slot { index: usize, capacity: usize },
    Node,
    List,
    Suspension,
}

pub(super) struct Cells {
    /// `None` where a cell has been dropped.
    all: Vec<Option<Cell>>,
    vacant: Vec<u32>,
    /// The length of the row of slots, if there is one.
    capacity: usize,
    nested_drops: u32,
}

struct Cell {
    place: Place,
    /// `None` once it has been emptied.
    content: Option<Content>,
    next: Option<u32>,
}

impl Ledger {
    pub(crate) fn add_cell(
        &mut self,
        place: Place,
        content: Content,
        next: Option<Account>,
    ) -> Account {
        let cell = Some(Cell {
            place,
            content: Some(content),
            next: self.number(next),
        });
        let index = self.cells.vacant.pop().unwrap_or_else(|| {
            self.cells.all.push(None);
            self.cells.all.len() as u32 - 1
        });
        self.cells.all[index as usize] = cell;
        self.book_cell(place, content, 1);
        self.count_move();
        if let Place::Slot { capacity, .. } = place {
            self.cells.capacity = capacity;
        }
        let entry = content.entry();
        self.tell(entry.item(), |_| match place {
            Place::Slot { index, .. } => format!("{entry} into slot {index}"),
            Place::Node => format!("{entry} into a new node"),
            Place::List => format!("{entry} pushed on a list"),
            Place::Suspension => "work is suspended".to_owned(),
        });
        Account {
            trace: self.trace,
            container: index,
        }
    }

    pub(crate) fn touch_empty_slot(&mut self, index: usize) {
        self.count_move();
        self.tell(None, |_| format!("slot {index} is empty"));
    }

    pub(crate) fn link_cell(&mut self, account: Account, next: Option<Account>) {
        let next = self.number(next);
        if let Some(cell) = self.cell(account) {
            cell.next = next;
        }
    }

    pub(crate) fn move_cell(&mut self, account: Account, how: &str) {
        let entry = self
            .cell(account)
            .and_then(|cell| cell.content)
            .map(Content::entry);
        self.count_move();
        self.tell(entry.and_then(|it| it.item()), |_| match entry {
            Some(entry) => format!("{entry} {how}"),
            None => format!("empty node {how}"),
        });
    }

    pub(crate) fn empty_cell(&mut self, account: Account) {
        let Some((place, Some(content))) =
            self.cell(account).map(|it| (it.place, it.content.take()))
        else {
            return self.move_cell(account, "gives no item");
        };
        self.book_cell(place, content, -1);
        // The suspension was paid for when it was made.
        if place != Place::Suspension {
            self.count_move();
        }
        let entry = content.entry();
        self.tell(entry.item(), |_| match place {
            Place::Slot { index, .. } => format!("{entry} out of slot {index}"),
            Place::Suspension => "a suspension has run".to_owned(),
            Place::Node | Place::List => format!("{entry} out of its node"),
        });
    }

    pub(crate) fn remove_cell(&mut self, account: Account) {
        let Some(index) = self.number(Some(account)) else {
            return;
        };
        if let Some(Cell {
            place,
            content: Some(content),
            ..
        }) = mem::take(&mut self.cells.all[index as usize])
        {
            self.book_cell(place, content, -1);
        }
        self.cells.vacant.push(index);
    }

    pub(crate) fn nest(&mut self, change: i32) {
        add(&mut self.cells.nested_drops, change);
        raise(&mut self.custody.deepest_drop, self.cells.nested_drops);
    }

    /// Cells are dropped without a move, and a thread may be interrupted after its last. So where
    /// there are notes, an operation ends with one of its own.
    pub(super) fn end_picture(&mut self) {
        if self.events.is_some() && !self.notes.is_empty() {
            self.tell(None, |_| String::new());
        }
    }

    fn cell(&mut self, account: Account) -> Option<&mut Cell> {
        let index = self.number(Some(account))?;
        self.cells.all[index as usize].as_mut()
    }

    fn book_cell(&mut self, place: Place, content: Content, change: i32) {
        let kind = match place {
            Place::Slot { .. } => Kind::Slots,
            Place::Node => Kind::Node,
            Place::List | Place::Suspension => Kind::List,
        };
        // A cell that is being dropped may go before the item in it does, so only arrivals count.
        if self.book_entry(content, change) && change > 0 {
            self.in_use[kind as usize] = 1;
            self.note_custody(kind);
        }
    }
}

impl Cells {
    pub(super) const NONE: Self = Self {
        all: Vec::new(),
        vacant: Vec::new(),
        capacity: 0,
        nested_drops: 0,
    };

    pub(super) fn live(&self) -> u32 {
        (self.all.len() - self.vacant.len()) as u32
    }

    /// The row of slots, or else every chain of cells that is still in memory.
    pub(super) fn picture(&self) -> String {
        if self.all.is_empty() {
            return String::new();
        }
        let mut chains = if self.capacity > 0 {
            vec![self.row()]
        } else {
            self.chains()
        };
        if chains.len() > MOST_CHAINS {
            chains.splice(MOST_CHAINS - 1.., ["..".to_owned()]);
        }
        if chains.is_empty() {
            "none".to_owned()
        } else {
            chains.join(" ")
        }
    }

    fn row(&self) -> String {
        let slot = |wanted| {
            let mut cells = self.all.iter().flatten();
            let cell =
                cells.find(|it| matches!(it.place, Place::Slot { index, .. } if index == wanted));
            cell.and_then(Cell::label).unwrap_or_else(|| "_".to_owned())
        };
        bracket((0..self.capacity).map(slot))
    }

    fn chains(&self) -> Vec<String> {
        let get = |index: u32| self.all.get(index as usize)?.as_ref();
        let linked_to: HashSet<u32> = self.all.iter().flatten().filter_map(|it| it.next).collect();
        let mut starts: Vec<u32> = (0..self.all.len() as u32)
            .filter(|&it| get(it).is_some())
            .collect();
        // A ring has no first cell, so it is drawn from any.
        starts.sort_by_key(|start| linked_to.contains(start));
        let mut drawn = HashSet::new();
        let mut chains = Vec::new();
        for start in starts {
            if !drawn.contains(&start) {
                let mut visited = HashSet::new();
                let chain = iter::successors(Some(start), |&index| get(index)?.next);
                let chain: Vec<u32> = chain.take_while(|&index| visited.insert(index)).collect();
                chains.push(bracket(
                    chain.iter().filter_map(|&index| get(index)?.label()),
                ));
                drawn.extend(chain);
            }
        }
        chains
    }
}

impl Cell {
    /// `None` for a suspension that has run, which is only a way to its result.
    fn label(&self) -> Option<String> {
        match (self.place, self.content) {
            (Place::Suspension, pending) => pending.map(|_| "~".to_owned()),
            (_, Some(content)) => Some(content.entry().to_string()),
            (_, None) => Some("_".to_owned()),
        }
    }
}

fn bracket(labels: impl Iterator<Item = String>) -> String {
    let mut labels: Vec<String> = labels.take(LONGEST_CHAIN + 1).collect();
    if labels.len() > LONGEST_CHAIN {
        labels.splice(LONGEST_CHAIN - 2.., ["..".to_owned()]);
    }
    format!("[{}]", labels.join(" "))
}
