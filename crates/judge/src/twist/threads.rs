//! `shared-queue`: exploring the schedules of a few threads.
//!
//! A run reports each point at which another thread could have gone on. Every such alternative is
//! a new schedule, so they are explored outwards from the plainest, within a budget of
//! interruptions. Races and deadlocks need very few.

use std::collections::VecDeque;

use super::{Twist, right};
use crate::diagnosis::diagnose;
use crate::workload::fill_then_drain;
use crate::{
    Answer, Cost, Failure, Fault, Finding, Halt, Mistake, Model, Moment, Operation, Options, Reply,
    Role, Rules, Run, Trace, Value, parse_trace,
};

/// What is done alone, and then what each thread does. The queue is drained afterwards.
const SCENARIOS: &[&str] = &[
    "thread 1, enqueue 1, thread 2, enqueue 2",
    "enqueue 1, thread 1, dequeue, thread 2, enqueue 2",
    "enqueue 1 2, thread 1, dequeue, thread 2, dequeue",
    "enqueue 1 2, thread 1, dequeue, thread 2, dequeue, enqueue 3",
    "enqueue 1 2, thread 1, dequeue, thread 2, enqueue 3, dequeue",
    "thread 1, enqueue 1, thread 2, enqueue 2, dequeue x2",
    "thread 1, enqueue 1, dequeue, thread 2, enqueue 2, dequeue",
    "enqueue 1 2, dequeue, enqueue 3, thread 1, dequeue, thread 2, dequeue",
    "enqueue 1 2, dequeue, thread 1, dequeue x2, thread 2, enqueue 3 4, dequeue",
    "enqueue 1 2, thread 1, dequeue, thread 2, dequeue, thread 3, enqueue 3",
];

/// Interrupting a thread as it takes a lock spends one of these. Just after it has freed one spends
/// two, since that can only expose state that is kept outside the locks.
const INTERRUPTIONS: u32 = 3;

/// An answer that takes very many locks has only its plainest schedules explored.
const MOST_SCHEDULES: usize = 1500;
const BATCH: usize = 64;

pub(super) struct Threads;

struct Schedule<'a> {
    scenario: &'a [Operation],
    turns: Vec<Value>,
    interruptions: u32,
}

impl Twist for Threads {
    fn conclude(
        &self,
        rules: &Rules,
        answer: &mut dyn Answer,
        cost: Option<Cost>,
    ) -> Result<Finding, Halt> {
        let parse = |text: &&str| parse_trace(rules, text).expect("scenarios are valid");
        let scenarios: Vec<Trace> = SCENARIOS.iter().map(parse).collect();
        let mut waiting: VecDeque<_> = scenarios.iter().map(|it| Schedule::plainest(it)).collect();
        let mut explored = 0;
        while !waiting.is_empty() && explored < MOST_SCHEDULES {
            let batch: Vec<_> = waiting.drain(..waiting.len().min(BATCH)).collect();
            let traces: Vec<Trace> = batch.iter().map(Schedule::trace).collect();
            let runs = answer.run(&traces, Options::default())?;
            for ((schedule, trace), run) in batch.iter().zip(&traces).zip(&runs) {
                if let Some(failure) = failure(rules, trace, run) {
                    let diagnoses = diagnose(rules, answer, &failure)?;
                    return Ok(Finding::Wrong {
                        failure,
                        diagnoses,
                        breach: None,
                    });
                }
                waiting.extend(schedule.alternatives(run));
            }
            explored += batch.len();
        }

        // Any other kind of lock would have hidden the places where threads can switch.
        let run = answer.run_one(&fill_then_drain(4, 4), Options::default())?;
        let moves: u64 = run.steps.iter().map(|step| step.moves).sum();
        match moves.saturating_sub(run.outcome.custody.locked_moves.into()) {
            0 => right(
                cost,
                format!("{explored} schedules were explored, and all were right."),
            ),
            unlocked => {
                let note = format!(
                    "{unlocked} of {moves} moves were made outside any `Lock`. Threads are switched \
                     only at those, so no other kind of lock can be checked."
                );
                Ok(Finding::Flawed(Mistake::UNLOCKED_ACCESS, vec![note]))
            }
        }
    }
}

