//! Exploring the schedules of a few threads.
//!
//! A run reports each point at which another thread could have gone on. Every such alternative is
//! a new schedule, so they are explored outwards from the plainest, within a budget of
//! interruptions. Races and deadlocks need very few.

use std::collections::VecDeque;

use kata_protocol::Choice;

use super::Check;
use crate::{
    Argument, Call, Cost, Failure, Fault, Finding, Flaw, Halt, Judge, Mistake, Model, Moment,
    Observation, RaisedKind, Reply, Returns, Rules, Run, Script, Tag, Trace, Type, Value,
    parse_trace,
};

/// What is done alone, and then what each thread does. The queue is drained afterwards.
const SCENARIOS: &[&str] = &[
    "thread 1, PUT 1, thread 2, PUT 2",
    "PUT 1, thread 1, TAKE, thread 2, PUT 2",
    "PUT 1 2, thread 1, TAKE, thread 2, TAKE",
    "PUT 1 2, thread 1, TAKE, thread 2, TAKE, PUT 3",
    "PUT 1 2, thread 1, TAKE, thread 2, PUT 3, TAKE",
    "thread 1, PUT 1, thread 2, PUT 2, TAKE x2",
    "thread 1, PUT 1, TAKE, thread 2, PUT 2, TAKE",
    "PUT 1 2, TAKE, PUT 3, thread 1, TAKE, thread 2, TAKE",
    "PUT 1 2, TAKE, thread 1, TAKE x2, thread 2, PUT 3 4, TAKE",
    "PUT 1 2, thread 1, TAKE, thread 2, TAKE, thread 3, PUT 3",
];

/// Interrupting a thread as it takes a lock spends one of these. Just after it has freed one spends
/// two, since that can only expose state that is kept outside the locks.
const INTERRUPTIONS: u32 = 3;

/// An answer that takes very many locks has only its plainest schedules explored.
const MOST_SCHEDULES: usize = 1500;
const BATCH: usize = 64;

pub(super) struct Threads;

struct Schedule<'a> {
    scenario: &'a [Call],
    turns: Vec<Value>,
    interruptions: u32,
}

impl Check for Threads {
    fn add_to(&self, rules: &mut Rules) {
        for (name, tag) in [("thread", Tag::Thread), ("turn", Tag::Turn)] {
            let number = vec![Argument::new("thread", Type::Integer("i32"))];
            rules.methods.add(name, number, Returns::Nothing, Some(tag));
        }
    }

    /// The replies are right if the threads' calls, made one at a time in some order, would have
    /// given them.
    fn failure(&self, rules: &Rules, script: &Script, run: &Run) -> Option<Failure> {
        let trace = &script.trace;
        let start = trace.iter().position(Call::is_scheduling);
        let Some(start) = start.filter(|&start| run.returns.len() > start) else {
            return Failure::in_order(script, run);
        };
        let last_turn = trace.iter().rposition(|call| call.method == Call::TURN);
        let joined = last_turn.map_or(trace.len(), |index| index + 1);
        let failing = |len: usize, fault| Failure {
            moment: Moment::Performing(trace[..len].to_vec()),
            fault,
            expected: None,
        };
        if let Some(raised) = &run.raised {
            let len = (run.returns.len() + 1).clamp(joined, trace.len());
            return Some(failing(len, Fault::Raised(raised.clone())));
        }

        let calls: Vec<(Call, Reply)> = trace.iter().copied().zip(run.replies()).collect();
        let threads: Vec<_> = calls
            .get(start..joined)?
            .split(|(call, _)| call.is_scheduling())
            .collect();
        let mut model = Model::new(rules);
        let began_rightly = gives(&mut model, &calls[..start]);
        let has_no_order =
            |&len: &usize| !began_rightly || !can_give(&model, &threads, &calls[joined..len]);
        let len = (joined..=calls.len()).find(has_no_order)?;
        Some(failing(len, Fault::NoSerialOrder))
    }

    fn diagnose(&self, failure: &Failure) -> Option<Mistake> {
        if failure.has_raised(RaisedKind::Deadlock) {
            return Some(Mistake::DEADLOCK);
        }
        // Every call is right by itself, or the search would have stopped sooner.
        failure
            .trace()
            .iter()
            .any(Call::is_scheduling)
            .then_some(Mistake::RACY_TRANSFER)
    }

