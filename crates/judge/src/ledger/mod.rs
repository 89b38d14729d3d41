//! The books for one trace: its events, folded into moves, and into where every item is.

mod containers;
mod ends;
mod hand;
mod holders;
mod items;
mod recording;
#[cfg(test)]
mod tests;

use std::mem;

use kata_protocol::{Event, Inbox, Message, Unreadable};

use self::containers::Contents;
use self::ends::Ends;
pub use self::ends::Misuse;
use self::holders::Holders;
pub use self::holders::{Picture, Spot};
use self::items::Items;
use self::recording::Recorder;
pub use self::recording::{Change, Effect, Happening, Note};
pub(crate) use self::recording::{INBOX, OUTBOX, Recording};
use crate::answer::Options;
use crate::{Call, Container, Reply, Return, Rules, Run, Tag};

/// One call may have this many events, plus 16 n² when n items are held. That is far beyond any
/// slow answer, so a call that goes past it is not going to return.
const EVENTS_PER_CALL: u64 = 1_000_000;

/// Where an answer kept its items during one trace. Every figure is a peak, unless it says not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Peaks {
    /// How many containers of each kind held items at the same moment. Holders count as one.
    in_use: [u32; Container::ALL.len()],
    /// Items that were in no container, between calls.
    pub(crate) outside_at_rest: u32,
    /// Items that were in no container, at any moment.
    pub(crate) outside_in_flight: u32,
    /// Entries in the containers beyond the number of items held, between calls.
    pub(crate) surplus: u32,
    /// The gravest thing that was done to a standard container.
    pub(crate) misuse: Option<Misuse>,
    /// Nodes being dropped, each inside the last.
    pub(crate) deepest_drop: u32,
    /// Holders that were still in memory after the instance was dropped.
    pub(crate) leaked: u32,
    /// The containers that were used, and the entries that went into them, in all.
    pub(crate) containers: usize,
    pub(crate) pushes: u64,
    /// The times that a lock was taken, in all.
    pub(crate) locks: u32,
    /// The moves made while a lock was held, in all.
    pub(crate) locked_moves: u64,
}

impl Peaks {
    pub(crate) fn in_use(&self, kind: Container) -> u32 {
        self.in_use[kind as usize]
    }
}

/// Why the ledger has stopped reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    /// The trace is over.
    Ended,
    /// It has spent its budget of moves, and has calls left.
    OverBudget,
    /// One call has had too many events.
    Runaway,
}

