//! The long traces. Each workload can be made at any size, so that its cost can be seen to grow.

use fastrand::Rng;

use crate::draft::Draft;
use crate::{Bound, Call, Halt, Method, Model, Oracle, Pattern, Roles, Rules, Tag, Trace, Value};

/// More than 8 bits can count.
const REPETITIONS: usize = 260;

/// A pattern of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Fills to the size, and drains.
    FillThenDrain,
    /// The same, to this many twentieths of the size.
    PartFill(usize),
    /// Fills, drains all but two, adds the size divided by this, and drains.
    Refill(usize),
    /// Fills, puts and takes in turn, and drains.
    Alternating,
    /// Climbs to the size and falls again, in bursts.
    Bursts,
    /// The same in short steps, with equal values.
    RepeatedValues,
    /// Fills, and then calls any method at random. It is for a kata with no model.
    Mixed(Roles),
    /// One that the search has found.
    Pattern(Pattern),
    /// Uses one version again and again. A named check makes its traces.
    Reuse,
    /// Puts and takes whole batches. So does one for this.
    Batches,
}

impl Oracle {
    /// The workloads that every answer meets. Work that is spread out may fall due only if the
    /// drain begins at the wrong point in its cycle, and doubling the size keeps to the same point.
    /// It may also be left over from when the answer was far fuller.
    pub(crate) fn workloads(&mut self) -> Result<Vec<Workload>, Halt> {
        if !self.rules.is_measured() {
            return Ok(Vec::new());
        } else if self.rules.model.is_none() {
            return Ok(vec![Workload::Mixed(self.roles()?)]);
        }
        let mut all = Workload::ALL.to_vec();
        if self.rules.bound == Some(Bound::WorstCase) {
            all.extend((11..20).map(Workload::PartFill));
            all.extend([8, 32].map(Workload::Refill));
        }
        Ok(all)
    }
}

impl Workload {
    pub(crate) const ALL: [Self; 4] = [
        Self::FillThenDrain,
        Self::Alternating,
        Self::Bursts,
        Self::RepeatedValues,
    ];

    /// Whether [`trace`](Self::trace) gives it. The others are a named check's own.
    pub fn can_be_traced(self) -> bool {
        !matches!(self, Self::Reuse | Self::Batches)
    }

    /// Whether its shape differs from one size to the next, so that its cost wavers.
    pub(crate) fn is_random(self) -> bool {
        matches!(
            self,
            Self::Alternating | Self::Bursts | Self::RepeatedValues | Self::Mixed(_)
        )
    }

    /// The workload's trace, in which `size` items or more are held at once, unless it is a part.
    pub fn trace(self, rules: &Rules, size: usize, seed: u64) -> Trace {
        let reads = rules.methods.own().filter(|method| method.is_read());
        let mut builder = Builder {
            rules,
            reads: reads.filter_map(|method| method.tag).collect(),
            rng: Rng::with_seed(seed),
            trace: Vec::new(),
            held: 0,
        };
        rules.adapt(match self {
            Self::FillThenDrain | Self::Reuse | Self::Batches => rules.fill_then_drain(size, size),
            Self::PartFill(part) => rules.fill_then_drain(size * part / 20, size * part / 20),
            Self::Refill(divisor) => {
                rules.bursts(&[size, size - 2, size / divisor, size / divisor + 2])
            }
            Self::Mixed(roles) => return mixed(rules, roles, size, seed),
            Self::Pattern(pattern) if rules.model.is_none() => return pattern.trace(rules, size),
            Self::Pattern(pattern) if rules.reads_when_empty => pattern.trace(rules, size),
            Self::Pattern(pattern) => Model::script(rules, pattern.trace(rules, size)).trace,
            Self::Alternating => builder.alternate(size),
            Self::Bursts => builder.wander(size, size.div_ceil(4), 9_999),
            // Zero is among them because it equals `T::default()`.
            Self::RepeatedValues => builder.wander(size, 2, 2),
        })
    }
}

fn mixed(rules: &Rules, roles: Roles, size: usize, seed: u64) -> Trace {
    let mut draft = Draft::sized(rules, size, seed);
    let (fills, all) = (roles.fills.of(rules), Vec::from_iter(rules.methods.own()));
    for count in 0..2 * size {
        let method = draft.pick(if count < size { &fills } else { &all });
        draft.add_scattered(method, size - 1);
    }
    draft.trace
}

/// If the kata judges only so many calls: traces of that many that come near to every limit.
pub(crate) fn within_the_judged_calls(rules: &Rules, seed: u64) -> Vec<Trace> {
    let Some(calls) = rules.judged_calls.filter(|_| rules.model.is_some()) else {
        return Vec::new();
    };
    let mut traces = Vec::new();
    for size in [calls / 10, calls / 5, calls / 3, calls / 2] {
        traces.extend(Workload::ALL.map(|workload| workload.trace(rules, size.max(1), seed)));
    }
    traces.push(rules.bursts(&vec![1; calls]));
    for method in rules.methods.own() {
        traces.push([rules.fill_then_drain(calls - 1, 0), vec![fitted(method, 1)]].concat());
    }
    traces.iter_mut().for_each(|trace| trace.truncate(calls));
    traces
}

