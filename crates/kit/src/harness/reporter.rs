//! Numbers what the answer makes, and sends what it does to the grader.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Write;
use std::mem::{self, ManuallyDrop};
use std::{process, thread};

use kata_protocol::{Event, Kind, Message, Reply, Wire};

use super::steps;

/// What is to be sent waits until there are this many bytes of it.
const BUFFER: usize = 32 << 10;

thread_local! {
    /// Never dropped, so a container may outlive it in another thread-local.
    static REPORTER: ManuallyDrop<RefCell<Reporter>> =
        const { ManuallyDrop::new(RefCell::new(Reporter::UNHEARD)) };
}

/// Uses this thread's reporter.
#[inline(always)]
pub(crate) fn with<T>(action: impl FnOnce(&mut Reporter) -> T) -> T {
    action(&mut borrow())
}

/// A closure for `LocalKey::with` would not be inlined, so each event would be built in memory only
/// to be taken apart again.
#[inline(always)]
#[allow(unsafe_code)]
fn borrow() -> RefMut<'static, Reporter> {
    let reporter = REPORTER.with(std::ptr::from_ref);
    // SAFETY: it is never dropped, and lasts as long as this thread. A `RefMut` cannot leave that.
    unsafe { &*reporter }.borrow_mut()
}

/// Sends one event.
#[inline(always)]
pub(crate) fn report(event: Event) {
    if steps::count_event() {
        borrow().report(event);
    }
}

/// Reports an event about whatever has this `id`.
#[inline(always)]
pub(crate) fn report_on(id: Id, event: impl FnOnce(u32) -> Event) {
    if steps::count_event() {
        let mut reporter = borrow();
        let event = event(reporter.number(id));
        reporter.report(event);
    }
}

/// The same, unless the grader has never heard of it. After a panic, everything is dropped, and the
/// learner should see the containers as they were.
#[inline(always)]
pub(crate) fn report_if_known(id: Id, event: impl FnOnce(u32) -> Event) {
    if let number @ 1.. = with(|reporter| reporter.number(id))
        && !thread::panicking()
    {
        report(event(number));
    }
}

/// Says where the container with this `id` is, if the trace is to be shown. That is all that can
/// be seen of a `mem::swap`.
#[inline(always)]
pub(crate) fn locate(id: &Id) {
    #[cold]
    fn report_the_address(id: &Id) {
        let address = std::ptr::from_ref(id) as u64;
        report_on(*id, |container| Event::Located { container, address });
    }
    if super::printing::is_on() {
        report_the_address(id);
    }
}

/// Takes the reporter away from this thread, for another to carry on with.
pub(crate) fn hand_over() -> Reporter {
    with(|reporter| mem::replace(reporter, Reporter::UNHEARD))
}

/// The number of a container or a holder. It is void in any later trace.
#[derive(Clone, Copy, Default)]
pub(crate) struct Id {
    trace: u32,
    number: u32,
}

impl Id {
    pub(crate) const NONE: Self = Self {
        trace: 0,
        number: 0,
    };
}

pub(crate) struct Reporter {
    channel: Option<File>,
    outgoing: Vec<u8>,
    pub(crate) unbuffered: bool,
    trace: u32,
    /// How many of each there have been in this trace.
    containers: u32,
    holders: u32,
    items: u32,
    /// By address.
    locks: BTreeMap<usize, LockState>,
}

struct LockState {
    number: u32,
    is_held: bool,
}

impl Reporter {
    /// For a thread that the answer has started itself.
    const UNHEARD: Self = Self {
        channel: None,
        outgoing: Vec::new(),
        unbuffered: false,
        trace: 0,
        containers: 0,
        holders: 0,
        items: 0,
        locks: BTreeMap::new(),
    };

    pub(crate) fn connect(&mut self, channel: File) {
        self.channel = Some(channel);
        // If it grew later, that would look like the answer's doing.
        self.outgoing.reserve(2 * BUFFER);
    }

    pub(crate) fn begin_trace(&mut self) {
        self.trace += 1;
        (self.containers, self.holders, self.items) = (0, 0, 0);
        self.locks.clear();
    }

    #[inline(always)]
    pub(crate) fn report(&mut self, event: Event) {
        // To print or to assert, an answer may look anywhere.
        let is_a_look = matches!(
            event,
            Event::Looked { .. }
                | Event::Walked { .. }
                | Event::Escaped {
                    may_change: false,
                    ..
                }
        );
        if is_a_look && steps::is_free() {
            return;
        }
        event.write(&mut self.outgoing);
        if self.outgoing.len() >= BUFFER {
            self.flush();
        }
    }

    /// Sends the end of a call, which most messages are. Neither has anything to drop.
    #[inline(always)]
    pub(crate) fn send_reply(&mut self, steps: Option<u64>, reply: Reply) {
        if let Some(steps) = steps {
            ManuallyDrop::new(Message::Worked { steps }).write(&mut self.outgoing);
        }
        self.send(&ManuallyDrop::new(Message::Returned { reply }));
    }

    #[inline(always)]
    pub(crate) fn send(&mut self, message: &Message) {
        message.write(&mut self.outgoing);
        if self.unbuffered || self.outgoing.len() >= BUFFER {
            self.flush();
        }
    }

    #[cold]
    pub(crate) fn flush(&mut self) {
        if let Some(channel) = &mut self.channel
            && channel.write_all(&self.outgoing).is_err()
        {
            // The grader has gone.
            process::exit(1);
        }
        self.outgoing.clear();
    }

    /// The number that `id` has in this trace, or 0.
    #[inline]
    pub(crate) fn number(&self, id: Id) -> u32 {
        if id.trace == self.trace { id.number } else { 0 }
    }

    /// The number of a container that is getting an entry. The first entry gives it one, which
    /// lets constructors be `const`.
    #[inline]
    pub(crate) fn open(&mut self, id: &mut Id, kind: Kind) -> u32 {
        if self.number(*id) == 0 {
            self.containers += 1;
            (id.trace, id.number) = (self.trace, self.containers);
            if steps::count_event() {
                self.report(Event::Made { kind });
            }
        }
        id.number
    }

    pub(crate) fn new_holder(&mut self) -> Id {
        self.holders += 1;
        Id {
            trace: self.trace,
            number: self.holders,
        }
    }

    pub(crate) fn new_item(&mut self) -> u32 {
        self.items += 1;
        if steps::count_event() {
            self.report(Event::Given);
        }
        self.items
    }

    pub(crate) fn is_held(&self, address: usize) -> bool {
        self.locks.get(&address).is_some_and(|lock| lock.is_held)
    }

    /// Takes or frees the lock at `address`, and returns its number.
    pub(crate) fn set_held(&mut self, address: usize, is_held: bool) -> u32 {
        let number = self.locks.len() as u32 + 1;
        let lock = self
            .locks
            .entry(address)
            .or_insert(LockState { number, is_held });
        lock.is_held = is_held;
        lock.number
    }
}
