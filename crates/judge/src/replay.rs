//! One trace, seen move by move in the answer's own containers.
//!
//! The judge never learns what an answer calls its containers. It gives each a *column* by the
//! part that it plays, so a stack that replaces another takes over its column.

use std::collections::{HashMap, VecDeque};

use kata_kit::wire::{Action, End, Event};

use crate::workload::fill_then_drain;
use crate::{Answer, Entry, Halt, Operation, Options, Rules, Run, Structure, Trace};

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
    /// A container was looked at.
    Read {
        /// Whether it held nothing.
        empty: bool,
    },
}

/// The entries in each column, from the bottom of a stack or the front of a queue.
#[derive(Clone, Debug)]
pub struct Board(pub Vec<VecDeque<Entry>>);

impl Board {
    /// Makes one call's change.
    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Pushed(column, End::Front, entry) => self.0[column].push_front(entry),
            Effect::Pushed(column, End::Back, entry) => self.0[column].push_back(entry),
            Effect::Popped(column, End::Front, _) => _ = self.0[column].pop_front(),
            Effect::Popped(column, End::Back, _) => _ = self.0[column].pop_back(),
            Effect::Discarded(column) => self.0[column].clear(),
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
        let first_column = match rules.from {
            Structure::Stack => first_column(answer.run_one(&fill_then_drain(4, 0), options)?),
            Structure::Queue => 0,
        };
        options.print = print;
        let run = answer.run_one(trace, options)?;

        let layout = Layout::of(&run.outcome.events, first_column);
        let kind = match (run.outcome.custody.stacks, run.outcome.custody.queues) {
            (0, 1..) => Structure::Queue,
            (1.., 0) => Structure::Stack,
            _ => rules.from,
        };
        let count = layout.board.0.len().max(rules.at_most.min(2) as usize);
        Ok(Self {
            trace: trace.to_vec(),
            run,
            columns: (0..count).map(|it| heading(rules, kind, it)).collect(),
            calls: layout.calls,
        })
    }

    /// The containers once `steps` operations have been performed.
    pub fn board(&self, steps: usize) -> Board {
        let mut board = Board(vec![VecDeque::new(); self.columns.len()]);
        for call in self.calls.iter().take_while(|call| call.step < steps) {
            board.apply(call.effect);
        }
        board
    }

    /// What the operation at index `step` did.
    pub fn effects(&self, step: usize) -> impl Iterator<Item = Effect> {
        let start = self.calls.partition_point(|call| call.step < step);
        let calls = self.calls[start..].iter();
        calls.map_while(move |call| (call.step == step).then_some(call.effect))
    }
}

fn heading(rules: &Rules, kind: Structure, column: usize) -> String {
    match (kind, column) {
        (Structure::Stack, INBOX) if rules.builds == Structure::Queue => "inbox".to_owned(),
        (Structure::Stack, OUTBOX) if rules.builds == Structure::Queue => "outbox".to_owned(),
        (Structure::Stack, _) => format!("stack {}", column + 1),
        (Structure::Queue, 0) if rules.at_most == 1 => "queue".to_owned(),
        (Structure::Queue, _) => format!("queue {}", column + 1),
    }
}

/// The column of the first stack that an answer uses, from a run of a few puts. That is the inbox
/// unless it ends with the oldest item on top, as when the first item goes straight to the outbox.
fn first_column(puts: Run) -> usize {
    let layout = Layout::of(&puts.outcome.events, INBOX);
    match layout.board.0.first().and_then(VecDeque::back) {
        Some(Entry::Item(1)) if layout.board.0.len() > 1 => OUTBOX,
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
            board: Board(Vec::new()),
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
        let entries = column.map(|column| &self.board.0[column]);
        let empty = entries.is_none_or(VecDeque::is_empty);
        Some(match event.action {
            Action::Push(end, entry) => {
                let column =
                    column.or_else(|| Some(self.claim(event.container?, preferred, entry)));
                Effect::Pushed(column?, end, entry)
            }
            Action::Pop(End::Front) => Effect::Popped(column?, End::Front, *entries?.front()?),
            Action::Pop(End::Back) => Effect::Popped(column?, End::Back, *entries?.back()?),
            Action::Read => Effect::Read { empty },
            Action::Discard => Effect::Discarded(column.filter(|_| !empty)?),
        })
    }

    /// Gives `container` an empty column. One that holds no items stays clear of the first two.
    fn claim(&mut self, container: u32, preferred: usize, first_entry: Entry) -> usize {
        let is_free = |&column: &usize| self.board.0.get(column).is_none_or(VecDeque::is_empty);
        let column = match first_entry {
            Entry::Other => (OUTBOX + 1..).find(is_free),
            _ => [preferred].into_iter().chain(0..).find(is_free),
        };
        let column = column.expect("columns do not run out");
        if column >= self.board.0.len() {
            self.board.0.resize(column + 1, VecDeque::new());
        }
        self.users.insert(column, container);
        column
    }
}
