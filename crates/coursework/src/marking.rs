//! Getting a report that can be trusted on each answer, and getting it only once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, bail, ensure};
use kata_catalog::{Kata, Language};
use kata_files::fingerprint;
use kata_grading::{Confinement, Grader, Report, Source, Verdict, limits};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::assignment::Task;
use crate::store::Store;
use crate::submission::Submission;
use crate::{Assignment, Progress};

/// A machine that takes longer than this over the solution cannot be trusted with a time limit.
const HEALTHY: Duration = limits::STALL;

/// The report on each distinct answer, by its kata and its fingerprint.
pub(crate) struct Reports(HashMap<(&'static str, String), Result<Report>>);

impl Reports {
    pub(crate) fn on(&self, task: &Task, fingerprint: &str) -> Result<&Report, &Error> {
        self.0[&(task.kata.name, fingerprint.to_owned())].as_ref()
    }
}

/// Threads for this many `jobs` at once. Zero means one for each core.
pub(crate) fn workers(jobs: usize) -> Result<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(jobs);
    Ok(builder.stack_size(8 << 20).build()?)
}

pub(crate) struct Marker {
    grader: Grader,
    confinement: Confinement,
    identity: String,
    store: Store,
    /// Where finished reports are kept, so that a run can be resumed or repeated.
    cache: PathBuf,
}

impl Marker {
    /// A marker for the results in `out`. It is an error if `language` is not installed.
    pub(crate) fn new(language: Language, confinement: Confinement, out: &Path) -> Result<Self> {
        let grader = Grader::new()?.confined(confinement)?;
        Ok(Self {
            identity: grader.identity(language)?,
            grader,
            confinement,
            store: Store::in_results(out),
            cache: out.join(".cache"),
        })
    }

    /// Grades every answer in `class` that has not been graded before.
    pub(crate) fn mark_all(
        &self,
        assignment: &Assignment,
        class: &[Submission],
        workers: &ThreadPool,
        progress: &dyn Progress,
    ) -> Result<Reports> {
        let mut distinct = BTreeMap::new();
        for submission in class {
            for (task, answer) in assignment.tasks.iter().zip(&submission.answers) {
                distinct.extend(
                    answer
                        .fingerprint()
                        .map(|text| ((task.kata.name, text.to_owned()), task)),
                );
            }
        }
        let (mut reports, mut new) = (HashMap::new(), Vec::new());
        for (answer, task) in distinct {
            match self.recall(&self.key(task, &answer.1)) {
                Some(report) => _ = reports.insert(answer, Ok(report)),
                None => new.push((task, answer.1)),
            }
        }

        for task in assignment.own_tasks() {
            self.require_sound(task)?;
        }
        let is_untried = |kata: &Kata| kata.is_built_in || kata.language != Language::Rust;
        if let Some((task, _)) = new.iter().find(|(task, _)| is_untried(task.kata)) {
            (self.try_solution(task.kata))
                .with_context(|| format!("cannot grade with confinement `{}`", self.confinement))?;
        }
        progress.begin(new.len());
        let mark = |(task, fingerprint): (&Task, String)| {
            let report = self.mark(task, &fingerprint);
            progress.advance();
            ((task.kata.name, fingerprint), report)
        };
        workers.install(|| reports.par_extend(new.into_iter().par_bridge().map(mark)));
        Ok(Reports(reports))
    }

    /// Makes sure that each kata of `assignment` can be graded.
    pub(crate) fn rehearse(&self, assignment: &Assignment) -> Result<()> {
        assignment.require_sound(&self.grader)?;
        (assignment.katas()).try_for_each(|kata| self.try_solution(kata).map(drop))
    }

    /// Names everything that the report on the answer with this fingerprint depends on.
    fn key(&self, task: &Task, answer: &str) -> String {
        let kata = task.kata;
        // A folder may have its own skeleton and solution in Python or Java.
        let texts = (kata.files(), kata.skeleton(), kata.solution());
        let parts = (
            &self.identity,
            kata.name,
            kata.language,
            texts,
            &task.private,
        );
        format!("{}{answer}", fingerprint(&format!("{parts:?}")))
    }

    /// Makes sure of a kata from a folder, unless that has been done since it last changed.
    fn require_sound(&self, task: &Task) -> Result<()> {
        let proof = self.cache.join(self.key(task, "-sound"));
        if !proof.exists() {
            (self.grader).require_sound(task.kata, task.private.as_ref())?;
            kata_files::write(&proof, "")?;
        }
        Ok(())
    }

    /// A damaged entry is as good as none.
    fn recall(&self, key: &str) -> Option<Report> {
        let bytes = kata_files::read(&self.entry(key)).ok()??;
        serde_json::from_slice(&bytes)
            .ok()
            .filter(|report: &Report| report.format > 0)
    }

    /// Grades an answer. A timeout counts only if it comes again on a machine that is keeping up.
    fn mark(&self, task: &Task, fingerprint: &str) -> Result<Report> {
        // One name for every student's file lets equal answers share a report.
        let source = &Source::new(task.kata.file_name(), &self.store.get(fingerprint)?);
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
        let entry = self.entry(&self.key(task, fingerprint));
        kata_files::write(&entry, serde_json::to_vec(&report)?)?;
        Ok(report)
    }

    /// Grades the solution, which shows that the toolchain works, and returns how long that took.
    fn try_solution(&self, kata: &Kata) -> Result<Duration> {
        let kata = match kata.solved().language == kata.language {
            true => kata,
            false => kata_catalog::all()[0].in_language(kata.language)?,
        };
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
