//! What each method is for. Tags say so for a model, and otherwise the solution's replies show it.

use crate::draft::Draft;
use crate::record::Part;
use crate::{Halt, Method, Oracle, Returns, Rules, Script, Tag, Trace, Value};

/// This many of the random traces show whether a method changes anything.
const SAMPLES: usize = 200;

/// Some of a kata's methods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MethodSet(pub(crate) u64);

impl MethodSet {
    pub(crate) fn has(self, method: &Method) -> bool {
        self.0 & (1 << method.number) != 0
    }

    pub(crate) fn of(self, rules: &Rules) -> Vec<&Method> {
        let methods = rules.methods.own();
        methods.filter(|method| self.has(method)).collect()
    }
}

impl<'a> FromIterator<&'a Method> for MethodSet {
    fn from_iter<I: IntoIterator<Item = &'a Method>>(methods: I) -> Self {
        let bits = methods.into_iter().map(|method| 1 << method.number);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

/// What a kata's methods are for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roles {
    /// Those that fill a new instance. There is at least one.
    pub(crate) fills: MethodSet,
    /// Those that leave it as it is. For a model, a look does not count, as it may pour.
    pub(crate) tallies: MethodSet,
}

impl Roles {
    /// The methods that change an instance, but do not fill a new one.
    pub(crate) fn others(self, rules: &Rules) -> Vec<&Method> {
        MethodSet(!self.fills.0 & !self.tallies.0).of(rules)
    }
}

impl Oracle {
    pub(crate) fn learn_roles(&mut self) -> Result<Roles, Halt> {
        let rules = self.rules.clone();
        let methods = rules.methods.own();
        if rules.model.is_some() {
            let puts = methods
                .clone()
                .filter(|method| method.tag == Some(Tag::Put));
            return Ok(Roles {
                fills: puts.collect(),
                tallies: methods.filter(|method| method.is_tally()).collect(),
            });
        }
        let samples = self.recorded(Part::Random)?.unpack();
        let (mut tallies, mut changing, mut fills) = (Vec::new(), Vec::new(), Vec::new());
        for method in methods.clone() {
            if self.only_reads(method, &samples[..SAMPLES.min(samples.len())])? {
                tallies.push(method);
            } else {
                changing.push(method);
                fills.extend(self.fills(method)?.then_some(method));
            }
        }
        let fills = [fills, changing].into_iter().find(|some| !some.is_empty());
        Ok(Roles {
            fills: MethodSet::from_iter(fills.unwrap_or(methods.collect())),
            tallies: MethodSet::from_iter(tallies),
        })
    }

    /// Whether leaving out every other call of `method` makes no difference to the rest.
    fn only_reads(&mut self, method: &Method, samples: &[Script]) -> Result<bool, Halt> {
        if method.returns == Returns::Nothing {
            return Ok(false);
        }
        let thin = |script: &Script| -> (Trace, Vec<_>) {
            let mut is_kept = true;
            let pairs = script.trace.iter().zip(&script.replies);
            let kept = pairs.filter(|(call, _)| {
                is_kept ^= call.method == method.number;
                is_kept || call.method != method.number
            });
            kept.map(|(call, reply)| (*call, *reply)).unzip()
        };
        let (traces, replies): (Vec<_>, Vec<_>) = samples.iter().map(thin).unzip();
        let scripts = self.scripts(traces)?;
        Ok(scripts.into_iter().map(|script| script.replies).eq(replies))
    }

    /// Whether some calls of `method` on a new instance make a difference to what follows.
    fn fills(&mut self, method: &Method) -> Result<bool, Halt> {
        const CALLS: usize = 8;
        let mut draft = Draft::sized(&self.rules, 4 * CALLS, 0);
        let start = draft.trace.len();
        for value in 1..=CALLS as Value {
            draft.add(method, 1, |_| value);
            draft.add_scattered(method, CALLS);
        }
        let middle = draft.trace.len();
        let methods: Vec<&Method> = self.rules.methods.own().collect();
        // Each method gets its turn before any that may undo the filling.
        let mut traces = Vec::new();
        for first in 0..methods.len() {
            draft.trace.truncate(middle);
            for method in methods.iter().cycle().skip(first).take(2 * methods.len()) {
                draft.add_scattered(method, CALLS);
            }
            traces.push([&draft.trace[..start], &draft.trace[middle..]].concat());
            traces.push(draft.trace.clone());
        }
        traces.push(draft.trace[..middle].to_vec());
        let mut scripts = self.scripts(traces)?;
        let filled = scripts.pop().map_or(0, |script| script.trace.len());
        let differs =
            |pair: &[Script]| pair[0].replies.get(start..) != pair[1].replies.get(filled..);
        Ok(filled > start && scripts.chunks(2).any(differs))
    }
}
