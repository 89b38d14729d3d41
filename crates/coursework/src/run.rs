//! One run over a class.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_catalog::Language;
use kata_grading::{Confinement, Report};

use crate::adjustments::Adjustments;
use crate::attention::{Cause, Flag};
use crate::gradebook::{Gradebook, Wanted};
use crate::intake::Intake;
use crate::marking::{self, Marker};
use crate::output::Output;
use crate::owner::{IdKind, Owner, plain};
use crate::scoring::Scorer;
use crate::store::Store;
use crate::submission::{self, Found, Submission};
use crate::{Absentee, Assignment, Results, Student, earlier, identical, results, upload};

/// What to grade, and how.
pub struct ClassRun<'a> {
    /// The assignment.
    pub assignment: &'a Assignment,
    /// Folders or archives. A later one replaces an earlier, for each student and kata.
    pub downloads: &'a [PathBuf],
    /// The folder for the results.
    pub out: &'a Path,
    /// The instructor's own gradebook, to fill in.
    pub gradebook: Option<&'a Path>,
    /// The heading of its column for the grades.
    pub column: Option<&'a str>,
    /// Whether to replace the grades in it that a person gave.
    pub overwrite: bool,
    /// The instructor's decisions. Without them, those of the last run stand.
    pub adjustments: Option<&'a Path>,
    /// How to confine students' code.
    pub confinement: Confinement,
    /// How many answers to grade at once. Zero means one for each core.
    pub jobs: usize,
    /// Makes a report plain text.
    pub render: fn(&Report) -> String,
}

/// Hears how a run is getting on.
pub trait Progress: Sync {
    /// There are this many answers to grade. The rest are unchanged, or the same as another.
    fn begin(&self, _answers: usize) {}

    /// One is done.
    fn advance(&self) {}
}

impl ClassRun<'_> {
    /// Grades the class, and writes the results. After an error, the earlier ones are as they were.
    pub fn grade(&self, progress: &dyn Progress) -> Result<Results> {
        let assignment = self.assignment;
        let adjustments = self
            .adjustments
            .map(|path| Adjustments::read(path, assignment))
            .transpose()?;
        let _lock = kata_files::lock(&self.out.join(".cache/lock"))?;
        let mut flags = Vec::new();
        let output = Output::new(self.out);
        let earlier = output.earlier_results(&mut flags)?;
        let adjustments =
            adjustments.map_or_else(|| self.standing_adjustments(&earlier, &mut flags), Ok)?;
        let wanted = Wanted {
            named: self.column,
            title: &assignment.title,
            history: &earlier.written,
        };
        let gradebook = self
            .gradebook
            .map(|path| Gradebook::read(path, &wanted))
            .transpose()?;
        let gradebook = gradebook.as_ref();

        let (mut class, unused) = self.read_downloads(gradebook, &adjustments, &earlier)?;
        earlier::keep(&earlier, assignment, &mut class).with_context(|| {
            format!(
                "name a new folder with `--out`, in place of {}",
                self.out.display()
            )
        })?;
        flags.extend(self.doubts(&class, &unused, gradebook));
        if let Some(gradebook) = gradebook {
            class = gradebook.identify(class);
        }
        submission::doubt_shared_ids(&mut class);
        let mut absent = absentees(&class, gradebook, &earlier);
        let adjustments = adjustments.resolve(&class, &absent)?;
        adjustments.choose_files(assignment, &mut class)?;

        let marker = Marker::new(assignment.language, self.confinement, self.out)?;
        let workers = marking::workers(self.jobs)?;
        let scorer = Scorer {
            assignment,
            adjustments: &adjustments,
            reports: &marker.mark_all(assignment, &class, &workers, progress)?,
        };
        let mut students = scorer.students(&class, &absent);
        absent.retain(|person| gradebook.is_some() && !adjustments.are_about(&person.id));
        if gradebook.is_some() {
            flag_those_without_a_row(&class, &mut students);
        }
        flags.extend(adjustments.flag_dropped(&earlier.adjustments, &mut students));
        students.sort_by_cached_key(|student| plain(&student.name));
        let mut results = Results {
            format: results::FORMAT,
            title: assignment.title.clone(),
            language: assignment.language,
            max_score: assignment.max_score(),
            confinement: self.confinement.to_string(),
            identical: identical::find(assignment, &adjustments, &students),
            students,
            absent,
            unused,
            adjustments,
            written: earlier::history(&earlier),
            ..Results::default()
        };
        let filled = upload::prepare(&mut results, gradebook, self.overwrite, &mut flags);
        flags.extend(output.keep_edits(&earlier)?);
        results.gather_attention(&flags);
        workers
            .install(|| output.write(assignment, &mut results, &earlier, filled, self.render))?;
        Ok(results)
    }

    fn standing_adjustments(
        &self,
        earlier: &Results,
        flags: &mut Vec<Flag>,
    ) -> Result<Adjustments> {
        let Adjustments { file, rows } = &earlier.adjustments;
        if !rows.is_empty() {
            ensure!(
                earlier.title == self.assignment.title,
                "{} has adjustments for \"{}\". Give `--adjustments`, or name a new folder with `--out`",
                self.out.display(),
                earlier.title
            );
            let text = format!(
                "The adjustments that {file} had in an earlier run still apply. Give \
                 `--adjustments` to change them."
            );
            flags.push(Flag::new(Cause::Adjustments, text));
        }
        Ok(earlier.adjustments.clone())
    }

    /// What everyone sent, and the files that are no one's.
    fn read_downloads(
        &self,
        gradebook: Option<&Gradebook>,
        adjustments: &Adjustments,
        earlier: &Results,
    ) -> Result<(Vec<Submission>, Vec<String>)> {
        let username = |owner: &Owner| (owner.kind == IdKind::Blackboard).then(|| owner.id.clone());
        let owners = earlier
            .students
            .iter()
            .filter_map(|student| student.owner.as_ref());
        let mut intake = Intake {
            usernames: owners.filter_map(username).collect(),
            language: self.assignment.language,
            katas: self.assignment.katas().collect(),
            store: &Store::in_results(self.out),
            enrolled: gradebook
                .map(Gradebook::enrolled_on_canvas)
                .unwrap_or_default(),
            wanted: adjustments.files(),
        };
        let (mut class, mut unused) = (Vec::new(), Vec::new());
        for path in self.downloads {
            let download = intake.read(path, self.out)?;
            let owners = download
                .submissions
                .iter()
                .map(|submission| &submission.owner);
            intake.usernames.extend(owners.filter_map(username));
            submission::merge(&mut class, download.submissions);
            unused.extend(download.unused);
        }
        Ok((class, unused))
    }

    /// What is in doubt about the downloads as a whole.
    fn doubts(
        &self,
        class: &[Submission],
        unused: &[String],
        gradebook: Option<&Gradebook>,
    ) -> Vec<Flag> {
        let mut kinds: BTreeSet<IdKind> = class
            .iter()
            .map(|submission| submission.owner.kind)
            .collect();
        kinds.remove(&IdKind::Unknown);
        let mut doubts = Vec::new();
        if kinds.len() > 1 {
            let sources: Vec<_> = kinds.iter().map(|kind| kind.source()).collect();
            doubts.push(format!(
                "The work is from {}. One student may be here under two ids.",
                sources.join(", and from ")
            ));
        }
        let language = self.assignment.language;
        if let Some(file) = unused
            .iter()
            .find(|file| Language::of_file(file) == Some(language))
        {
            doubts.push(format!(
                "Some {language} files belong to no student, such as {file}."
            ));
        }
        if let Some(other) = prevailing_other_language(class) {
            doubts.push(format!(
                "Most answers are in {other}, and not in {language}. To grade those in \
                 place of the rest, add `--language {}`.",
                other.id()
            ));
        }
        let shows_lateness = |kind: &IdKind| match kind {
            IdKind::Canvas | IdKind::CanvasAnonymous => true,
            _ => gradebook.is_some_and(Gradebook::shows_lateness),
        };
        if self.assignment.late_penalty > 0.0 && !kinds.iter().all(shows_lateness) {
            doubts.push(
                "The late penalty may be missed: only a Canvas download, or a Moodle worksheet in \
                 English, says who was late."
                    .to_owned(),
            );
        }
        doubts
            .iter()
            .map(|text| Flag::new(Cause::Download, text))
            .collect()
    }
}

