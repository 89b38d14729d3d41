//! The workloads among which an answer's costliest is looked for.
//!
//! A pattern fills to n, makes up to two other calls, and then repeats a cycle of one or two.

use crate::draft::{Draft, LONGEST_GAP};
use crate::roles::MethodSet;
use crate::{Call, Method, Roles, Rules, Tag, Trace, Value};

/// A kata with no model may have many methods, so only this many of its patterns are screened.
const MOST_PATTERNS: usize = 500;

/// A workload that a learner could type. Its methods are given by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// What is done n times first.
    pub fill: u8,
    /// Its arguments.
    pub values: Values,
    /// What is then done once.
    pub opening: [Option<u8>; 2],
    /// What is then done n times.
    pub cycle: [Option<u8>; 2],
    /// The arguments of those.
    pub later: Later,
}

/// The arguments that a pattern fills with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// Each is greater than the last.
    Rising,
    /// Each is less.
    Falling,
    /// The first is above all the others, which rise. That defeats a shortcut for a new high.
    UnderAPeak,
    /// The first is below all the others, which fall.
    OverATrough,
    /// They are all the same. So are times, where they may be.
    Equal,
    /// They are drawn from 1 to n.
    Scattered,
    /// They rise evenly, by this edge in every n calls. So a window of that width holds n.
    Spread(Value),
}

/// The arguments that it uses after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Later {
    /// They go on in the same way.
    Onward,
    /// They are drawn from 1 to n.
    Scattered,
    /// They do so every other time, and are 1 in between.
    Zigzag,
    /// They go on after a leap of this much, which is past every edge.
    Leaping(Value),
}

impl Values {
    pub(crate) const ALL: [Self; 4] = [Self::Rising, Self::Falling, Self::Equal, Self::Scattered];
}

impl Pattern {
    /// Every pattern for a kata, the simplest first.
    pub(crate) fn all_for(rules: &Rules, roles: Roles) -> Vec<Self> {
        let is_used = |method: &&Method| method.tag != Some(Tag::Pour);
        let methods: Vec<_> = rules.methods.own().filter(is_used).collect();
        let mut cycles: Vec<_> = methods
            .iter()
            .map(|only| [Some(only.number), None])
            .collect();
        for (index, first) in methods.iter().enumerate() {
            let pair = |second: &&Method| [Some(first.number), Some(second.number)];
            cycles.extend(methods[index + 1..].iter().map(pair));
        }

        let mut all = Vec::new();
        for fill in roles.fills.of(rules) {
            for beginning in Self::beginnings(rules, fill, &methods, roles.tallies) {
                all.extend(cycles.iter().map(|&cycle| Self { cycle, ..beginning }));
            }
        }
        if rules.model.is_none() {
            all.retain(|pattern| pattern.differs_from_a_simpler_one(rules));
            all.sort_by_key(|pattern| pattern.complexity());
            all.truncate(MOST_PATTERNS);
        }
        all
    }

    /// Each way to begin with `fill`, with no cycle yet.
    fn beginnings(
        rules: &Rules,
        fill: &Method,
        methods: &[&Method],
        tallies: MethodSet,
    ) -> Vec<Self> {
        let plain = Self {
            fill: fill.number,
            values: Values::Rising,
            opening: [None; 2],
            cycle: [None; 2],
            later: Later::Onward,
        };
        // One more of the fill would only be a larger n.
        let firsts = methods.iter().filter(|first| first.number != fill.number);
        let mut openings = vec![[None; 2]];
        openings.extend(firsts.clone().map(|first| [Some(first.number), None]));
        for first in firsts.filter(|first| !tallies.has(first)) {
            let seconds = methods.iter().filter(|second| !tallies.has(second));
            openings.extend(seconds.map(|second| [Some(first.number), Some(second.number)]));
        }
        let with_opening = |opening| Self { opening, ..plain };
        let mut all: Vec<_> = openings.into_iter().map(with_opening).collect();

        if rules.model.is_some() {
            let take = rules.methods.tagged(Tag::Take).map(|take| take.number);
            for values in [Values::Falling, Values::Equal] {
                all.extend([None, take].map(|first| Self {
                    values,
                    ..with_opening([first, None])
                }));
            }
            return all;
        }
        let leap = rules
            .edges
            .iter()
            .max()
            .map(|edge| Later::Leaping(edge.saturating_mul(10)));
        for values in Values::ALL {
            let laters = [Later::Onward, Later::Scattered].into_iter().chain(leap);
            let others = laters.map(|later| Self {
                values,
                later,
                ..plain
            });
            all.extend(others.filter(|&other| other != plain));
        }
        all.push(Self {
            later: Later::Zigzag,
            ..plain
        });
        all.extend(
            [Values::UnderAPeak, Values::OverATrough].map(|values| Self { values, ..plain }),
        );
        let spread = |&edge: &Value| Self {
            values: Values::Spread(edge.min(LONGEST_GAP)),
            ..plain
        };
        // Under a clock that must rise, a narrow window never holds many.
        let can_hold_many =
            |&&edge: &&Value| edge > 64 || (edge > 1 && fill.lets_the_clock_stand());
        let mut windows: Vec<_> = rules.edges.iter().filter(can_hold_many).collect();
        windows.sort_by_key(|&&edge| edge <= 64);
        all.extend(windows.into_iter().take(2).map(spread));
        all
    }

