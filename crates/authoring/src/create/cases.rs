//! Choosing a handful of traces that show every method at work.

use std::cmp::Reverse;
use std::collections::HashSet;

use kata_catalog::Kata;
use kata_judge::{Call, Method, Reply, Returns, Script};

use crate::spell;

/// Past this many cases, a method gets one only if no other case calls it.
const HANDFUL: usize = 4;

/// A case with more calls than this is hard to follow.
const READABLE: usize = 8;

pub(super) struct Case {
    pub(super) name: String,
    pub(super) trace: String,
}

/// Cases from the openings of `scripts`. Together they call every method that the scripts do.
pub(super) fn choose(kata: &Kata, scripts: &[Script]) -> Vec<Case> {
    let mut methods: Vec<_> = kata.rules.methods.own().collect();
    methods.sort_by_key(|method| method.returns == Returns::Nothing);
    let mut cases = Vec::from_iter(fresh_case(kata, scripts));
    let mut called = HashSet::new();
    for method in methods {
        let is_spare = cases.len() >= HANDFUL || method.returns == Returns::Nothing;
        if is_spare && called.contains(&method.number) {
            continue;
        }
        let openings = scripts.iter().flat_map(Opening::all);
        let showing = openings.filter(|opening| opening.shows(method));
        if let Some(best) = showing.min_by_key(|opening| Reverse(opening.merit(method, &called))) {
            called.extend(best.calls.iter().map(|call| call.method));
            cases.push(Case {
                name: format!("{} among other calls", method.name),
                trace: spell(kata, best.calls),
            });
        }
    }
    cases
}

/// The first reply of a new instance, if it gives one.
fn fresh_case(kata: &Kata, scripts: &[Script]) -> Option<Case> {
    let is_own = |opening: &Opening<'_>| opening.last().method != Call::NEW;
    let first_calls = scripts
        .iter()
        .filter_map(|script| Opening::all(script).find(is_own));
    let plainest = first_calls
        .filter(Opening::ends_with_a_reply)
        .min_by_key(|opening| {
            let arguments = opening.last().arguments();
            let distinct: HashSet<_> = arguments.iter().collect();
            (
                opening.last().method,
                Reverse(distinct.len()),
                arguments.to_vec(),
            )
        })?;
    Some(Case {
        name: format!(
            "{} on a new {}",
            kata.rules.name(plainest.last()),
            kata.type_name
        ),
        trace: spell(kata, plainest.calls),
    })
}

/// The start of a script.
struct Opening<'a> {
    calls: &'a [Call],
    replies: &'a [Reply],
}

impl<'a> Opening<'a> {
    fn all(script: &'a Script) -> impl Iterator<Item = Self> {
        (1..=script.trace.len()).map(|len| Self {
            calls: &script.trace[..len],
            replies: &script.replies[..len],
        })
    }

    fn last(&self) -> &'a Call {
        &self.calls[self.calls.len() - 1]
    }

    fn ends_with_a_reply(&self) -> bool {
        self.replies.last() != Some(&Reply::Nothing)
    }

    /// Whether it ends with the reply of `method`, or with any reply after a method that has none.
    fn shows(&self, method: &Method) -> bool {
        let is_of_it = |call: &Call| call.method == method.number;
        match method.returns {
            Returns::Nothing => self.calls.iter().any(is_of_it) && self.ends_with_a_reply(),
            _ => is_of_it(self.last()),
        }
    }

    /// Best is one that is readable, in which the replies of `method` vary, which has methods that
    /// have not been `called` yet, and which does not repeat itself.
    fn merit(&self, method: &Method, called: &HashSet<u8>) -> impl Ord + use<> {
        let pairs = self.calls.iter().zip(self.replies);
        let own = pairs.filter(|(call, _)| call.method == method.number);
        let replies: HashSet<_> = own.map(|(_, reply)| reply.to_string()).collect();
        let methods: HashSet<_> = self.calls.iter().map(|call| call.method).collect();
        let calls: HashSet<_> = self.calls.iter().collect();
        (
            Reverse(self.calls.len().max(READABLE)),
            replies.len().min(3),
            methods.difference(called).count(),
            methods.len().min(3),
            calls.len(),
            Reverse(self.calls.len()),
        )
    }
}
