//! The books for one trace: how many moves were made, and where every item is.
//!
//! A check makes about a million entries. The forced inlining saves a tenth of their time.

mod cells;
mod ends;
mod locks;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::{self, ManuallyDrop};
use std::process;

use self::cells::Cells;
pub(crate) use self::cells::Place;
use self::ends::{Ends, Usage};
use self::locks::Locks;
use super::item::{Content, Item};
use crate::wire::{Action, Custody, End, Event, Kind, Note, Outcome, RUNAWAY_EXIT_CODE, Value};

/// One operation may make this many container calls, plus 16 n² when n items are held. That is
/// far beyond any slow answer, so an operation that goes past it is not going to return.
const CALLS_PER_OPERATION: u64 = 1_000_000;

/// A recording that grows past this many events is given up.
const MOST_EVENTS: usize = 400_000;

const MOST_PICTURES: usize = 2_000;

/// This many dropped containers leave their memory to the next that are opened.
const MOST_SPARES: usize = 4;

thread_local! {
    /// Never dropped, so a container may outlive it in another thread-local.
    static LEDGER: ManuallyDrop<RefCell<Ledger>> =
        const { ManuallyDrop::new(RefCell::new(Ledger::new(0))) };
}

/// Opens the books of the trace being performed.
#[inline]
pub(crate) fn with<T>(action: impl FnOnce(&mut Ledger) -> T) -> T {
    LEDGER.with(|ledger| action(&mut ledger.borrow_mut()))
}

/// Takes the books away from this thread, for another to carry on with.
pub(super) fn hand_over() -> Ledger {
    with(|it| mem::replace(it, Ledger::new(0)))
}

/// A container's place in the ledger, or a cell's. It is void in any later trace.
#[derive(Clone, Copy)]
pub(crate) struct Account {
    trace: u64,
    container: u32,
}

pub(crate) struct Ledger {
    trace: u64,
    pub(super) step: u32,
    pub(super) moves: u64,
    calls_left: u64,
    containers: Vec<Container>,
    spare_contents: Vec<VecDeque<Content>>,
    items: Vec<Whereabouts>,
    /// Items given to the answer and not yet handed back.
    held: u32,
    /// Held items that are not to be seen in any container.
    unseen: u32,
    /// Entries that hold an item or may do, and those of them that only may.
    entries: u32,
    wrapped: u32,
    /// How many containers of each [`Kind`] have such entries.
    in_use: [u32; Kind::ALL.len()],
    /// How many copies of items exist, if they can be counted, and how many the entries can hold.
    copies: Option<u32>,
    room: u32,
    cells: Cells,
    locks: Locks,
    notes: Vec<Note>,
    custody: Custody,
    events: Option<Vec<Event>>,
    /// Present if the answer is built from the standard library's containers.
    ends: Option<Ends>,
}

struct Container {
    kind: Kind,
    contents: VecDeque<Content>,
    /// How many of the contents hold an item or may do.
    entries: u32,
    usage: Usage,
}

struct Whereabouts {
    held: bool,
    copies_in_containers: u32,
}

impl Whereabouts {
    fn is_unseen(&self) -> bool {
        self.held && self.copies_in_containers == 0
    }
}

impl Ledger {
    const fn new(trace: u64) -> Self {
        Self {
            trace,
            step: 0,
            moves: 0,
            calls_left: CALLS_PER_OPERATION,
            containers: Vec::new(),
            spare_contents: Vec::new(),
            items: Vec::new(),
            held: 0,
            unseen: 0,
            entries: 0,
            wrapped: 0,
            in_use: [0; Kind::ALL.len()],
            copies: None,
            room: 0,
            cells: Cells::NONE,
            locks: Locks::NONE,
            notes: Vec::new(),
            custody: Custody::NONE,
            events: None,
            ends: None,
        }
    }

