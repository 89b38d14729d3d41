//! Getting one report that can be trusted, and getting it only once.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use kata_catalog::Kata;
use kata_files::fingerprint;
use kata_grading::{Grader, Report, Source, Verdict, limits};

use crate::assignment::Task;

/// A machine that takes longer than this over the solution cannot be trusted with a time limit.
const HEALTHY: Duration = limits::STALL;

pub(crate) struct Marker<'a> {
    grader: &'a Grader,
    identity: String,
    /// Where finished reports are kept, so that a run can be resumed or repeated.
    cache: PathBuf,
}

impl<'a> Marker<'a> {
    pub(crate) fn new(grader: &'a Grader, cache: PathBuf) -> Result<Self> {
        Ok(Self {
            grader,
            identity: grader.identity()?,
            cache,
        })
    }

    /// Names everything that the report on the answer with this fingerprint depends on.
    pub(crate) fn key(&self, task: &Task, answer: &str) -> String {
        let parts = format!("{:?}", (&self.identity, task.kata.name, &task.private));
        format!("{}{answer}", fingerprint(&parts))
    }

    /// A damaged entry is as good as none.
    pub(crate) fn recall(&self, key: &str) -> Option<Report> {
        let bytes = kata_files::read(&self.entry(key)).ok()??;
        serde_json::from_slice(&bytes)
            .ok()
            .filter(|it: &Report| it.format > 0)
    }

    /// Grades an answer. A timeout counts only if it comes again on a machine that is keeping up.
    pub(crate) fn mark(&self, key: &str, task: &Task, source: &Source) -> Result<Report> {
        let check = || match &task.private {
            Some(private) => self.grader.check_with(task.kata, source, private),
            None => self.grader.check(task.kata, source),
        };
        let report = match check() {
            Ok(report) if report.verdict != Verdict::Timeout => report,
            _ => {
                self.expect_health(task.kata)?;
                let report = check()?;
                if report.verdict == Verdict::Timeout {
                    self.expect_health(task.kata)?;
                }
                report
            }
        };
        kata_files::write(&self.entry(key), serde_json::to_vec(&report)?)?;
        Ok(report)
    }

    /// Grades the solution, which shows that the toolchain works, and returns how long that took.
    pub(crate) fn try_solution(&self, kata: &Kata) -> Result<Duration> {
        let start = Instant::now();
        let report = self
            .grader
            .check(kata, &Source::new(kata.file_name(), kata.solution()))?;
        if !report.passed() {
            let details = [report.errors, report.notes].concat().join("\n");
            bail!(
                "the solution to `{}` gets `{}` here. {}\n{details}",
                kata.name,
                report.verdict,
                report.lesson
            );
        }
        Ok(start.elapsed())
    }

    fn expect_health(&self, kata: &Kata) -> Result<()> {
        let time = self.try_solution(kata)?;
        ensure!(
            time < HEALTHY,
            "the machine is overloaded: the solution took {time:.1?} to grade"
        );
        Ok(())
    }

    fn entry(&self, key: &str) -> PathBuf {
        self.cache.join(key).with_extension("json")
    }
}