/// Traces that do one thing many times over, which is when a small counter of it runs out.
pub(crate) fn repetitions(rules: &Rules) -> Vec<Trace> {
    let times = rules.judged_calls.map_or(REPETITIONS, |calls| calls / 3);
    let put = rules.methods.of(&rules.methods.call(Tag::Put, 0));
    let mut serve = rules.each_read();
    serve.push(rules.methods.call(Tag::Take, 0));

    let mut traces = Vec::new();
    for &call in &serve {
        // A counter may start again, so the use that follows comes after runs of several lengths.
        let after_runs = (0..times.isqrt())
            .chain([times])
            .map(|len| [vec![call; len], vec![fitted(put, 2), call], serve.clone()].concat());
        traces.push(after_runs.flatten().collect());
    }
    traces.push(
        [
            vec![fitted(put, 1); times],
            vec![fitted(put, 2)],
            serve.repeat(times + 1),
        ]
        .concat(),
    );
    for trace in &mut traces {
        trace.truncate(rules.judged_calls.unwrap_or(usize::MAX));
    }
    traces.into_iter().map(|trace| rules.adapt(trace)).collect()
}

/// A call of `method` whose argument, if it has one, is as near to `value` as it may be.
pub(crate) fn fitted(method: &Method, value: Value) -> Call {
    method.call_with(
        method
            .arguments
            .first()
            .map_or(0, |argument| argument.fit(value)),
    )
}

impl Rules {
    /// One call of each method that should leave the items as they are.
    pub(crate) fn each_read(&self) -> Trace {
        let reads = self.methods.own().filter(|method| method.is_read());
        reads.map(|method| method.call_with(0)).collect()
    }

    /// Puts the items `1..=puts`, and then takes `takes` of them. There must be a model.
    pub(crate) fn fill_then_drain(&self, puts: usize, takes: usize) -> Trace {
        self.bursts(&[puts, takes])
    }

    /// Runs of these lengths: of numbered puts, of takes, of puts again, and so on.
    pub(crate) fn bursts(&self, lengths: &[usize]) -> Trace {
        let put = self.methods.of(&self.methods.call(Tag::Put, 0));
        let mut puts = (1..).map(|value| fitted(put, value));
        let mut trace = Vec::with_capacity(lengths.iter().sum());
        for pair in lengths.chunks(2) {
            trace.extend(puts.by_ref().take(pair[0]));
            trace.resize(
                trace.len() + pair.get(1).unwrap_or(&0),
                self.methods.call(Tag::Take, 0),
            );
        }
        trace
    }
}

struct Builder<'a> {
    rules: &'a Rules,
    reads: Vec<Tag>,
    rng: Rng,
    trace: Trace,
    held: usize,
}

impl Builder<'_> {
    fn alternate(&mut self, size: usize) -> Trace {
        for value in 1..=size {
            self.add(Tag::Put, value as Value);
        }
        for value in size + 1..=size + size / 2 {
            for tag in [Tag::Put, Tag::Take] {
                self.add(tag, value as Value);
                self.maybe_read(2);
            }
        }
        while self.held > 0 {
            self.add(Tag::Take, 0);
        }
        self.read_all();
        std::mem::take(&mut self.trace)
    }

    fn read_all(&mut self) {
        for tag in [vec![Tag::Take], self.reads.clone()].concat() {
            self.add(tag, 0);
        }
    }

    /// Climbs to `size` and falls to nothing, in bursts of at most `longest` operations. After each
    /// burst comes a shorter one the other way.
    fn wander(&mut self, size: usize, longest: usize, largest_value: i32) -> Trace {
        for (forward, back) in [(Tag::Put, Tag::Take), (Tag::Take, Tag::Put)] {
            let arrived = |held| {
                if forward == Tag::Put {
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
            self.burst(Tag::Put, 2, largest_value);
            self.burst(Tag::Take, 2, largest_value);
            self.read_all();
        }
        std::mem::take(&mut self.trace)
    }

    fn burst(&mut self, tag: Tag, len: u32, largest_value: i32) {
        for _ in 0..len {
            let value = self.rng.i32(0..=largest_value);
            self.add(tag, value.into());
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
    fn add(&mut self, tag: Tag, value: Value) {
        let needs_an_item = matches!(tag, Tag::Take | Tag::Look) && !self.rules.reads_when_empty;
        if self.held > 0 || !needs_an_item {
            let method = self.rules.methods.of(&self.rules.methods.call(tag, 0));
            self.trace.push(fitted(method, value));
            match tag {
                Tag::Put => self.held += 1,
                Tag::Take => self.held = self.held.saturating_sub(1),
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
                prop_assert_eq!(&Model::script(&rules, trace.clone()).trace, &trace);

                let (mut model, mut most) = (Model::new(&rules), 0);
                for call in trace {
                    model.perform(&call);
                    most = most.max(model.items().len());
                }
                prop_assert!(most >= size && model.items().is_empty());
            }
        }
    }
}