/// It is used for one trace after another. Most are short, and allocating would be a good part of
/// their cost.
pub(crate) struct Ledger<'a> {
    rules: &'a Rules,
    trace: &'a [Call],
    run: Run,
    /// The index of the call under way, and its moves so far.
    call: usize,
    moves: u64,
    /// Its steps, once they have been reported.
    steps: u64,
    /// Calls that another thread has interrupted, with their moves so far.
    interrupted: Vec<(usize, u64)>,
    /// Calls that returned before an earlier one of the trace did.
    early: Vec<(usize, Return)>,
    /// `None` once the budget is spent.
    moves_left: Option<u64>,
    events_left: u64,
    /// The peaks before the instance was dropped, which scatters its items.
    before_dropping: Option<Peaks>,
    peaks: Peaks,
    locks_held: u32,
    items: Items,
    containers: Contents,
    holders: Holders,
    ends: Ends,
    recorder: Option<Recorder>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            trace: &[],
            run: Run::default(),
            call: 0,
            moves: 0,
            steps: 0,
            interrupted: Vec::new(),
            early: Vec::new(),
            moves_left: None,
            events_left: 0,
            before_dropping: None,
            peaks: Peaks::default(),
            locks_held: 0,
            items: Items::default(),
            containers: Contents::default(),
            holders: Holders::default(),
            ends: Ends::default(),
            recorder: None,
        }
    }

    /// Opens the books for `trace`.
    pub(crate) fn begin(&mut self, trace: &'a [Call], options: Options) {
        let mut returns = mem::take(&mut self.run.returns);
        returns.clear();
        returns.reserve(trace.len());
        self.run = Run {
            returns,
            ..Run::default()
        };
        (self.trace, self.call, self.moves, self.locks_held) = (trace, 0, 0, 0);
        self.moves_left = Some(options.move_budget.unwrap_or(u64::MAX));
        self.events_left = EVENTS_PER_CALL;
        (self.before_dropping, self.peaks) = (None, Peaks::default());
        self.interrupted.clear();
        self.early.clear();
        self.items.clear();
        self.containers.clear();
        self.holders.clear();
        self.ends = Ends::default();
        self.recorder = options.record.map(Recorder::new);
    }

    /// What has come of the trace so far.
    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    /// The same, for a caller that may take it once the trace is over.
    pub(crate) fn run_mut(&mut self) -> &mut Run {
        &mut self.run
    }

    /// Reads on until the trace is over, or should be.
    pub(crate) fn read(&mut self, inbox: &mut Inbox) -> Result<Progress, Unreadable> {
        loop {
            while inbox.has_an_event_next() {
                inbox.read_event(
                    #[inline(always)]
                    |event| self.fold(event),
                )?;
                self.events_left -= 1;
                if self.events_left == 0 {
                    return Ok(Progress::Runaway);
                }
            }
            if let Some(progress) = self.hear(inbox.read()?)? {
                self.close();
                return Ok(progress);
            }
        }
    }

    #[inline]
    fn hear(&mut self, message: Message) -> Result<Option<Progress>, Unreadable> {
        match message {
            Message::Created => {
                self.run.created = true;
                self.begin_call();
            }
            Message::Returned { .. } if self.call >= self.trace.len() => {
                return Err(Unreadable::Invalid);
            }
            Message::Returned { reply } => {
                self.end_call(reply);
                if self.moves_left.is_none() && self.call < self.trace.len() {
                    return Ok(Some(Progress::OverBudget));
                }
                self.begin_call();
            }
            Message::Worked { steps } => self.steps = steps,
            Message::Used { footprint } => self.run.footprint = footprint,
            Message::Dropping => {
                self.before_dropping = Some(self.peaks);
                self.keep_the_recording();
            }
            Message::Raised { raised } => self.run.raised = Some(raised),
            Message::Ended => return Ok(Some(Progress::Ended)),
            Message::Switched { call } => self.switch_to(call as usize),
            Message::Chose { choice } => self.run.choices.push(choice),
            Message::Wrote { text } => self.run.written.push(text),
        }
        Ok(None)
    }

    #[inline(always)]
    fn fold(&mut self, event: Event) {
        match event {
            Event::Given => self.items.give(),
            Event::HandedBack { item } => self.items.hand_back(item),
            Event::CopyMade => self.items.count_copy(1),
            Event::CopyDropped => self.items.count_copy(-1),

            Event::Made { kind } => self.make_container(kind),
            Event::Added {
                container,
                end,
                entry,
                line,
            } => self.add(container, Some(end), entry, line),
            Event::AddedInBulk {
                container,
                entry,
                line,
            } => self.add(container, None, entry, line),
            Event::Removed {
                container,
                end,
                line,
            } => self.remove(container, end, line),
            Event::Emptied { container } => self.remove_all(container),
            Event::RemovedTogether { .. } => self.ends.hand.clear(),
            Event::TakenFromBack { container, line } => self.take_from_back(container, line),
            Event::Reversing { container, line } => self.reverse(container, line),
            Event::Read { container } => self.record_read(container),
            Event::Looked {
                container,
                end,
                line,
            } => self.look(container, end, line),
            Event::Walked {
                container,
                end,
                seen,
                left,
                line,
            } => self.walk(container, end, (seen, left), line),
            Event::Escaped {
                container,
                may_change,
                line,
            } => self.escape(container, may_change, line),
            Event::Blanked { container } => self.stop_following(container),
            Event::Copying { container } => self.note_original(container),
            Event::Copied { container } => self.face_as_the_original(container),
            Event::Located { container, address } => self.record_place(container, address),
            Event::Dropped { container } => self.discard(container),

            Event::Filled { place, entry, next } => self.fill(place, entry, next),
            Event::Linked { holder, next } => self.holders.link(holder, next),
            Event::Touched { holder, how } => self.touch(holder, how),
            Event::TouchedEmptySlot { index } => {
                self.move_and_note(Happening::TouchedEmptySlot(index));
            }
            Event::Vacated { holder } => self.vacate(holder),
            Event::Freed { holder } => self.free(holder),
            Event::DropBegan => self.nest(1),
            Event::DropEnded => self.nest(-1),

            Event::Locked { lock } => {
                self.locks_held += 1;
                self.peaks.locks += 1;
                self.note(Happening::Locked(lock));
            }
            Event::Unlocked { lock } => {
                self.locks_held = self.locks_held.saturating_sub(1);
                self.note(Happening::Unlocked(lock));
            }
            Event::Stuck { lock } => self.note(Happening::Stuck(lock)),
        }
    }

    /// The harness cannot tell a bare number that is an item from any other, but its tag can.
    fn calls_with_a_bare_item(&self, tag: Tag) -> bool {
        let has_the_tag = |call| self.rules.methods.tag(call) == Some(tag);
        self.rules.has_standard_containers() && self.trace.get(self.call).is_some_and(has_the_tag)
    }

    #[inline]
    fn begin_call(&mut self) {
        self.catch_up();
        if self.calls_with_a_bare_item(Tag::Put) {
            self.items.give();
        }
    }

    #[inline]
    fn end_call(&mut self, reply: Reply) {
        if self.calls_with_a_bare_item(Tag::Take) && reply != Reply::None {
            self.hand_back_a_bare_item();
        }
        let (outside, mut surplus) = (self.items.outside(), self.items.surplus());
        if self.rules.has_standard_containers() {
            surplus = self.settle_ends(surplus);
        }
        raise(&mut self.peaks.outside_at_rest, outside);
        raise(&mut self.peaks.surplus, surplus);
        self.note_the_end_of_a_call();

        let (moves, steps) = (mem::take(&mut self.moves), mem::take(&mut self.steps));
        self.moves_left = self.moves_left.and_then(|left| left.checked_sub(moves));
        self.events_left = EVENTS_PER_CALL + 16 * u64::from(self.items.held()).pow(2);
        if self.call == self.run.returns.len() {
            self.run.returns.push(Return {
                reply,
                moves,
                steps,
            });
        } else {
            self.early.push((
                self.call,
                Return {
                    reply,
                    moves,
                    steps,
                },
            ));
        }
        self.call += 1;
    }

    /// Puts in their places the calls that returned early, and those that only arrange threads.
    #[inline]
    fn catch_up(&mut self) {
        while let Some(next) = self.trace.get(self.run.returns.len()) {
            let early = self
                .early
                .iter()
                .find(|(call, _)| *call == self.run.returns.len());
            self.run.returns.push(match early {
                Some(&(_, returned)) => returned,
                None if next.is_scheduling() => Return {
                    reply: Reply::Nothing,
                    moves: 0,
                    steps: 0,
                },
                None => return,
            });
        }
    }

    fn switch_to(&mut self, call: usize) {
        self.interrupted.push((self.call, self.moves));
        let resumed = self.interrupted.iter().rposition(|&(own, _)| own == call);
        self.moves = resumed.map_or(0, |index| self.interrupted.remove(index).1);
        self.call = call;
    }

    fn close(&mut self) {
        self.keep_the_recording();
        self.run.peaks = Peaks {
            deepest_drop: self.peaks.deepest_drop,
            leaked: self.holders.live(),
            ..self.before_dropping.unwrap_or(self.peaks)
        };
    }

    #[inline]
    fn count_move(&mut self) {
        self.moves += 1;
        self.peaks.locked_moves += u64::from(self.locks_held > 0);
    }

    /// Notes how many containers of `kind` are `in_use`, and how many items are in none.
    #[inline]
    fn note_placement(&mut self, kind: Container, in_use: u32) {
        raise(&mut self.peaks.outside_in_flight, self.items.outside());
        raise(&mut self.peaks.in_use[kind as usize], in_use);
    }
}

#[inline]
fn raise(peak: &mut u32, level: u32) {
    *peak = level.max(*peak);
}
