//! The work that one run of a workload did, in one unit.

use std::collections::BTreeMap;

use crate::{Call, Rules, Run, Tag, Unit};

#[derive(Default)]
pub(super) struct Measurement {
    pub(super) size: usize,
    pub(super) over_budget: bool,
    pub(super) all: Tally,
    pub(super) puts: Tally,
    /// The puts that come before any other operation.
    pub(super) opening_puts: Tally,
    /// Every operation but the puts.
    pub(super) others: Tally,
    pub(super) by_method: BTreeMap<u8, Tally>,
    /// Whether a fair share of the moves put items into containers, of which there were several.
    pub(super) pours: bool,
    /// Whether new containers kept being made.
    pub(super) makes_copies: bool,
}

impl Measurement {
    pub(super) fn of(rules: &Rules, unit: Unit, size: usize, trace: &[Call], run: &Run) -> Self {
        let mut new = Self {
            size,
            over_budget: unit == Unit::Moves && run.returns.len() < trace.len(),
            pours: run.peaks.containers > 1 && 4 * run.peaks.pushes >= run.moves(),
            makes_copies: 4 * run.peaks.containers > size,
            ..Measurement::default()
        };
        for (call, returned) in trace.iter().zip(&run.returns) {
            let work = returned.work(unit);
            new.all.add(work);
            new.by_method.entry(call.method).or_default().add(work);
            match rules.methods.tag(call) {
                Some(Tag::Put) => new.puts.add(work),
                _ => new.others.add(work),
            }
            if new.others.operations == 0 {
                new.opening_puts.add(work);
            }
        }
        new
    }
}

/// The work of some calls.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) operations: u64,
    pub(super) total: u64,
    pub(super) most: u64,
}

impl Tally {
    fn add(&mut self, work: u64) {
        self.operations += 1;
        self.total += work;
        self.most = self.most.max(work);
    }

    pub(super) fn mean(self) -> f64 {
        self.total as f64 / self.operations.max(1) as f64
    }
}
