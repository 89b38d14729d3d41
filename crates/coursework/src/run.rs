//! One run over a class.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail};
use kata_grading::{Confinement, Grader, Report, Source, Verdict};
use rayon::prelude::*;

use crate::assignment::Task;
use crate::credit::round;
use crate::intake::{Class, Found, Submission};
use crate::marking::Marker;
use crate::{Assignment, Export, Marked, Results, Student, output, results};

/// What to grade, and how.
pub struct Run<'a> {
    /// The assignment.
    pub assignment: &'a Assignment,
    /// The folder for the results.
    pub out: &'a Path,
    /// How to confine students' code.
    pub confinement: Confinement,
    /// How many answers to grade at once. Zero means one for each core.
    pub jobs: usize,
    /// The instructor's own gradebook, to fill in.
    pub export: Option<Export>,
}

/// Hears how a run is getting on.
pub trait Progress: Sync {
    /// There are this many answers to grade. The rest are unchanged, or the same as another.
    fn begin(&self, _answers: usize) {}

    /// One is done.
    fn advance(&self) {}
}

/// The report on each distinct answer, by its key.
type Reports = HashMap<String, Result<Report>>;

impl Run<'_> {
    /// Grades the folder or zip at `submissions`, and writes the results.
    pub fn grade(&self, submissions: &Path, progress: &dyn Progress) -> Result<Results> {
        let class = Class::read(submissions, self.assignment, self.out)?;
        let _lock = kata_files::lock(&self.out.join(".cache/lock"))?;
        let earlier = self.earlier_results()?;
        let mut results = self.mark(&class, progress)?;
        for student in results.students.iter_mut().filter(|it| it.score.is_none()) {
            let is_same = |it: &&Student| it.id == student.id && it.max_score == student.max_score;
            if let Some(earlier) = earlier
                .students
                .iter()
                .find(is_same)
                .filter(|it| it.score.is_some())
            {
                (student.score, student.katas) = (earlier.score, earlier.katas.clone());
            }
        }
        if let Some(export) = &self.export {
            let (filled, notes) = export.fill(&results);
            results.gradebook_notes = notes;
            kata_files::update(&self.out.join(output::FILLED_GRADEBOOK), filled)?;
        }
        output::write(self.out, self.assignment, &class, &results, &earlier)?;
        Ok(results)
    }

    /// A file that is damaged holds nothing that this run will not make again.
    fn earlier_results(&self) -> Result<Results> {
        let path = self.out.join(output::RESULTS);
        let bytes = kata_files::read(&path)?.unwrap_or_default();
        let value: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if value["format"].as_u64() > Some(results::FORMAT.into()) {
            bail!(
                "{} is from a newer kata, and is left as it is",
                path.display()
            );
        }
        Ok(serde_json::from_value(value).unwrap_or_default())
    }

    pub(crate) fn mark(&self, class: &Class, progress: &dyn Progress) -> Result<Results> {
        let grader = Grader::new()?.confined(self.confinement)?;
        let marker = Marker::new(&grader, self.out.join(".cache"))?;
        let mut distinct = BTreeMap::new();
        for submission in &class.submissions {
            for (task, found) in self.assignment.tasks.iter().zip(&submission.answers) {
                if let Found::File { fingerprint, .. } = found {
                    distinct.insert(marker.key(task, fingerprint), (task, fingerprint));
                }
            }
        }
        let mut reports = Reports::new();
        distinct.retain(|key, _| {
            let report = marker.recall(key);
            report
                .map(|it| reports.insert(key.clone(), Ok(it)))
                .is_none()
        });

        if let Some((task, _)) = distinct.values().next() {
            let confinement = self.confinement;
            (marker.try_solution(task.kata))
                .with_context(|| format!("cannot grade with confinement `{confinement}`"))?;
        }
        progress.begin(distinct.len());
        let mark = |(key, (task, fingerprint)): (String, (&Task, &String))| {
            // One name for every student's file lets equal answers share a report.
            let source = class
                .answer(fingerprint)
                .map(|text| Source::new(task.kata.file_name(), &text));
            let report = source.and_then(|source| marker.mark(&key, task, &source));
            progress.advance();
            (key, report)
        };
        let workers = rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs)
            .stack_size(8 << 20)
            .build()?;
        workers.install(|| reports.par_extend(distinct.into_iter().par_bridge().map(mark)));

        let student = |submission| self.student(submission, &marker, &reports);
        Ok(Results {
            format: results::FORMAT,
            title: self.assignment.title.clone(),
            max_score: self.assignment.max_score(),
            confinement: self.confinement.to_string(),
            students: class.submissions.iter().map(student).collect(),
            unused: class.unused.clone(),
            gradebook_notes: Vec::new(),
        })
    }

    fn student(&self, submission: &Submission, marker: &Marker<'_>, reports: &Reports) -> Student {
        let mut student = Student {
            id: submission.id.clone(),
            name: submission.name.clone(),
            max_score: self.assignment.max_score(),
            late: submission.late,
            feedback: output::feedback_path(&submission.id),
            not_graded: submission.unreadable.clone(),
            warnings: submission.warnings.clone(),
            unused: submission.unused.clone(),
            ..Student::default()
        };
        for (task, found) in self.assignment.tasks.iter().zip(&submission.answers) {
            let kata = task.kata;
            let (report, file) = match found {
                Found::Nothing => (
                    Report::new(
                        kata.name,
                        Verdict::Missing,
                        format!("No file called `{}` was found.", kata.file_name()),
                    ),
                    None,
                ),
                Found::Refused(reason) => (Report::new(kata.name, Verdict::Refused, reason), None),
                Found::File { path, fingerprint } => match &reports[&marker.key(task, fingerprint)]
                {
                    Ok(report) => (report.clone(), Some(path.clone())),
                    Err(error) => {
                        student.not_graded.push(format!("{}: {error:#}", kata.name));
                        continue;
                    }
                },
            };
            let (share, credit) = self.assignment.credit.share(kata, &report);
            student.katas.push(Marked {
                report,
                score: round(share * task.points),
                max_score: task.points,
                credit,
                file,
            });
        }
        let total = round(student.katas.iter().map(|it| it.score).sum());
        student.score = student.not_graded.is_empty().then_some(total);
        student
    }
}