    pub(super) fn begin_trace(&mut self, record: bool) {
        // Most traces are short, and allocating would be a good part of their cost.
        let mut last = mem::replace(self, Self::new(self.trace + 1));
        last.containers.clear();
        last.items.clear();
        (self.containers, self.items, self.spare_contents) =
            (last.containers, last.items, last.spare_contents);
        self.events = record.then(Vec::new);
    }

    /// Closes an operation, and returns its moves.
    pub(super) fn end_step(&mut self) -> u64 {
        let (outside, surplus) = (self.outside(), self.entries.saturating_sub(self.held));
        let surplus = self.settle_ends(surplus);
        raise(&mut self.custody.outside_at_rest, outside);
        raise(&mut self.custody.surplus, surplus);
        self.end_picture();
        self.step += 1;
        self.calls_left = CALLS_PER_OPERATION + 16 * u64::from(self.held).pow(2);
        mem::take(&mut self.moves)
    }

    /// What was seen so far. Taken before the answer is dropped, which scatters its items.
    pub(super) fn findings(&mut self) -> Outcome {
        Outcome {
            custody: self.custody,
            events: self.events.take().unwrap_or_default(),
            notes: mem::take(&mut self.notes),
            ..Outcome::default()
        }
    }

    /// Adds what is known only once the instance has been dropped.
    pub(super) fn note_drop(&self, custody: &mut Custody) {
        custody.deepest_drop = self.custody.deepest_drop;
        custody.leaked_nodes = self.cells.live();
    }

    pub(super) fn count_copy(&mut self, change: i32) {
        self.copies = Some(self.copies.unwrap_or(0).saturating_add_signed(change));
    }

    /// Makes an item to give to the answer.
    pub(super) fn issue(&mut self, value: Value) -> Item {
        self.items.push(Whereabouts {
            held: true,
            copies_in_containers: 0,
        });
        self.held += 1;
        self.unseen += 1;
        let serial = self.items.len() as u32;
        Item { serial, value }
    }

    /// Notes that the answer has handed `item` back.
    pub(super) fn retire(&mut self, item: Item) {
        self.update(item, |whereabouts| whereabouts.held = false);
    }

    pub(crate) fn push(
        &mut self,
        account: &mut Option<Account>,
        kind: Kind,
        end: End,
        content: Content,
    ) {
        let container = self.open(account, kind);
        let contents = &mut self.containers[container as usize].contents;
        match end {
            End::Front => contents.push_front(content),
            End::Back => contents.push_back(content),
        }
        self.count_move();
        self.book(container, content, 1);
        self.note_call(Some(container), Action::Push(end, content.entry()));
    }

    pub(crate) fn pop(&mut self, account: Option<Account>, end: End) {
        let Some(container) = self.number(account) else {
            return self.read(account);
        };
        let contents = &mut self.containers[container as usize].contents;
        let Some(content) = (match end {
            End::Front => contents.pop_front(),
            End::Back => contents.pop_back(),
        }) else {
            return self.read(account);
        };
        self.count_move();
        self.book(container, content, -1);
        self.note_call(Some(container), Action::Pop(end));
    }

    pub(crate) fn read(&mut self, account: Option<Account>) {
        self.note_call(self.number(account), Action::Read);
    }

    pub(crate) fn discard(&mut self, account: Option<Account>) {
        if let Some(container) = self.number(account) {
            let mut contents = mem::take(&mut self.containers[container as usize].contents);
            if let Some(ends) = &mut self.ends {
                ends.entries_removed += contents.len() as u32;
            }
            while let Some(content) = contents.pop_front() {
                self.book(container, content, -1);
            }
            if self.spare_contents.len() < MOST_SPARES {
                self.spare_contents.push(contents);
            }
            self.note_call(Some(container), Action::Discard);
        }
    }

    #[inline(always)]
    fn open(&mut self, account: &mut Option<Account>, kind: Kind) -> u32 {
        let container = self.number(*account).unwrap_or_else(|| {
            self.containers.push(Container {
                kind,
                contents: self.spare_contents.pop().unwrap_or_default(),
                entries: 0,
                usage: Usage::default(),
            });
            self.containers.len() as u32 - 1
        });
        let trace = self.trace;
        *account = Some(Account { trace, container });
        container
    }

