//! The search for an answer's costliest workload. Every pattern is screened at two small sizes, and
//! those whose cost grows most are followed.

use std::cmp::Reverse;
use std::mem;
use std::ops::ControlFlow;

use crate::answer::Options;
use crate::measure::Measured;
use crate::record::Part;
use crate::run::unless_halted;
use crate::skim::Summary;
use crate::{Bound, Halt, Judge, Pattern, Roles, Rules, Trace, Workload};

/// A pattern is followed if its cost grows by this much from the one size to the other,
const SUSPECT: f64 = 1.02;
/// and if it is among this many that grow most.
const MOST_FOLLOWED: usize = 3;
/// With no model, more are. Hashing makes the figures waver, and the solution may grow too.
const MOST_FOLLOWED_WITH_NO_MODEL: usize = 8;

/// Once a pattern has grown by this much, no later one is screened. The simplest come first.
const PLAINLY_GROWING: f64 = 2.5;

impl Judge {
    /// Screens every pattern, and measures those that seem to grow. `None` if none does.
    pub(crate) fn measure_the_costliest_patterns(&mut self) -> Result<Option<Measured>, Halt> {
        // A halt here is for the other checks to report, where it can be placed in a trace.
        let suspects = unless_halted(self.screen())?.unwrap_or_default();
        (!suspects.is_empty())
            .then(|| self.follow(&suspects, 0))
            .transpose()
    }

    fn screen(&mut self) -> Result<Vec<Workload>, Halt> {
        let scripts = self.affordable(Part::Screening)?;
        let (roles, rules) = (self.oracle.roles()?, &self.rules);
        let (patterns, sizes) = (Pattern::all_for(rules, roles), sizes(rules));

        let (mut smaller, mut suspects) = (Summary::default(), Vec::new());
        let mut visit = |index: usize, larger| {
            let pair = [mem::replace(&mut smaller, larger), larger];
            let growth = growth(rules, pair, sizes);
            if index.is_multiple_of(2) || growth < SUSPECT {
                return ControlFlow::Continue(());
            }
            suspects.push((growth, patterns[index / 2]));
            // The solution may grow as much, and growth may end at an edge.
            let may_be_cleared = rules.bound == Some(Bound::Solution) || !rules.edges.is_empty();
            if growth < PLAINLY_GROWING || may_be_cleared {
                return ControlFlow::Continue(());
            }
            suspects.drain(..suspects.len() - 1);
            ControlFlow::Break(())
        };
        (self.answer).skim(rules, &scripts, Options::summed(), &mut visit)?;

        // Of two that grow about as much, the simpler stays first.
        suspects.sort_by_key(|&(growth, _)| Reverse((growth.ln() * 20.0) as i64));
        let costliest = suspects.into_iter().map(|(_, pattern)| pattern);
        let followed = match rules.model {
            Some(_) => costliest.take(MOST_FOLLOWED).collect(),
            None => varied(rules, costliest.collect()),
        };
        Ok(followed.into_iter().map(Workload::Pattern).collect())
    }
}

/// The costliest of `suspects`, with each method that is suspect by itself among them.
///
/// At the sizes screened, a window may only be filling up. So a pattern that keeps it from ever
/// doing that comes first, and is followed beside any other with the same cycle.
fn varied(rules: &Rules, suspects: Vec<Pattern>) -> Vec<Pattern> {
    let kind = |pattern: &Pattern| (pattern.cycle, pattern.crowds_the_clock(rules));
    let singles = suspects.iter().filter(|suspect| suspect.cycle[1].is_none());
    let crowded = (singles.clone()).filter(|suspect| suspect.crowds_the_clock(rules));
    let in_order = suspects.iter().take(2).chain(crowded).chain(singles);
    let mut chosen: Vec<Pattern> = Vec::new();
    for suspect in in_order.chain(&suspects) {
        if chosen.iter().all(|other| kind(other) != kind(suspect)) {
            chosen.push(*suspect);
        }
    }
    chosen.truncate(MOST_FOLLOWED_WITH_NO_MODEL);
    // Of two that are too slow at one size, the first is reported.
    chosen.sort_by_key(|pattern| pattern.complexity());
    chosen
}

/// An answer that may be quadratic, or need not work for long, is screened at smaller sizes.
fn sizes(rules: &Rules) -> [usize; 2] {
    match (rules.model, rules.bound, rules.judged_calls) {
        (Some(_), Some(Bound::Linear), _) => [4, 16],
        (Some(_), _, Some(_)) => [8, 32],
        _ => [16, 64],
    }
}

/// Each pattern at both sizes.
pub(crate) fn traces(rules: &Rules, roles: Roles) -> Vec<Trace> {
    if !rules.is_measured() {
        return Vec::new();
    }
    let at_both_sizes =
        |pattern| sizes(rules).map(|size| Workload::Pattern(pattern).trace(rules, size, 0));
    let patterns = Pattern::all_for(rules, roles).into_iter();
    patterns.flat_map(at_both_sizes).collect()
}

/// How much the steps that the bound is about grow between two sizes, beyond what it allows.
fn growth(rules: &Rules, summaries: [Summary; 2], sizes: [usize; 2]) -> f64 {
    let ratio = |figure: fn(&Summary) -> f64| {
        figure(&summaries[1]).max(f64::MIN_POSITIVE) / figure(&summaries[0]).max(f64::MIN_POSITIVE)
    };
    let mean = ratio(|summary| summary.steps as f64 / summary.returned.max(1) as f64);
    match rules.bound {
        Some(Bound::WorstCase) => ratio(|summary| summary.costliest.0 as f64),
        Some(Bound::Linear) => mean * sizes[0] as f64 / sizes[1] as f64,
        Some(Bound::Solution) => {
            mean / ratio(|summary| summary.solution_steps as f64 / summary.calls.max(1) as f64)
                .max(1.0)
        }
        _ => mean,
    }
}
