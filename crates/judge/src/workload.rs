//! The long traces. Each workload can be made at any size, so that its cost can be seen to grow.

use fastrand::Rng;

use crate::{Bound, Operation, Role, Rules, Trace, Value, model};

/// A pattern of use. Every one fills the answer to a given size and ends with it empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Workload {
    FillThenDrain,
    /// The same, to this many twentieths of the size.
    PartFill(usize),
    /// Fills, drains all but two, adds the size divided by this, and drains.
    Refill(usize),
    Alternating,
    Bursts,
    RepeatedValues,
}

impl Workload {
    pub(crate) const ALL: [Self; 4] = [
        Self::FillThenDrain,
        Self::Alternating,
        Self::Bursts,
        Self::RepeatedValues,
    ];

    /// The workloads for a kata. Work that is spread out may fall due only if the drain begins at
    /// the wrong point in its cycle, and doubling the size keeps to the same point. It may
    /// also be left over from when the answer was far fuller.
    pub(crate) fn all_for(rules: &Rules) -> Vec<Self> {
        let mut all = Self::ALL.to_vec();
        if rules.bound == Bound::WorstCase {
            all.extend((11..20).map(Self::PartFill));
            all.extend([8, 32].map(Self::Refill));
        }
        all
    }

    /// Completes the phrase "Measured while ...".
    pub(crate) fn describe(self, rules: &Rules) -> String {
        let (put, take) = (rules.name(Role::Put), rules.name(Role::Take));
        match self {
            Self::FillThenDrain => "filling up, then draining".to_owned(),
            Self::PartFill(part) => format!("filling to {}% of that, then draining", 5 * part),
            Self::Refill(_) => "filling up, nearly draining, then partly refilling".to_owned(),
            Self::Alternating => format!("filling up, then alternating {put} and {take}"),
            Self::Bursts => format!("{put} and {take} come in bursts"),
            Self::RepeatedValues => format!("{put} and {take} come at random, with equal values"),
        }
    }

    /// The workload's trace, in which `size` items or more are held at once, unless it is a part.
    pub(crate) fn trace(self, rules: &Rules, size: usize, seed: u64) -> Trace {
        let mut it = Builder {
            rules,
            reads: rules.roles(Role::is_read),
            rng: Rng::with_seed(seed),
            trace: Vec::new(),
            held: 0,
        };
        match self {
            Self::FillThenDrain => {
                return rules.adapt(model::fitted(rules, &fill_then_drain(size, size)));
            }
            Self::PartFill(part) => {
                return Self::FillThenDrain.trace(rules, size * part / 20, seed);
            }
            Self::Refill(divisor) => {
                let trace = bursts(&[size, size - 2, size / divisor, size / divisor + 2]);
                return rules.adapt(model::fitted(rules, &trace));
            }
            Self::Alternating => it.alternate(size),
            Self::Bursts => it.wander(size, size.div_ceil(4), 9_999),
            // Zero is among them because it equals `T::default()`.
            Self::RepeatedValues => it.wander(size, 2, 2),
        }
        rules.adapt(it.trace)
    }
}

/// Traces of at most `calls` operations that come as near as they can to every limit.
pub(crate) fn within(rules: &Rules, calls: usize, seed: u64) -> Vec<Trace> {
    let mut traces = Vec::new();
    for size in [calls / 10, calls / 5, calls / 3, calls / 2] {
        traces.extend(Workload::ALL.map(|workload| workload.trace(rules, size, seed)));
    }
    traces.push(bursts(&vec![1; calls]));
    for role in rules.roles(|_| true) {
        traces.push([fill_then_drain(calls - 1, 0), vec![role.operation(1)]].concat());
    }
    let cut = |trace: &Trace| model::fitted(rules, &trace[..calls.min(trace.len())]);
    traces.iter().map(cut).collect()
}