    fn conclude(&self, judge: &mut Judge, cost: Option<Cost>) -> Result<Finding, Halt> {
        let explored = match explore(judge, SCENARIOS)? {
            Ok(explored) => explored,
            Err(failure) => return judge.explain(failure),
        };

        // Any other kind of lock would have hidden the places where threads can switch.
        let run = judge.run(&judge.rules.fill_then_drain(4, 4))?;
        let moves = run.moves();
        Ok(match moves.saturating_sub(run.peaks.locked_moves) {
            0 => Finding::right(cost, Observation::Schedules(explored)),
            unlocked => Finding::Flawed(Flaw::Unlocked { unlocked, moves }),
        })
    }
}

/// How many schedules of `scenarios` were tried, or the first that fails.
pub(super) fn explore(
    judge: &mut Judge,
    scenarios: &[&str],
) -> Result<Result<usize, Failure>, Halt> {
    let rules = &judge.rules.clone();
    let [put, take] = [Tag::Put, Tag::Take].map(|tag| rules.name(&rules.methods.call(tag, 0)));
    let parse = |text: &&str| parse_trace(rules, &text.replace("PUT", put).replace("TAKE", take));
    let scenarios: Result<Vec<Trace>, _> = scenarios.iter().map(parse).collect();
    let scenarios = scenarios.expect("scenarios are valid");
    let mut waiting: VecDeque<_> = scenarios
        .iter()
        .map(|scenario| Schedule::plainest(scenario))
        .collect();
    let mut explored = 0;
    while !waiting.is_empty() && explored < MOST_SCHEDULES {
        let batch: Vec<_> = waiting.drain(..waiting.len().min(BATCH)).collect();
        let traces: Vec<Trace> = batch.iter().map(|schedule| schedule.trace(rules)).collect();
        let runs = judge.run_all(&traces)?;
        for ((schedule, script), run) in batch.iter().zip(judge.scripts(traces)?).zip(&runs) {
            if let Some(failure) = Threads.failure(rules, &script, run) {
                return Ok(Err(failure));
            }
            waiting.extend(schedule.alternatives(&run.choices));
        }
        explored += batch.len();
    }
    Ok(Ok(explored))
}

impl<'a> Schedule<'a> {
    fn plainest(scenario: &'a [Call]) -> Self {
        Self {
            scenario,
            turns: Vec::new(),
            interruptions: 0,
        }
    }

    fn trace(&self, rules: &Rules) -> Trace {
        // A turn marks the end of the threads, so there must be one.
        let turns = if self.turns.is_empty() {
            &[1]
        } else {
            &self.turns[..]
        };
        let puts = self
            .scenario
            .iter()
            .filter(|call| rules.methods.tag(call) == Some(Tag::Put));
        let mut trace = self.scenario.to_vec();
        trace.extend(turns.iter().map(|&thread| Call::new(Call::TURN, &[thread])));
        trace.extend(rules.fill_then_drain(0, puts.count() + 1));
        trace
    }

    /// The schedules that make the same `choices` past this one's turns, and then differ once.
    fn alternatives(&self, choices: &[Choice]) -> Vec<Self> {
        let mut alternatives = Vec::new();
        for (index, choice) in choices.iter().enumerate().skip(self.turns.len()) {
            let price = 1 + u32::from(choice.after_release);
            let interruptions = self.interruptions + if choice.interrupts { price } else { 0 };
            for &other in choice
                .others
                .iter()
                .filter(|_| interruptions <= INTERRUPTIONS)
            {
                let before = choices[..index].iter().map(|choice| choice.taken);
                alternatives.push(Self {
                    turns: before.chain([other]).collect(),
                    interruptions,
                    ..*self
                });
            }
        }
        alternatives
    }
}

/// Whether `model` gives these calls these replies.
fn gives(model: &mut Model<'_>, calls: &[(Call, Reply)]) -> bool {
    calls
        .iter()
        .all(|(call, reply)| model.perform(call) == *reply)
}

/// Whether some order of the threads' calls, followed by `after`, gets these replies from `model`.
fn can_give(model: &Model<'_>, threads: &[&[(Call, Reply)]], after: &[(Call, Reply)]) -> bool {
    if threads.iter().all(|calls| calls.is_empty()) {
        return gives(&mut model.clone(), after);
    }
    (0..threads.len()).any(|first| {
        let Some((call, rest)) = threads[first].split_at_checked(1) else {
            return false;
        };
        let (mut model, mut threads) = (model.clone(), threads.to_vec());
        threads[first] = rest;
        gives(&mut model, call) && can_give(&model, &threads, after)
    })
}
