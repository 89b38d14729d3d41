//! One trace, seen move by move in the answer's own containers.

use std::collections::VecDeque;
use std::mem;

use crate::answer::Options;
use crate::ledger::{INBOX, OUTBOX};
use crate::run::unless_halted;
use crate::{Call, Change, Container, Effect, End, Entry, Halt, Judge, Note, Run, Trace, Value};

/// A recorded run of a trace.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The trace.
    pub trace: Trace,
    /// What came of it.
    pub run: Run,
    /// How many columns its containers take.
    pub columns: usize,
    /// Whether the answer has just one standard container, and so no inbox or outbox.
    pub has_one_container: bool,
}

/// The answer's containers at one moment.
#[derive(Clone, Debug, Default)]
pub struct Board {
    /// The entries in each column, from the bottom of a stack or the front of a queue.
    pub columns: Vec<VecDeque<Entry>>,
    /// The index of the latest note, whose picture shows any holders.
    pub note: Option<usize>,
}

/// A part of one call that no other thread interrupted. Without threads, it is the whole.
#[derive(Clone, Copy, Debug)]
pub struct Stretch<'a> {
    /// The index of the call.
    pub call: usize,
    /// The changes that it made.
    pub changes: &'a [Change],
    /// Whether the call ends here.
    pub is_last: bool,
}

impl Board {
    /// Makes one change.
    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Pushed(column, End::Front, entry) => self.columns[column].push_front(entry),
            Effect::Pushed(column, End::Back, entry) => self.columns[column].push_back(entry),
            Effect::Popped(column, End::Front, _) => _ = self.columns[column].pop_front(),
            Effect::Popped(column, End::Back, _) => _ = self.columns[column].pop_back(),
            Effect::Discarded(column) => self.columns[column].clear(),
            Effect::Swapped => self.columns.swap(0, 1),
            Effect::Noted(note) => self.note = Some(note),
            Effect::Misused(..) | Effect::Read { .. } => {}
        }
    }

    /// Whether an item with this value is in any column.
    pub(crate) fn holds(&self, item: Value) -> bool {
        let mut entries = self.columns.iter().flatten();
        entries.any(|&entry| is_just(entry, item))
    }
}

impl Judge {
    /// Performs `trace` and records it. If `print` is set, the answer's printing is on for it.
    pub(crate) fn record(&mut self, trace: &[Call], print: bool) -> Result<Replay, Halt> {
        let first_column = self.first_column()?;
        let has_one_container = self.uses_one_standard_container()?;
        let mut replay = self.record_from(first_column, trace, print)?;
        replay.has_one_container = has_one_container && replay.run.recording.columns <= 1;
        Ok(replay)
    }

    /// Whether items are put and taken with no second container being filled or found empty.
    fn uses_one_standard_container(&mut self) -> Result<bool, Halt> {
        if !self.rules.has_standard_containers() || self.rules.model.is_none() {
            return Ok(false);
        }
        let replay = self.record_from(INBOX, &self.rules.fill_then_drain(4, 1), false);
        Ok(unless_halted(replay)?.is_some_and(|replay| {
            let mut take = replay.effects(4);
            replay.run.recording.columns == 1
                && !take.any(|effect| effect == Effect::Read { empty: true })
        }))
    }

    fn record_from(
        &mut self,
        first_column: usize,
        trace: &[Call],
        print: bool,
    ) -> Result<Replay, Halt> {
        let options = Options {
            record: Some(first_column),
            print,
            ..Options::default()
        };
        let run = self.run_with(trace, options)?;
        let containers = self
            .rules
            .containers
            .as_ref()
            .filter(|containers| containers.kind.has_ends());
        let expected = containers.map_or(0, |containers| containers.at_most.min(2));
        Ok(Replay {
            trace: trace.to_vec(),
            columns: run.recording.columns.max(expected as usize),
            has_one_container: false,
            run,
        })
    }

