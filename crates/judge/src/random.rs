//! Traces of middling length, with the values that the short ones lack, for a kata with no model.

use fastrand::Rng;

use crate::draft::{Draft, LONGEST_GAP};
use crate::{Argument, Method, Rules, Tag, Trace, Value};

const TRACES: usize = 400;

/// How far from zero an argument goes, unless it has a range of its own.
const MODERATE: Value = 1_000;

/// Where one trace's values come from. It has only a few, so that they meet again.
#[derive(Clone, Copy)]
enum Pool {
    /// This many, from 1.
    Plain(usize),
    AroundZero,
    /// Some that are drawn with this seed.
    Scattered(u64),
    /// The ends of the range, and a few plain ones.
    Extreme,
    /// Those beside one of the kata's edges, and a few plain ones.
    Beside(Value),
}

/// The shortest come first. Each favours some of the methods.
pub(crate) fn traces(rules: &Rules, seed: u64) -> Vec<Trace> {
    let methods: Vec<&Method> = rules.methods.own().collect();
    if rules.model.is_some() || methods.is_empty() {
        return Vec::new();
    }
    let mut seeds = Rng::with_seed(seed);
    let trace = |number: usize| {
        let len = (8 + number / 4).min(rules.judged_calls.unwrap_or(usize::MAX));
        trace(rules, &methods, len, seeds.u64(..))
    };
    (0..TRACES).map(trace).collect()
}

fn trace(rules: &Rules, methods: &[&Method], len: usize, seed: u64) -> Trace {
    let mut draft = Draft::new(seed);
    let plain = Pool::Plain(2 + draft.below(12));
    let edge = (!rules.edges.is_empty()).then(|| Pool::Beside(draft.pick(&rules.edges)));
    let others = [Pool::AroundZero, Pool::Scattered(seed), Pool::Extreme];
    let pool = draft.pick(&[&[plain; 3], &others[..], edge.as_slice(), edge.as_slice()].concat());
    let mut values = Rng::with_seed(!seed);
    let mut draw = |choices: Vec<Value>| choices[values.u32(..choices.len() as u32) as usize];

    if let Some(new) = rules.methods.tagged(Tag::New) {
        // Most faults need a capacity that is soon reached.
        let is_odd = matches!(pool, Pool::Extreme | Pool::Beside(_)) && draft.below(4) == 0;
        let pool = if is_odd {
            pool
        } else {
            Pool::Plain(1 + draft.below(9))
        };
        draft.add(new, 0, |argument| {
            let mut choices = pool.values(argument);
            choices.retain(|&value| value > 0 || argument.has_own_range || argument.is_flag());
            draw(if choices.is_empty() { vec![1] } else { choices })
        });
    }
    let gaps = gaps(pool, edge);
    let mut arguments = methods.iter().flat_map(|method| &method.arguments);
    let clock = arguments.find(|argument| argument.order.is_some() && argument.has_own_range);
    if let (Some(clock), Pool::Extreme) = (clock, pool) {
        // It runs into the end of its range.
        let usual_gap = gaps.iter().sum::<Value>() / gaps.len() as Value;
        draft.clock = Some((clock.range.end()).saturating_sub(usual_gap * len as Value));
    }

    let mut weighted = methods.to_vec();
    weighted.extend(methods.iter().map(|_| draft.pick(methods)));
    for _ in 0..len {
        let (method, gap) = (draft.pick(&weighted), draft.pick(&gaps));
        draft.add(method, gap, |argument| draw(pool.values(argument)));
    }
    draft.trace
}

/// The gaps between arguments that keep an order. Some add up to the `edge`.
fn gaps(pool: Pool, edge: Option<Pool>) -> Vec<Value> {
    match (pool, edge) {
        (Pool::Plain(count), _) => (0..=count as Value).collect(),
        (_, Some(Pool::Beside(edge))) => {
            let edge = edge.clamp(1, LONGEST_GAP);
            vec![
                0,
                1,
                1,
                1,
                edge / 10,
                edge / 3,
                edge / 2,
                edge - 1,
                edge,
                edge + 1,
            ]
        }
        _ => vec![0, 1, 2, 10, 100, MODERATE],
    }
}

impl Pool {
    fn values(self, argument: &Argument) -> Vec<Value> {
        let (first, last) = match argument.has_own_range {
            true => (*argument.range.start(), *argument.range.end()),
            false => (argument.nearest(-MODERATE), argument.nearest(MODERATE)),
        };
        let values = match self {
            Self::Plain(count) => argument.plainest(count).collect(),
            Self::AroundZero => (-3..=3).collect(),
            Self::Scattered(seed) => {
                let mut rng = Rng::with_seed(seed);
                (0..8).map(|_| rng.i64(first..=last)).collect()
            }
            Self::Extreme => {
                let inside = [first.saturating_add(1), last.saturating_sub(1)];
                [[first, last], inside, [-1, 0], [1, 2]].concat()
            }
            Self::Beside(edge) => {
                vec![
                    1,
                    2,
                    edge.saturating_sub(1),
                    edge,
                    edge.saturating_add(1),
                    edge.saturating_add(2),
                ]
            }
        };
        let values = values.into_iter();
        values.map(|value| argument.nearest(value)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Order, testing};

    #[test]
    fn a_clock_meets_the_edge_and_the_end_of_its_range() {
        let rules = testing::rules_with_a_clock(Order::Rising);
        let traces = traces(&rules, 0);
        let pairs = traces.iter().flat_map(|trace| trace.windows(2));
        let times: Vec<_> = pairs
            .map(|pair| {
                (
                    pair[1].argument(0),
                    pair[1].argument(0) - pair[0].argument(0),
                )
            })
            .collect();

        assert!(times.iter().any(|&(time, _)| time == 1_000_000_000));
        for wanted in [2_999, 3_000, 3_001] {
            assert!(times.iter().any(|&(_, gap)| gap == wanted));
        }
    }
}