impl<'a> Schedule<'a> {
    fn plainest(scenario: &'a [Operation]) -> Self {
        Self {
            scenario,
            turns: Vec::new(),
            interruptions: 0,
        }
    }

    fn trace(&self) -> Trace {
        // A turn marks the end of the threads, so there must be one.
        let turns = if self.turns.is_empty() {
            &[1]
        } else {
            &self.turns[..]
        };
        let puts = self
            .scenario
            .iter()
            .filter(|&&it| Role::of(it) == Role::Put);
        let turns = turns.iter().map(|&thread| Operation::Turn(thread));
        let drain = vec![Operation::Take; puts.count() + 1];
        self.scenario
            .iter()
            .copied()
            .chain(turns)
            .chain(drain)
            .collect()
    }

    /// The schedules that follow `run` past this one's turns, and then differ from it once.
    fn alternatives(&self, run: &Run) -> Vec<Self> {
        let choices = &run.outcome.choices;
        let mut alternatives = Vec::new();
        for (index, choice) in choices.iter().enumerate().skip(self.turns.len()) {
            let price = 1 + u32::from(choice.after_release);
            let interruptions = self.interruptions + if choice.interrupts { price } else { 0 };
            for &other in choice
                .others
                .iter()
                .filter(|_| interruptions <= INTERRUPTIONS)
            {
                let turns = choices[..index]
                    .iter()
                    .map(|it| it.taken)
                    .chain([other])
                    .collect();
                alternatives.push(Self {
                    turns,
                    interruptions,
                    ..*self
                });
            }
        }
        alternatives
    }
}

pub(crate) fn are_in(trace: &[Operation]) -> bool {
    trace.iter().any(|it| matches!(it, Operation::Thread(_)))
}

/// What is wrong with a run of a trace that has threads. The replies are right if the threads'
/// operations, done one at a time in some order, would have given them.
pub(crate) fn failure(rules: &Rules, trace: &[Operation], run: &Run) -> Option<Failure> {
    let start = trace
        .iter()
        .position(|it| matches!(it, Operation::Thread(_)))?;
    let last_turn = trace
        .iter()
        .rposition(|it| matches!(it, Operation::Turn(_)));
    let joined = last_turn.map_or(trace.len(), |index| index + 1);
    let failing = |len: usize, fault| Failure {
        moment: Moment::Performing(trace[..len].to_vec()),
        fault,
    };
    if run.steps.len() < start {
        return Failure::of(rules, &trace[..start], run);
    }
    if let Some(panic) = &run.outcome.panic {
        let len = (run.steps.len() + 1).clamp(joined, trace.len());
        return Some(failing(len, Fault::Panicked(panic.clone())));
    }

    let calls: Vec<(Operation, Reply)> = trace.iter().copied().zip(run.replies()).collect();
    let threads = calls
        .get(start..joined)?
        .split(|(it, _)| !Role::of(*it).is_method());
    let threads: Vec<_> = threads.collect();
    let mut model = Model::new(rules);
    let began_rightly = calls[..start]
        .iter()
        .all(|&(it, reply)| model.perform(it) == reply);
    let is_tangled =
        |&len: &usize| !began_rightly || !can_give(&model, &threads, &calls[joined..len]);
    (joined..=calls.len())
        .find(is_tangled)
        .map(|len| failing(len, Fault::Tangled))
}

/// Whether some order of the threads' calls, followed by `after`, gets these replies from `model`.
fn can_give(
    model: &Model,
    threads: &[&[(Operation, Reply)]],
    after: &[(Operation, Reply)],
) -> bool {
    if threads.iter().all(|calls| calls.is_empty()) {
        let mut model = model.clone();
        return after.iter().all(|&(it, reply)| model.perform(it) == reply);
    }
    (0..threads.len()).any(|first| {
        let Some((&(operation, reply), rest)) = threads[first].split_first() else {
            return false;
        };
        let (mut model, mut threads) = (model.clone(), threads.to_vec());
        threads[first] = rest;
        model.perform(operation) == reply && can_give(&model, &threads, after)
    })
}