/// Puts the items `1..=puts`, and then takes `takes` of them.
pub(crate) fn fill_then_drain(puts: usize, takes: usize) -> Trace {
    bursts(&[puts, takes])
}

/// Runs of these lengths: of numbered puts, of takes, of puts again, and so on.
pub(crate) fn bursts(lengths: &[usize]) -> Trace {
    let mut puts = (1..).map(Operation::Put);
    let mut trace = Vec::new();
    for pair in lengths.chunks(2) {
        trace.extend(puts.by_ref().take(pair[0]));
        trace.extend(vec![Operation::Take; pair.get(1).map_or(0, |&it| it)]);
    }
    trace
}

struct Builder<'a> {
    rules: &'a Rules,
    reads: Vec<Role>,
    rng: Rng,
    trace: Trace,
    held: usize,
}

impl Builder<'_> {
    fn alternate(&mut self, size: usize) {
        for value in 1..=size {
            self.add(Role::Put, value as Value);
        }
        for value in size + 1..=size + size / 2 {
            for role in [Role::Put, Role::Take] {
                self.add(role, value as Value);
                self.maybe_read(2);
            }
        }
        while self.held > 0 {
            self.add(Role::Take, 0);
        }
        self.read_all();
    }

    fn read_all(&mut self) {
        for role in self
            .rules
            .roles(|role| role == Role::Take || role.is_read())
        {
            self.add(role, 0);
        }
    }

    /// Climbs to `size` and falls to nothing, in bursts of at most `longest` operations. After each
    /// burst comes a shorter one the other way.
    fn wander(&mut self, size: usize, longest: usize, largest_value: Value) {
        for (forward, back) in [(Role::Put, Role::Take), (Role::Take, Role::Put)] {
            let arrived = |held| {
                if forward == Role::Put {
                    held >= size
                } else {
                    held == 0
                }
            };
            loop {
                // `Rng::usize` gives other numbers on a 32-bit machine.
                let len = self.rng.u32(1..=longest as u32);
                self.burst(forward, len, largest_value);
                if arrived(self.held) {
                    break;
                }
                let len = self.rng.u32(0..=len.div_ceil(2));
                self.burst(back, len, largest_value);
            }
        }
        // A drained answer must work again, both before and after it has been read while empty.
        for _ in 0..2 {
            self.burst(Role::Put, 2, largest_value);
            self.burst(Role::Take, 2, largest_value);
            self.read_all();
        }
    }

    fn burst(&mut self, role: Role, len: u32, largest_value: Value) {
        for _ in 0..len {
            let value = self.rng.i32(0..=largest_value);
            self.add(role, value);
            self.maybe_read(4);
        }
    }

    fn maybe_read(&mut self, one_in: u32) {
        if !self.reads.is_empty() && self.rng.u32(..one_in) == 0 {
            let choice = self.rng.u32(..self.reads.len() as u32);
            self.add(self.reads[choice as usize], 0);
        }
    }

    /// Adds an operation, if the rules allow it here.
    fn add(&mut self, role: Role, value: Value) {
        if self.rules.allows(role, self.held) {
            self.trace.push(role.operation(self.rules.fit(value)));
            match role {
                Role::Put => self.held += 1,
                Role::Take => self.held = self.held.saturating_sub(1),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Model, testing};

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn a_workload_is_allowed_reaches_its_size_and_drains(
            seed: u64, size in 1..300_usize, reads_when_empty: bool,
        ) {
            let rules = Rules { reads_when_empty, ..testing::queue_rules() };
            for workload in Workload::ALL {
                let trace = workload.trace(&rules, size, seed);
                prop_assert_eq!(&model::allowed(&rules, trace.clone()), &trace);

                let (mut model, mut most) = (Model::new(&rules), 0);
                for operation in trace {
                    model.perform(operation);
                    most = most.max(model.items().len());
                }
                prop_assert!(most >= size && model.items().is_empty());
            }
        }
    }
}
