//! The books for one trace: how many moves were made, and where every item is.

mod ends;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::{self, ManuallyDrop};
use std::process;

use self::ends::{Ends, Usage};
use super::item::{Content, Item};
use crate::wire::{Action, Custody, End, Entry, Event, RUNAWAY_EXIT_CODE, Value};

/// One operation may make this many container calls, plus 16 n² when n items are held. That is
/// far beyond any slow answer, so an operation that goes past it is not going to return.
const CALLS_PER_OPERATION: u64 = 1_000_000;

/// A recording that grows past this many events is given up.
const MOST_EVENTS: usize = 400_000;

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

/// How a container may be used.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Entries join and leave at one end.
    Stack,
    /// They join at one end, and leave at the other.
    Queue,
}

/// A container's place in the ledger. It is void in any later trace.
#[derive(Clone, Copy)]
pub(crate) struct Account {
    trace: u64,
    container: u32,
}

pub(crate) struct Ledger {
    trace: u64,
    step: u32,
    moves: u64,
    calls_left: u64,
    containers: Vec<Container>,
    items: Vec<Whereabouts>,
    /// Items given to the answer and not yet handed back.
    held: u32,
    /// Held items that are not to be seen in any container.
    unseen: u32,
    /// Entries that hold an item or may do, and those of them that only may.
    entries: u32,
    wrapped: u32,
    /// How many containers of each [`Kind`] have such entries.
    in_use: [u32; 2],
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
            items: Vec::new(),
            held: 0,
            unseen: 0,
            entries: 0,
            wrapped: 0,
            in_use: [0; 2],
            custody: Custody::NONE,
            events: None,
            ends: None,
        }
    }

    pub(super) fn begin_trace(&mut self, record: bool) {
        *self = Self::new(self.trace + 1);
        self.events = record.then(Vec::new);
    }

    /// Closes an operation, and returns its moves.
    pub(super) fn end_step(&mut self) -> u64 {
        let (outside, surplus) = (self.outside(), self.entries.saturating_sub(self.held));
        let surplus = self.settle_ends(surplus);
        raise(&mut self.custody.outside_at_rest, outside);
        raise(&mut self.custody.surplus, surplus);
        self.step += 1;
        self.calls_left = CALLS_PER_OPERATION + 16 * u64::from(self.held).pow(2);
        mem::take(&mut self.moves)
    }

    /// What was seen so far. Taken before the answer is dropped, which scatters its items.
    pub(super) fn findings(&mut self) -> (Custody, Vec<Event>) {
        (self.custody, self.events.take().unwrap_or_default())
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
        self.moves += 1;
        self.book(container, content, 1);
        let entry = match content {
            Content::Item(Item { value, .. }) | Content::Number(value) => Entry::Item(value),
            Content::Wrapped => Entry::Wrapped,
            Content::Other => Entry::Other,
        };
        self.note_call(Some(container), Action::Push(end, entry));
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
        self.moves += 1;
        self.book(container, content, -1);
        self.note_call(Some(container), Action::Pop(end));
    }

    pub(crate) fn read(&mut self, account: Option<Account>) {
        self.note_call(self.number(account), Action::Read);
    }

    pub(crate) fn discard(&mut self, account: Option<Account>) {
        if let Some(container) = self.number(account) {
            let contents = mem::take(&mut self.containers[container as usize].contents);
            if let Some(ends) = &mut self.ends {
                ends.entries_removed += contents.len() as u32;
            }
            for content in contents {
                self.book(container, content, -1);
            }
            self.note_call(Some(container), Action::Discard);
        }
    }

    fn open(&mut self, account: &mut Option<Account>, kind: Kind) -> u32 {
        let container = self.number(*account).unwrap_or_else(|| {
            self.containers.push(Container {
                kind,
                contents: VecDeque::new(),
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

    /// Items in no container. Each wrapped entry has the benefit of the doubt.
    fn outside(&self) -> u32 {
        self.unseen.saturating_sub(self.wrapped)
    }

    /// Books `content` into a container (`change` is 1) or out of it (-1).
    fn book(&mut self, container: u32, content: Content, change: i32) {
        let apply = |count: &mut u32| *count = count.wrapping_add_signed(change);
        match content {
            Content::Other => return,
            Content::Number(_) | Content::Wrapped => apply(&mut self.wrapped),
            // A default item is a placeholder.
            Content::Item(Item { serial: 0, .. }) => return,
            Content::Item(item) => self.update(item, |it| apply(&mut it.copies_in_containers)),
        }
        apply(&mut self.entries);
        let container = &mut self.containers[container as usize];
        let was_idle = container.entries == 0;
        apply(&mut container.entries);
        if was_idle || container.entries == 0 {
            apply(&mut self.in_use[container.kind as usize]);
        }
        // A bulk transfer has items in flight, and may use a container for a moment.
        if self.ends.is_none() {
            self.note_custody();
        }
    }

    fn note_custody(&mut self) {
        let outside = self.outside();
        raise(&mut self.custody.outside_in_flight, outside);
        raise(&mut self.custody.stacks, self.in_use[Kind::Stack as usize]);
        raise(&mut self.custody.queues, self.in_use[Kind::Queue as usize]);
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
