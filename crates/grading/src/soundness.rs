//! Making sure of a kata from a folder, before anyone is graded on it.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};
use kata_catalog::Kata;

use crate::{Extras, Grader, Report, Source, Verdict};

impl Grader {
    /// Fails unless the solution of `kata` passes, with any `private` checks, and its skeleton
    /// compiles and does not pass. This also leaves the kata's record in the cache.
    pub fn require_sound(&self, kata: &Kata, private: Option<&Extras>) -> Result<()> {
        let folder = kata.folder.as_deref().unwrap_or(Path::new(kata.name));
        let source = |kata: &Kata, stem, text| {
            let path = folder.join(stem).with_extension(kata.language.extension());
            Source::new(path.display().to_string(), text)
        };

        // The solution in Rust gives the expected replies, whether or not there is another.
        let mut solved = vec![kata.in_rust(), kata.solved()];
        solved.dedup_by_key(|kata| kata.language);
        for kata in solved {
            let solution = source(kata, "solution", kata.solution());
            let report = match private {
                Some(private) => self.check_with(kata, &solution, private),
                None => self.check(kata, &solution),
            };
            let report = report.with_context(|| format!("cannot grade {}", solution.name))?;
            if !report.passed() {
                return Err(fault(&solution, "must pass", report));
            }
        }

        let skeleton = source(kata, "skeleton", kata.skeleton());
        let report = self.check(kata, &skeleton)?;
        match report.verdict {
            Verdict::Pass | Verdict::Unmeasured | Verdict::CompileError | Verdict::Refused => Err(
                fault(&skeleton, "must compile and leave work to do", report),
            ),
            _ => Ok(()),
        }
    }
}

fn fault(source: &Source, duty: &str, report: Report) -> Error {
    let particulars = [vec![report.lesson], report.notes, report.errors].concat();
    let (file, verdict) = (&source.name, report.verdict);
    anyhow!(
        "{file} {duty}, and gets `{verdict}`. {}",
        particulars.join("\n")
    )
}