    fn differs_from_a_simpler_one(&self, rules: &Rules) -> bool {
        let arguments = |number| rules.methods.numbered(number).arguments.iter();
        let has_free = |number| arguments(number).any(|argument| argument.order.is_none());
        let mut cycle = self.cycle.into_iter().flatten();
        let stands_still = self.values == Values::Equal && self.crowds_the_clock(rules);
        let fills_anew = match self.values {
            Values::Rising => true,
            Values::Equal if stands_still => true,
            Values::Spread(_) => arguments(self.fill).len() > 0,
            Values::UnderAPeak | Values::OverATrough => {
                self.cycle[1].is_none() && has_free(self.fill)
            }
            _ => has_free(self.fill),
        };
        fills_anew
            && match self.later {
                Later::Onward => true,
                Later::Scattered => self.values != Values::Scattered && cycle.any(has_free),
                Later::Zigzag => self.cycle[1].is_none() && cycle.any(has_free),
                Later::Leaping(_) => {
                    (self.values == Values::Rising || stands_still)
                        && cycle.any(|number| arguments(number).len() > 0)
                }
            }
    }

    /// Whether its n calls come within a time that does not grow with n.
    pub(crate) fn crowds_the_clock(self, rules: &Rules) -> bool {
        let fill = rules.methods.numbered(self.fill);
        match self.values {
            Values::Equal => fill.lets_the_clock_stand(),
            values => matches!(values, Values::Spread(_)),
        }
    }

    pub(crate) fn complexity(self) -> usize {
        2 * self.opening.iter().flatten().count()
            + 2 * self.cycle.iter().flatten().count()
            + usize::from(self.values != Values::Rising)
            + usize::from(self.later != Later::Onward)
    }

    /// The same calls with each kind of arguments, beginning with these.
    pub(crate) fn with_any_arguments(self, rules: &Rules) -> Vec<Self> {
        let mut all = vec![self];
        for values in Values::ALL {
            let others = [Later::Onward, Later::Scattered].map(|later| Self {
                values,
                later,
                ..self
            });
            let is_new = |other: &Self| *other != self && other.differs_from_a_simpler_one(rules);
            all.extend(others.into_iter().filter(is_new));
        }
        all
    }

    /// Its trace at `size`. Some calls may not be allowed where they stand.
    pub(crate) fn trace(self, rules: &Rules, size: usize) -> Trace {
        let mut draft = Draft::sized(rules, size, 0);
        let mut count = 0;
        let mut add = |number, later, gap| {
            let method = rules.methods.numbered(number);
            if method.arguments.is_empty() {
                return draft.trace.push(Call::new(number, &[]));
            }
            let least_gap = Value::from(!method.lets_the_clock_stand());
            let before = count;
            count += gap;
            let value = match (self.values, later) {
                (_, Later::Zigzag) if count % 2 == 1 => 1,
                (Values::Spread(edge), _) => {
                    let at = |count: Value| 1 + count * edge / size as Value;
                    return draft.add(method, (at(count) - at(before)).max(least_gap), |_| {
                        at(count)
                    });
                }
                (Values::Scattered, _) | (_, Later::Scattered) => {
                    return draft.add_scattered(method, size);
                }
                (Values::UnderAPeak, _) if count == 1 => 4 * size as Value,
                (Values::OverATrough, _) if count == 1 => 1,
                (Values::OverATrough, _) => 4 * size as Value + 2 - count,
                (Values::Rising | Values::UnderAPeak, _) => count,
                (Values::Falling, _) => size as Value + 1 - count,
                (Values::Equal, _) if gap == 1 => return draft.add(method, least_gap, |_| 1),
                (Values::Equal, _) => 1,
            };
            draft.add(method, gap, |_| value);
        };
        (0..size).for_each(|_| add(self.fill, Later::Onward, 1));
        let mut gap = match self.later {
            Later::Leaping(leap) => leap.clamp(1, LONGEST_GAP),
            _ => 1,
        };
        let rest = [self.opening.to_vec(), self.cycle.repeat(size)].concat();
        for number in rest.into_iter().flatten() {
            add(number, self.later, gap);
            if !rules.methods.numbered(number).arguments.is_empty() {
                gap = 1;
            }
        }
        draft.trace
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{Oracle, Order, parse_trace, testing};

    fn has_trace(rules: &Rules, roles: Roles, typed: &str) -> bool {
        let typed = parse_trace(rules, typed).unwrap();
        let mut patterns = Pattern::all_for(rules, roles).into_iter();
        patterns.any(|pattern| pattern.trace(rules, 5) == typed)
    }

    #[test]
    fn a_pattern_is_the_trace_that_a_learner_would_type() {
        let rules = testing::queue_rules();
        let roles = Oracle::new(&rules, None, Default::default())
            .roles()
            .unwrap();
        assert!(has_trace(&rules, roles, "enqueue 1..5, dequeue, peek x5"));
    }

    #[rstest]
    #[case::leaps_past_the_edge(Order::Rising, "ping 1..5, ping 30005..30009")]
    #[case::stands_still(Order::NeverFalling, "ping 1 x10")]
    #[case::does_both(Order::NeverFalling, "ping 1 x5, ping 30001 x5")]
    fn a_clock(#[case] order: Order, #[case] typed: &str) {
        let rules = testing::rules_with_a_clock(order);
        let roles = Roles {
            fills: rules.methods.own().collect(),
            ..Roles::default()
        };
        assert!(has_trace(&rules, roles, typed));
    }
}
