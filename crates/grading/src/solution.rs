//! Running a kata's solution by itself, with nothing taken from the cache or put there.

use std::sync::Arc;

use anyhow::Result;
use kata_catalog::Kata;
use kata_judge::{Oracle, Script, Trace};

use crate::Grader;
use crate::records::blame_the_solution;

/// A solution that has been built. Its kata need not be finished.
pub struct Solution(Oracle);

impl Grader {
    /// Builds the solution of `kata`. An error gives the compiler's.
    pub fn build_solution(&self, kata: &Kata) -> Result<Solution> {
        let program = self.solution(kata)?;
        Ok(Solution(Oracle::new(
            &kata.rules,
            Some(program),
            Arc::default(),
        )))
    }
}

impl Solution {
    /// As [`Grader::scripts`]. Each call starts a new process.
    pub fn scripts(&mut self, traces: Vec<Trace>) -> Result<Vec<Script>> {
        self.0.scripts(traces).or_else(blame_the_solution)
    }
}