    fn number(&self, account: Option<Account>) -> Option<u32> {
        let account = account.filter(|account| account.trace == self.trace)?;
        Some(account.container)
    }

    fn count_move(&mut self) {
        self.moves += 1;
        self.custody.locked_moves += u32::from(self.locks.any_is_held());
    }

    /// Items in no container. Each wrapped entry has the benefit of the doubt.
    fn outside(&self) -> u32 {
        match self.copies {
            Some(copies) => copies.saturating_sub(self.room),
            None => self.unseen.saturating_sub(self.wrapped),
        }
    }

    /// Books `content` into a container (`change` is 1) or out of it (-1).
    #[inline(always)]
    fn book(&mut self, container: u32, content: Content, change: i32) {
        if !self.book_entry(content, change) {
            return;
        }
        let container = &mut self.containers[container as usize];
        let (kind, was_idle) = (container.kind, container.entries == 0);
        add(&mut container.entries, change);
        if was_idle || container.entries == 0 {
            add(&mut self.in_use[kind as usize], change);
        }
        // A bulk transfer has items in flight, and may use a container for a moment.
        if self.ends.is_none() {
            self.note_custody(kind);
        }
    }

    /// Books an entry wherever it is, and tells whether it holds an item or may do.
    #[inline(always)]
    fn book_entry(&mut self, content: Content, change: i32) -> bool {
        match content {
            // A default item is a placeholder.
            Content::Other | Content::Item(Item { serial: 0, .. }) => return false,
            Content::Item(item) => {
                self.update(item, |it| add(&mut it.copies_in_containers, change));
            }
            _ => add(&mut self.wrapped, change),
        }
        add(&mut self.entries, change);
        add(&mut self.room, change * content.room() as i32);
        true
    }

    fn note_custody(&mut self, kind: Kind) {
        let outside = self.outside();
        raise(&mut self.custody.outside_in_flight, outside);
        raise(
            &mut self.custody.in_use[kind as usize],
            self.in_use[kind as usize],
        );
    }

    fn update(&mut self, item: Item, change: impl FnOnce(&mut Whereabouts)) {
        let index = (item.serial as usize).wrapping_sub(1);
        if let Some(whereabouts) = self.items.get_mut(index) {
            self.held -= u32::from(whereabouts.held);
            self.unseen -= u32::from(whereabouts.is_unseen());
            change(whereabouts);
            self.held += u32::from(whereabouts.held);
            self.unseen += u32::from(whereabouts.is_unseen());
        }
    }

    /// Notes a call that is put into words here, if it is to be recorded.
    fn tell(&mut self, item: Option<Value>, text: impl FnOnce(&Self) -> String) {
        self.note_call(None, Action::Told(self.notes.len() as u32));
        if self.events.is_some() {
            // Pictures take time, and nobody reads so many.
            let picture = if self.notes.len() < MOST_PICTURES {
                self.cells.picture()
            } else {
                String::new()
            };
            self.notes.push(Note {
                text: text(self),
                item,
                picture,
            });
        }
    }

    #[inline(always)]
    fn note_call(&mut self, container: Option<u32>, action: Action) {
        if self.calls_left == 0 {
            // A panic could be caught.
            process::exit(RUNAWAY_EXIT_CODE);
        }
        self.calls_left -= 1;
        match &mut self.events {
            Some(events) if events.len() < MOST_EVENTS => events.push(Event {
                step: self.step,
                container,
                action,
            }),
            Some(_) => self.events = None,
            None => {}
        }
    }
}

fn raise(peak: &mut u32, level: u32) {
    *peak = level.max(*peak);
}

fn add(count: &mut u32, change: i32) {
    *count = count.wrapping_add_signed(change);
}