/// The language that more answers are in than the assignment's, if any is.
fn prevailing_other_language(class: &[Submission]) -> Option<Language> {
    let answers = || class.iter().flat_map(|submission| &submission.answers);
    let as_set = answers().filter(|answer| answer.fingerprint().is_some());
    let as_set = as_set.count();
    Language::ALL.into_iter().find(|other| {
        let is_in_it =
            |found| matches!(found, &Found::Foreign { language, .. } if language == *other);
        answers().filter(|answer| is_in_it(&answer.found)).count() > as_set
    })
}

/// Everyone who is known to be in the class, and sent nothing.
fn absentees(
    class: &[Submission],
    gradebook: Option<&Gradebook>,
    earlier: &Results,
) -> Vec<Absentee> {
    let absentee = |id: &String, name| Absentee {
        id: id.clone(),
        name,
    };
    let Some(gradebook) = gradebook else {
        let is_still_absent = |student: &&Student| {
            student.sent_nothing && class.iter().all(|submission| submission.id != student.id)
        };
        let adjusted = earlier.students.iter().filter(is_still_absent);
        return adjusted
            .map(|student| absentee(&student.id, student.name.clone()))
            .collect();
    };
    let mut seen: BTreeSet<_> = class
        .iter()
        .filter_map(|submission| submission.gradebook_id.as_ref())
        .collect();
    let people = gradebook
        .people()
        .iter()
        .filter(|person| seen.insert(&person.id));
    people
        .map(|person| absentee(&person.id, person.label()))
        .collect()
}

/// `students` begins with the results of `class`, in the same order.
fn flag_those_without_a_row(class: &[Submission], students: &mut [Student]) {
    for (submission, student) in class.iter().zip(students) {
        if student.gradebook_id.is_none() && submission.owner_doubt.is_none() {
            let text = match &submission.row_doubt {
                Some(why) => format!("No grade was written, because {why}."),
                None => "They sent work, but are not in the gradebook.".to_owned(),
            };
            student.flags.push(Flag::new(Cause::NotWritten, text));
            student.lacks_a_row = true;
        }
    }
}
