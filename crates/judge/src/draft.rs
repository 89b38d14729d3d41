//! Writing a trace call by call, for methods that may take any arguments.

use fastrand::Rng;

use crate::{Argument, Call, Method, Order, Rules, Tag, Trace, Value};

/// Any number of these that a trace could have add up without overflow.
pub(crate) const LONGEST_GAP: Value = 1 << 40;

/// A trace that is being written. The oracle may yet refuse some of its calls.
pub(crate) struct Draft {
    pub(crate) trace: Trace,
    /// The latest value of the arguments that keep an order, such as times.
    pub(crate) clock: Option<Value>,
    rng: Rng,
}

impl Draft {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            trace: Trace::new(),
            clock: None,
            rng: Rng::with_seed(seed),
        }
    }

    /// A draft whose constructor is given `size`, or as near as it may be. With a model, that is
    /// left to [`Rules::adapt`].
    pub(crate) fn sized(rules: &Rules, size: usize, seed: u64) -> Self {
        let mut draft = Self::new(seed);
        if let (Some(new), None) = (rules.methods.tagged(Tag::New), rules.model) {
            draft.add(new, 0, |argument| argument.nearest(size as Value));
        }
        draft
    }

    /// Adds a call. An argument that keeps an order is `gap` past the last, and `value` gives the
    /// others, which are wrapped into their ranges.
    pub(crate) fn add(
        &mut self,
        method: &Method,
        gap: Value,
        mut value: impl FnMut(&Argument) -> Value,
    ) {
        let mut call = method.call_with(0);
        for (slot, argument) in call.arguments_mut().iter_mut().zip(&method.arguments) {
            *slot = match argument.order {
                Some(_) => *self.clock.insert(argument.after(self.clock, gap)),
                None => argument.fit(value(argument)),
            };
        }
        self.trace.push(call);
    }

    /// Adds a call whose arguments are drawn from `1..=size`. They are put in order, since two of
    /// them may be the ends of a range.
    pub(crate) fn add_scattered(&mut self, method: &Method, size: usize) {
        let draws = method.arguments.iter().map(|_| self.below(size) + 1);
        let mut values: Vec<usize> = draws.collect();
        values.sort_unstable_by(|a, b| b.cmp(a));
        self.add(method, 1, |_| values.pop().unwrap_or(1) as Value);
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        // `Rng::usize` gives other numbers on a 32-bit machine.
        self.rng.u32(..limit.max(1) as u32) as usize
    }
}

impl Method {
    /// Whether it takes a time that may be the same as the last.
    pub(crate) fn lets_the_clock_stand(&self) -> bool {
        let mut orders = self.arguments.iter().filter_map(|argument| argument.order);
        orders.clone().next().is_some() && orders.all(|order| order == Order::NeverFalling)
    }
}

impl Argument {
    /// The value `gap` past `clock`, or the plainest if this is the first.
    pub(crate) fn after(&self, clock: Option<Value>, gap: Value) -> Value {
        self.nearest(clock.map_or(1, |clock| clock.saturating_add(gap)))
    }

    pub(crate) fn nearest(&self, value: Value) -> Value {
        value.clamp(*self.range.start(), *self.range.end())
    }
}

impl Rules {
    /// The values in `call` that must keep an order, each with that order.
    pub(crate) fn ordered(&self, call: &Call) -> impl Iterator<Item = (Value, Order)> {
        let pairs = call
            .arguments()
            .iter()
            .zip(&self.methods.of(call).arguments);
        pairs.filter_map(|(&value, argument)| Some((value, argument.order?)))
    }

    /// Leaves out of `trace` the calls whose arguments are out of order.
    pub(crate) fn keep_order(&self, trace: &mut Trace) {
        let mut clock = None;
        trace.retain(|call| {
            let mut latest = clock;
            let is_in_order = self.ordered(call).all(|(value, order)| {
                let before = latest.replace(value);
                before < Some(value) || (before == Some(value) && order == Order::NeverFalling)
            });
            if is_in_order {
                clock = latest;
            }
            is_in_order
        });
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{parse_trace, testing};

    #[rstest]
    #[case(Order::Rising, "ping 3 4 9")]
    #[case(Order::NeverFalling, "ping 3 3 4 9")]
    fn calls_that_are_out_of_order_are_left_out(#[case] order: Order, #[case] kept: &str) {
        let rules = testing::rules_with_a_clock(order);
        let mut trace = parse_trace(&rules, "ping 3 3 2 4 1 9").unwrap();
        rules.keep_order(&mut trace);
        assert_eq!(trace, parse_trace(&rules, kept).unwrap());
    }
}
