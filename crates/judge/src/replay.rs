//! One trace, seen move by move in the answer's own containers.
//!
//! The judge never learns what an answer calls its containers. It gives each a *column* by the
//! part that it plays, so a stack that replaces another takes over its column.

use std::collections::{HashMap, VecDeque};

use kata_kit::wire::{Action, End, Event};

use crate::workload::fill_then_drain;
use crate::{Answer, Entry, Halt, Kind, Operation, Options, Rules, Run, Structure, Trace, Value};

pub(crate) const INBOX: usize = 0;
pub(crate) const OUTBOX: usize = 1;

/// A recorded run of a trace.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The trace.
    pub trace: Trace,
    /// What came of it.
    pub run: Run,
    /// A heading for each column.
    pub columns: Vec<String>,
    /// Every container call, in order.
    pub calls: Vec<Call>,
}

/// One container call.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The index of the operation that made it.
    pub step: usize,
    /// What it did.
    pub effect: Effect,
}

/// What a container call did, and in which column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// An entry went in.
    Pushed(usize, End, Entry),
    /// An entry came out.
    Popped(usize, End, Entry),
    /// The container was dropped with entries in it.
    Discarded(usize),
    /// Something happened to a cell or a lock, as the note with this index tells.
    Told(usize),
    /// A container was looked at.
    Read {
        /// Whether it held nothing.
        empty: bool,
    },
}

/// The answer's containers at one moment.
#[derive(Clone, Debug, Default)]
pub struct Board {
    /// The entries in each column, from the bottom of a stack or the front of a queue.
    pub columns: Vec<VecDeque<Entry>>,
    /// The latest note, whose picture shows any cells.
    pub note: Option<usize>,
}

/// A part of one operation that no other thread interrupted. Without threads, it is the whole.
#[derive(Clone, Copy, Debug)]
pub struct Stretch<'a> {
    /// The index of the operation.
    pub step: usize,
    /// The calls that it made.
    pub calls: &'a [Call],
    /// Whether the operation ends here.
    pub is_last: bool,
}

impl Board {
    /// Makes one call's change.
    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Pushed(column, End::Front, entry) => self.columns[column].push_front(entry),
            Effect::Pushed(column, End::Back, entry) => self.columns[column].push_back(entry),
            Effect::Popped(column, End::Front, _) => _ = self.columns[column].pop_front(),
            Effect::Popped(column, End::Back, _) => _ = self.columns[column].pop_back(),
            Effect::Discarded(column) => self.columns[column].clear(),
            Effect::Told(note) => self.note = Some(note),
            Effect::Read { .. } => {}
        }
    }
}

impl Replay {
    /// Performs `trace` and records it. If `print` is set, the answer's printing is on for it.
    pub fn record(
        rules: &Rules,
        answer: &mut dyn Answer,
        trace: &[Operation],
        print: bool,
    ) -> Result<Self, Halt> {
        let mut options = Options {
            record: true,
            ..Options::default()
        };
        let first_column = match (rules.from, &rules.columns) {
            (Kind::Stack, None) => first_column(answer.run_one(&fill_then_drain(4, 0), options)?),
            _ => 0,
        };
        options.print = print;
        let run = answer.run_one(trace, options)?;

        let layout = Layout::of(&run.outcome.events, first_column);
        let in_use = |kind: &Kind| run.outcome.custody.in_use[*kind as usize] > 0;
        let kind = [rules.from, Kind::Stack, Kind::Queue]
            .into_iter()
            .find(in_use);
        let kind = kind.unwrap_or(rules.from);
        let expected = if matches!(rules.from, Kind::Stack | Kind::Queue) {
            rules.at_most.min(2)
        } else {
            0
        };
        let count = layout.board.columns.len().max(expected as usize);
        Ok(Self {
            trace: trace.to_vec(),
            run,
            columns: (0..count).map(|it| heading(rules, kind, it)).collect(),
            calls: layout.calls,
        })
    }

    /// The containers once `steps` operations have been performed.
    pub fn board(&self, steps: usize) -> Board {
        let mut board = Board {
            columns: vec![VecDeque::new(); self.columns.len()],
            note: None,
        };
        for call in self.calls.iter().take_while(|call| call.step < steps) {
            board.apply(call.effect);
        }
        board
    }

