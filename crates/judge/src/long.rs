//! The traces at scale, for what fixed capacities and narrow counters hide.

use crate::draft::Draft;
use crate::workload::fitted;
use crate::{Bound, Halt, Method, Oracle, Roles, Rules, Script, Tag, Trace, Value};

/// More than 16 bits can count.
pub(crate) const ITEMS: usize = 70_000;

/// Where a right answer is quadratic, it holds only this many at once.
const HELD_IF_QUADRATIC: usize = 1_100;

/// Everything is read whenever the number held is a multiple of this, where a counter may wrap.
const READ_EVERY: usize = 256;

/// Values start again at this prime, so that larger ones are left for an assignment's private traces.
const VALUES: usize = 9_973;

/// With no model, a long trace is only as long as the solution gets through in this many steps.
const SOLUTION_STEPS: u64 = 10_000_000;

/// Several arguments of a constructor may be multiplied together, so none is given more than this.
const LARGEST_OF_SEVERAL: usize = 1_000;

const CHURNED_CALLS: usize = 4_000;

/// Makes a trace of about this many calls, or a few less.
type Shape = fn(&Rules, Roles, usize) -> Trace;

impl Oracle {
    pub(crate) fn long(&mut self) -> Result<Vec<Script>, Halt> {
        let rules = &self.rules;
        if rules.model.is_some() {
            let is_wanted = rules.is_measured() && rules.judged_calls.is_none();
            let trace = is_wanted.then(|| rules.adapt(of_a_model(rules)));
            return self.scripts(Vec::from_iter(trace));
        }
        let mut shapes: Vec<(Shape, usize)> = vec![
            (churn, CHURNED_CALLS),
            (
                |rules, roles, calls| up_and_down(rules, roles, calls, 3),
                CHURNED_CALLS,
            ),
            (
                |rules, roles, calls| up_and_down(rules, roles, calls, VALUES),
                3 * ITEMS,
            ),
        ];
        shapes.extend(rules.judged_calls.map(|_| (to_the_brim as Shape, ITEMS)));
        let script = |(shape, calls)| self.longest(shape, calls);
        shapes.into_iter().map(script).collect()
    }

    fn longest(&mut self, shape: Shape, most_calls: usize) -> Result<Script, Halt> {
        let roles = self.roles()?;
        let mut calls = most_calls.min(self.rules.judged_calls.unwrap_or(usize::MAX));
        loop {
            let mut trace = shape(&self.rules, roles, calls);
            trace.truncate(calls);
            let script = self.scripts_within(vec![trace], SOLUTION_STEPS)?.remove(0);
            if script.steps < SOLUTION_STEPS * 9 / 10 || calls < READ_EVERY {
                return Ok(script);
            }
            calls = script.trace.len().min(calls) * 3 / 4;
        }
    }
}

pub(crate) fn most_held(rules: &Rules) -> usize {
    match (rules.model, rules.bound) {
        (Some(_), Some(Bound::Linear)) => HELD_IF_QUADRATIC,
        _ => ITEMS,
    }
}

/// A small instance that is used for long.
fn churn(rules: &Rules, _: Roles, calls: usize) -> Trace {
    let (mut draft, methods) = (
        Draft::sized(rules, 3, 0),
        Vec::from_iter(rules.methods.own()),
    );
    for _ in 0..calls {
        let method = draft.pick(&methods);
        draft.add_scattered(method, 8);
    }
    draft.trace
}

/// Fills with this many `values`, and drains.
fn up_and_down(rules: &Rules, roles: Roles, calls: usize, values: usize) -> Trace {
    let held = (calls * 9 / 20).min(ITEMS);
    // In a regular order, a few values would all be as common as each other.
    let mut dice = Draft::new(0);
    let mut draft = filled(rules, roles, held, |count| match values {
        VALUES => count % VALUES,
        few => 1 + dice.below(few),
    });
    let (tallies, mut others) = (roles.tallies.of(rules), roles.others(rules));
    if others.is_empty() {
        others = roles.fills.of(rules);
    }
    for count in 1..held {
        let method = draft.pick(&others);
        draft.add_scattered(method, held.min(values));
        if count.is_multiple_of(8) && !tallies.is_empty() {
            let method = draft.pick(&tallies);
            draft.add_scattered(method, held.min(values));
        }
    }
    draft.trace
}

/// Nearly every call is a fill, and with one value.
fn to_the_brim(rules: &Rules, roles: Roles, calls: usize) -> Trace {
    let methods: Vec<&Method> = rules.methods.own().collect();
    let mut draft = filled(rules, roles, calls, |_| 1);
    draft.trace.truncate(calls.saturating_sub(methods.len()));
    for method in methods {
        draft.add(method, 1, |_| 1);
    }
    draft.trace
}

fn filled(
    rules: &Rules,
    roles: Roles,
    held: usize,
    mut value: impl FnMut(usize) -> usize,
) -> Draft {
    let size = match rules.methods.tagged(Tag::New) {
        Some(new) if new.arguments.len() > 1 => held.min(LARGEST_OF_SEVERAL),
        _ => held,
    };
    let mut draft = Draft::sized(rules, size, 0);
    let (fills, tallies) = (roles.fills.of(rules), roles.tallies.of(rules));
    for count in 1..=held {
        // An argument may be an index, which stays below the constructor's.
        let (method, value) = (draft.pick(&fills), (value(count) % size.max(2)).max(1));
        draft.add(method, 1, |_| value as Value);
        for tally in tallies
            .iter()
            .filter(|_| count.is_multiple_of(READ_EVERY) || count == held)
        {
            draft.add(tally, 1, |_| value as Value);
        }
    }
    draft
}

/// Fills and drains, and passes the rest of the items through one at a time.
fn of_a_model(rules: &Rules) -> Trace {
    let held = most_held(rules);
    let put = rules.methods.of(&rules.methods.call(Tag::Put, 0));
    let put_number = |count: usize| fitted(put, (count % VALUES) as Value);
    let take = rules.methods.call(Tag::Take, 0);
    let reads = rules.each_read();
    let reads_at = |count: usize| match count % READ_EVERY {
        0 => &reads[..],
        _ => &[],
    };

    let mut trace = Trace::with_capacity(3 * ITEMS);
    for count in 1..=held {
        trace.push(put_number(count));
        trace.extend(reads_at(count));
    }
    trace.extend(&reads);
    // Some more arrive once it has begun to serve.
    let latecomers = held / 16;
    trace.push(take);
    trace.extend((0..=latecomers).map(put_number));
    for count in (0..held + latecomers).rev() {
        trace.push(take);
        trace.extend(reads_at(count));
    }
    for count in held + 1..=ITEMS {
        trace.push(put_number(count));
        trace.extend(reads_at(count));
        trace.push(take);
    }
    trace
}