    /// The column of the first stack that the answer uses. That is the inbox unless, after a few
    /// puts, it has the oldest item on top, as when the first item goes straight to the outbox.
    fn first_column(&mut self) -> Result<usize, Halt> {
        let has_no_headings =
            (self.rules.containers.as_ref()).is_some_and(|containers| containers.columns.is_none());
        if self.rules.model.is_none()
            || self.rules.container() != Some(Container::Stack)
            || !has_no_headings
        {
            return Ok(INBOX);
        }
        let puts = self.record_from(INBOX, &self.rules.fill_then_drain(4, 0), false)?;
        let board = puts.board(usize::MAX);
        let has_the_oldest_on_top = (board.columns.get(INBOX))
            .and_then(VecDeque::back)
            .is_some_and(|&top| is_just(top, 1));
        Ok(if has_the_oldest_on_top && puts.run.recording.columns > 1 {
            OUTBOX
        } else {
            INBOX
        })
    }
}

/// Whether `entry` is the item with this value, and nothing more.
pub(crate) fn is_just(entry: Entry, value: Value) -> bool {
    entry.value() == Some(value) && !matches!(entry, Entry::Pair { .. })
}

impl Replay {
    /// Every use of a container, in order. Empty if there were too many to keep.
    pub fn changes(&self) -> &[Change] {
        &self.run.recording.changes
    }

    /// The note with this index.
    pub fn note(&self, index: usize) -> &Note {
        &self.run.recording.notes[index]
    }

    /// Whether items were seen in this kind of container.
    pub fn uses(&self, kind: Container) -> bool {
        self.run.peaks.in_use(kind) > 0
    }

    /// The containers once this many calls have been made.
    pub fn board(&self, calls: usize) -> Board {
        let mut board = Board {
            columns: vec![VecDeque::new(); self.columns],
            note: None,
        };
        for change in self
            .changes()
            .iter()
            .take_while(|change| change.call < calls)
        {
            board.apply(change.effect);
        }
        board
    }

    /// The two ends of each container once the call with this index has returned. Unlike a
    /// [`board`](Self::board), it is known even if there were too many changes to keep.
    pub fn outline(&self, call: usize) -> Option<Board> {
        let mut columns = self.run.recording.outlines.get(call)?.clone();
        columns.resize(self.columns, VecDeque::new());
        Some(Board {
            columns,
            note: None,
        })
    }

    /// The first `len` calls in the order that things happened. Those that only arrange threads
    /// are left out.
    pub fn stretches(&self, len: usize) -> Vec<Stretch<'_>> {
        let chunks = self.changes().chunk_by(|a, b| a.call == b.call);
        let mut stretches: Vec<_> = (chunks.filter(|changes| changes[0].call < len))
            .map(|changes| Stretch {
                call: changes[0].call,
                changes,
                is_last: false,
            })
            .collect();
        let mut has_ended = vec![false; len];
        for stretch in stretches.iter_mut().rev() {
            stretch.is_last = !mem::replace(&mut has_ended[stretch.call], true);
        }
        let begun = 0..len.min(self.run.returns.len() + 1);
        for call in begun.filter(|&call| !has_ended[call] && !self.trace[call].is_scheduling()) {
            let place = stretches.partition_point(|stretch| stretch.call < call);
            let (changes, is_last) = (&[][..], true);
            stretches.insert(
                place,
                Stretch {
                    call,
                    changes,
                    is_last,
                },
            );
        }
        stretches
    }

    /// The value of the item that `effect` moved, if it can be seen.
    pub fn item_moved(&self, effect: Effect) -> Option<Value> {
        match effect {
            Effect::Pushed(.., entry) | Effect::Popped(.., entry) => entry.value(),
            Effect::Noted(index) => self.note(index).happening.value(),
            Effect::Discarded(_) | Effect::Swapped | Effect::Misused(..) | Effect::Read { .. } => {
                None
            }
        }
    }

    /// What the call at this index did.
    pub fn effects(&self, call: usize) -> impl Iterator<Item = Effect> {
        let start = self.changes().partition_point(|change| change.call < call);
        let changes = self.changes()[start..].iter();
        changes.map_while(move |change| (change.call == call).then_some(change.effect))
    }
}