    /// The first `len` operations in the order that things happened. Those that only arrange
    /// threads are left out.
    pub fn stretches(&self, len: usize) -> Vec<Stretch<'_>> {
        let chunks = self.calls.chunk_by(|a, b| a.step == b.step);
        let mut stretches: Vec<_> = (chunks.filter(|calls| calls[0].step < len))
            .map(|calls| Stretch {
                step: calls[0].step,
                calls,
                is_last: false,
            })
            .collect();
        let mut has_ended = vec![false; len];
        for stretch in stretches.iter_mut().rev() {
            stretch.is_last = !std::mem::replace(&mut has_ended[stretch.step], true);
        }
        for step in (0..len.min(self.run.steps.len() + 1)).filter(|&step| !has_ended[step]) {
            if !matches!(self.trace[step], Operation::Thread(_) | Operation::Turn(_)) {
                let place = stretches.partition_point(|it| it.step < step);
                stretches.insert(
                    place,
                    Stretch {
                        step,
                        calls: &[],
                        is_last: true,
                    },
                );
            }
        }
        stretches
    }

    /// The item that `effect` moved, if it can be seen.
    pub fn item_moved(&self, effect: Effect) -> Option<Value> {
        match effect {
            Effect::Pushed(.., entry) | Effect::Popped(.., entry) => entry.item(),
            Effect::Told(note) => self.run.outcome.notes[note].item,
            Effect::Discarded(_) | Effect::Read { .. } => None,
        }
    }

    /// What the operation at index `step` did.
    pub fn effects(&self, step: usize) -> impl Iterator<Item = Effect> {
        let start = self.calls.partition_point(|call| call.step < step);
        let calls = self.calls[start..].iter();
        calls.map_while(move |call| (call.step == step).then_some(call.effect))
    }
}

fn heading(rules: &Rules, kind: Kind, column: usize) -> String {
    let is_two_stack_queue =
        rules.builds == Structure::Queue && (rules.at_most == 2 || rules.leetcode.is_some());
    match (kind, column, &rules.columns) {
        (_, INBOX | OUTBOX, Some(names)) => names[column].clone(),
        (Kind::Queue, 0, _) if rules.at_most == 1 => "queue".to_owned(),
        (Kind::Queue, ..) => format!("queue {}", column + 1),
        (_, INBOX, _) if is_two_stack_queue => "inbox".to_owned(),
        (_, OUTBOX, _) if is_two_stack_queue => "outbox".to_owned(),
        _ => format!("stack {}", column + 1),
    }
}

/// The column of the first stack that an answer uses, from a run of a few puts. That is the inbox
/// unless it ends with the oldest item on top, as when the first item goes straight to the outbox.
fn first_column(puts: Run) -> usize {
    let layout = Layout::of(&puts.outcome.events, INBOX);
    match layout.board.columns.first().and_then(VecDeque::back) {
        Some(Entry::Item(1)) if layout.board.columns.len() > 1 => OUTBOX,
        _ => INBOX,
    }
}

/// Turns events, which number the containers, into calls, which place them.
struct Layout {
    board: Board,
    calls: Vec<Call>,
    /// The container that last used each column.
    users: HashMap<usize, u32>,
}

impl Layout {
    fn of(events: &[Event], first_column: usize) -> Self {
        let mut layout = Self {
            board: Board::default(),
            calls: Vec::with_capacity(events.len()),
            users: HashMap::new(),
        };
        let mut last_pop = None;
        for event in events {
            let step = event.step as usize;
            // An item that has just left one stack is bound for the other.
            let preferred = match last_pop {
                _ if layout.users.is_empty() => first_column,
                Some((INBOX, popped_in)) if popped_in == step => OUTBOX,
                _ => INBOX,
            };
            if let Some(effect) = layout.effect(event, preferred) {
                match effect {
                    Effect::Popped(column, ..) => last_pop = Some((column, step)),
                    Effect::Pushed(..) => last_pop = None,
                    _ => {}
                }
                layout.board.apply(effect);
                layout.calls.push(Call { step, effect });
            }
        }
        layout
    }

    fn effect(&mut self, event: &Event, preferred: usize) -> Option<Effect> {
        let mut users = self.users.iter();
        let column = users.find_map(|(&it, &user)| (Some(user) == event.container).then_some(it));
        let entries = column.map(|column| &self.board.columns[column]);
        let empty = entries.is_none_or(VecDeque::is_empty);
        Some(match event.action {
            Action::Push(end, entry) => {
                let column =
                    column.or_else(|| Some(self.claim(event.container?, preferred, entry)));
                Effect::Pushed(column?, end, entry)
            }
            Action::Pop(End::Front) => Effect::Popped(column?, End::Front, *entries?.front()?),
            Action::Pop(End::Back) => Effect::Popped(column?, End::Back, *entries?.back()?),
            Action::Told(note) => Effect::Told(note as usize),
            Action::Read => Effect::Read { empty },
            Action::Discard => Effect::Discarded(column.filter(|_| !empty)?),
        })
    }

    /// Gives `container` an empty column. One that holds no items stays clear of the first two.
    fn claim(&mut self, container: u32, preferred: usize, first_entry: Entry) -> usize {
        let is_free = |&column: &usize| {
            self.board
                .columns
                .get(column)
                .is_none_or(VecDeque::is_empty)
        };
        let column = match first_entry {
            Entry::Other => (OUTBOX + 1..).find(is_free),
            _ => [preferred].into_iter().chain(0..).find(is_free),
        };
        let column = column.expect("columns do not run out");
        if column >= self.board.columns.len() {
            self.board.columns.resize(column + 1, VecDeque::new());
        }
        self.users.insert(column, container);
        column
    }
}
