//! The search for a wrong reply, among the short traces and then the deeper ones.

use crate::judge::BATCH;
use crate::record::Part;
use crate::short::{DEPTH, FIRST_DEPTH};
use crate::workload::repetitions;
use crate::{Breach, Failure, Halt, Judge, Trace};

/// A shorter failure is not looked for at a depth that has more traces than this.
const MOST_TRACES_TO_SHORTEN: usize = 50_000;

impl Judge {
    /// The shortest failure, if there is one within `FIRST_DEPTH`.
    pub(crate) fn search_first(&mut self) -> Result<Option<Failure>, Halt> {
        let (short, mut batch) = (self.affordable(Part::Short)?, Vec::new());
        let mut reader = short.reader();
        while reader.fill(&mut batch, BATCH) {
            for level in batch.chunk_by(|this, next| this.trace.len() == next.trace.len()) {
                if let Some(failure) = self.first_failure(level)? {
                    return Ok(Some(failure));
                }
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
        if let Some(failure) = self.first_failure_among(&[Part::Searches, Part::Bare])? {
            return Ok(Some(failure));
        }
        let tallied = self.affordable(Part::Tallied)?;
        let rest: &[Part] = match self.gives_every_reply(&tallied)? {
            true => &[Part::Random],
            false => &[Part::Tallied, Part::Random],
        };
        if let Some(failure) = self.first_failure_among(rest)? {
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

    /// A failure among the traces that do one thing many times over.
    pub(crate) fn search_repetitions(&mut self) -> Result<Option<Failure>, Halt> {
        match self.rules.model.is_some() && self.rules.is_measured() {
            true => self.first_failure_in(repetitions(&self.rules)),
            false => Ok(None),
        }
    }

    /// Shrinking finds a trace with nothing to spare. A different one may still be shorter. Past
    /// one more depth of every trace, only the last call may be a tally.
    pub(crate) fn shorten(&mut self, failure: Failure) -> Result<Failure, Halt> {
        let failure = self.shrink(failure)?;
        if self.rules.model.is_none() {
            return self.shorten_by_one_depth(failure);
        }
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

    /// With no model, each trace is run by the solution too, so the search goes on for less long.
    fn shorten_by_one_depth(&mut self, failure: Failure) -> Result<Failure, Halt> {
        let mut deepest = self.affordable(Part::Short)?.unpack();
        let len = deepest.last().map_or(0, |script| script.trace.len());
        if failure.trace().len() <= len + 1 {
            return Ok(failure);
        }
        deepest.retain(|script| script.trace.len() == len);
        let most = self.most_traces()?.min(MOST_TRACES_TO_SHORTEN / 4);
        let scripts = (self.oracle).extend(&deepest, &self.oracle.steps(|_| true), most)?;
        Ok((self.first_failure(&scripts.unwrap_or_default())?).unwrap_or(failure))
    }

    fn first_failure_among(&mut self, parts: &[Part]) -> Result<Option<Failure>, Halt> {
        let mut batch = Vec::new();
        for &part in parts {
            let packed = self.affordable(part)?;
            let mut reader = packed.reader();
            while reader.fill(&mut batch, BATCH) {
                if let Some(failure) = self.first_failure(&batch)? {
                    return Ok(Some(failure));
                }
            }
        }
        Ok(None)
    }

    fn first_failure_in(&mut self, traces: Vec<Trace>) -> Result<Option<Failure>, Halt> {
        let scripts = self.scripts(traces)?;
        self.first_failure(&scripts)
    }
}
