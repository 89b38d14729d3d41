//! The search for a wrong reply, among the short traces and then the deeper ones.

use fastrand::Rng;

use crate::record::Part;
use crate::short::{DEPTH, FIRST_DEPTH};
use crate::{Argument, Breach, Call, Failure, Halt, Judge, Method, Rules, Tag, Trace, Value};

/// A shorter failure is not looked for at a depth that has more traces than this.
const MOST_TRACES_TO_SHORTEN: usize = 50_000;

const RANDOM_TRACES: u32 = 400;

impl Judge {
    /// The shortest failure, if there is one within `FIRST_DEPTH`.
    pub(crate) fn search_first(&mut self) -> Result<Option<Failure>, Halt> {
        let short = self.oracle.recorded(Part::Short)?.unpack();
        for level in short.chunk_by(|this, next| this.trace.len() == next.trace.len()) {
            if let Some(failure) = self.first_failure(level)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    /// A failure among the other short traces and `extra`.
    pub(crate) fn search_deeper(&mut self, extra: Vec<Trace>) -> Result<Option<Failure>, Halt> {
        let mut own = self.rules.named_check().traces(self)?;
        own.retain(|trace| trace.iter().all(|call| self.rules.methods.offers(call)));
        if let Some(failure) = self.first_failure_in(own)? {
            return Ok(Some(failure));
        }
        for part in [Part::Searches, Part::Bare] {
            let scripts = self.oracle.recorded(part)?.unpack();
            if let Some(failure) = self.first_failure(&scripts)? {
                return Ok(Some(failure));
            }
        }
        let tallied = self.oracle.recorded(Part::Tallied)?;
        if !self.gives_every_reply(&tallied)?
            && let Some(failure) = self.first_failure(&tallied.unpack())?
        {
            return Ok(Some(failure));
        }
        if let Some(failure) = self.first_failure_in(extra)? {
            return Ok(Some(failure));
        }
        // The probe's figures are the easiest to picture. It comes before the workloads, which may
        // use up the answer's time.
        let probed = self.probe_placement()?;
        self.breach = Breach::graver(&self.rules, probed, self.breach);
        if self.breach.is_none() {
            self.breach = self.survey_the_heap()?;
        }
        Ok(None)
    }

    /// Shrinking finds a trace with nothing to spare. A different one may still be shorter. Past
    /// one more depth of every trace, only the last call may be a tally.
    pub(crate) fn shorten(&mut self, failure: Failure) -> Result<Failure, Halt> {
        let failure = self.shrink(failure)?;
        let (all, bare) = (
            self.oracle.steps(|_| true),
            self.oracle.steps(|method| !method.is_tally()),
        );
        for len in FIRST_DEPTH + 1..failure.trace().len().min(DEPTH + 2) {
            let beginnings = self
                .oracle
                .deepest(if len == FIRST_DEPTH + 1 { &all } else { &bare }, len - 1)?;
            let scripts = self
                .oracle
                .extend(&beginnings, &all, MOST_TRACES_TO_SHORTEN)?;
            match self.first_failure(&scripts.unwrap_or_default())? {
                Some(shorter) if shorter.trace().len() < failure.trace().len() => {
                    return Ok(shorter);
                }
                _ => {}
            }
        }
        Ok(failure)
    }

    fn first_failure_in(&mut self, traces: Vec<Trace>) -> Result<Option<Failure>, Halt> {
        let scripts = self.scripts(traces)?;
        self.first_failure(&scripts)
    }
}

/// Longer traces with other values, for a kata that has no model and so no workloads. Each favours
/// some methods, and draws its arguments from a few values, so that they meet again.
pub(crate) fn random(rules: &Rules, seed: u64) -> Vec<Trace> {
    let methods: Vec<&Method> = rules.methods.own().collect();
    if rules.model.is_some() || methods.is_empty() {
        return Vec::new();
    }
    let mut rng = Rng::with_seed(seed);
    let trace = |number: u32| {
        let len = (8 + number as usize / 4).min(rules.judged_calls.unwrap_or(usize::MAX));
        let spread = 2 + rng.u32(..12) as usize;
        let mut weighted = methods.clone();
        weighted
            .extend((0..methods.len()).map(|_| methods[rng.u32(..methods.len() as u32) as usize]));
        let mut picks: Vec<&Method> = rules.methods.tagged(Tag::New).into_iter().collect();
        picks.extend((0..len).map(|_| weighted[rng.u32(..weighted.len() as u32) as usize]));
        let call = |method: &Method| {
            let value = |argument: &Argument| {
                let values: Vec<Value> = argument.plainest(spread).collect();
                values[rng.u32(..values.len() as u32) as usize]
            };
            Call::new(
                method.number,
                &method.arguments.iter().map(value).collect::<Vec<_>>(),
            )
        };
        picks.into_iter().map(call).collect()
    };
    (0..RANDOM_TRACES).map(trace).collect()
}
