//! From what a student sent, and the reports on it, to their points and what is to be flagged.

use kata_grading::{Obstacle, Report, Verdict};

use crate::adjustments::{Adjustments, Counted};
use crate::assignment::Task;
use crate::attention::{Cause, Flag};
use crate::intake::RECEIPT;
use crate::marking::Reports;
use crate::number::round;
use crate::submission::{Found, Submission, SubmittedAnswer};
use crate::{Absentee, Assignment, Marked, Student, output};

const CROWDED: &str = "This seems to hold several students' work, as a section does. If so, give \
    it to `kata grade` as a download. If not, name the file in `--adjustments`.";

pub(crate) struct Scorer<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) adjustments: &'a Adjustments,
    pub(crate) reports: &'a Reports,
}

impl Scorer<'_> {
    /// The results of everyone in `class`, and of those in `absent` who have an adjustment.
    pub(crate) fn students(&self, class: &[Submission], absent: &[Absentee]) -> Vec<Student> {
        let mut students: Vec<_> = class
            .iter()
            .map(|submission| self.student(submission))
            .collect();
        let adjusted = absent
            .iter()
            .filter(|person| self.adjustments.are_about(&person.id));
        students.extend(adjusted.map(|person| self.without_work(person)));
        self.adjustments.score(self.assignment, &mut students);
        students
    }

    fn blank(&self, id: &str, name: &str) -> Student {
        Student {
            id: id.to_owned(),
            name: name.to_owned(),
            max_score: self.assignment.max_score(),
            feedback: output::feedback_path(id),
            ..Student::default()
        }
    }

    fn without_work(&self, person: &Absentee) -> Student {
        let mut student = Student {
            sent_nothing: true,
            gradebook_id: Some(person.id.clone()),
            ..self.blank(&person.id, &person.name)
        };
        if !self.adjustments.settle(&person.id, None) {
            let tasks = self.assignment.tasks.iter();
            student
                .katas
                .extend(tasks.map(|task| self.credit(task, unanswered(task))));
            let is_open = |marked: &Marked| {
                !self
                    .adjustments
                    .settle(&person.id, Some(&marked.report.kata))
            };
            if student.katas.iter().any(is_open) {
                let text = "They sent nothing, and get 0 wherever no adjustment gives points.";
                student.flags.push(Flag::new(Cause::SentNothing, text));
            }
        }
        student
    }

    fn student(&self, submission: &Submission) -> Student {
        let mut student = Student {
            late: submission.late,
            team: submission.team.clone(),
            owner: Some(submission.owner.clone()),
            attachment: submission.attachment.clone(),
            gradebook_id: submission.gradebook_id.clone(),
            warnings: submission
                .flags
                .iter()
                .map(|flag| flag.text.clone())
                .collect(),
            ..self.blank(&submission.id, &submission.name)
        };
        let is_settled = |kata| self.adjustments.settle(&submission.id, kata);
        let crowded = submission.seems_crowded.then_some(CROWDED);
        if let Some(doubt) = submission.owner_doubt.as_deref().or(crowded) {
            student
                .not_graded
                .extend((!is_settled(None)).then(|| doubt.to_owned()));
            student.unused.clone_from(&submission.files);
            let answers = self.assignment.tasks.iter().zip(&submission.answers);
            let earlier =
                answers.filter_map(|(task, answer)| Some((task, answer.earlier.clone()?)));
            student.katas = earlier
                .map(|(task, marked)| self.credit(task, marked))
                .collect();
            return student;
        }

        for (task, answer) in self.assignment.tasks.iter().zip(&submission.answers) {
            let (marked, mut flags, failure) = self.mark(task, answer, submission);
            let marked = marked.map(|marked| self.credit(task, marked));
            let earlier = answer
                .earlier
                .clone()
                .map(|earlier| self.credit(task, earlier));
            flags.extend(
                earlier
                    .zip(marked.as_ref())
                    .and_then(|(before, now)| fall(&before, now)),
            );
            student.katas.extend(marked);
            student.warnings.extend(answer.choice.clone());
            if !is_settled(Some(task.kata.name)) {
                student.flags.extend(flags);
                student.not_graded.extend(failure);
            }
        }
        student.late |= student.katas.iter().any(|marked| marked.late);
        student.not_graded.dedup();
        if !is_settled(None) {
            let is_news = |flag: &&Flag| !student.not_graded.contains(&flag.text);
            student
                .flags
                .extend(submission.flags.iter().filter(is_news).cloned());
        }
        if submission.is_kept {
            let text = "They are in none of these downloads. Their earlier results are kept.";
            student.flags = vec![Flag::new(Cause::ResultKept, text)];
        }
        let is_used = |file: &&String| {
            student
                .katas
                .iter()
                .any(|marked| marked.file.as_ref() == Some(file))
        };
        student.unused = submission
            .files
            .iter()
            .filter(|file| !is_used(file))
            .cloned()
            .collect();
        student
    }

    /// The result for one kata, what to flag about it, and why this run could not grade it.
    fn mark(
        &self,
        task: &Task,
        answer: &SubmittedAnswer,
        submission: &Submission,
    ) -> (Option<Marked>, Vec<Flag>, Option<String>) {
        let kata = task.kata.name;
        let failed = |why: String| (answer.earlier.clone(), Vec::new(), Some(why));
        let graded_before = answer
            .earlier
            .as_ref()
            .filter(|marked| marked.file.is_some());
        let marked = match (&answer.found, submission.unreadable.first(), graded_before) {
            // The file that could not be read may be a later version.
            (_, Some(why), _) if !self.has_passed(task, answer) => return failed(why.clone()),
            (Found::Unread(why), ..) => return failed(why.clone()),
            (Found::File { .. }, _, Some(earlier)) if answer.is_older_than(earlier.order) => {
                let text = format!(
                    "An earlier run had a newer answer to {kata}, and that result is kept."
                );
                return (
                    Some(earlier.clone()),
                    vec![Flag::new(Cause::ResultKept, text)],
                    None,
                );
            }
            (Found::File { path, fingerprint }, ..) => match self.reports.on(task, fingerprint) {
                Err(error) => return failed(format!("{kata}: {error:#}")),
                Ok(report) => Marked {
                    file: Some(path.clone()),
                    fingerprint: Some(fingerprint.clone()),
                    late: answer.late,
                    order: answer.order,
                    ..unscored(report.clone())
                },
            },
            (Found::Nothing | Found::Refused(_) | Found::Foreign { .. }, _, Some(earlier)) => {
                let text = format!(
                    "These downloads have no answer to {kata} in {}. The earlier result is kept.",
                    task.kata.language
                );
                return (
                    Some(earlier.clone()),
                    vec![Flag::new(Cause::ResultKept, text)],
                    None,
                );
            }
            (Found::Refused(why), ..) => unscored(Report::new(kata, Verdict::Refused, why)),
            (Found::Foreign { path, language }, ..) => {
                let lesson = format!(
                    "{path} is in {language}, and this assignment is in {}.",
                    task.kata.language
                );
                unscored(Report::new(kata, Verdict::Missing, lesson))
            }
            (Found::Nothing, ..) => (answer.earlier.clone().filter(|_| submission.is_kept))
                .unwrap_or_else(|| unanswered(task)),
        };
        let choice = answer
            .choice
            .iter()
            .map(|text| Flag::new(Cause::Choice, text));
        let flags = doubt(&marked, answer, submission)
            .into_iter()
            .chain(choice)
            .collect();
        (Some(marked), flags, None)
    }

    fn has_passed(&self, task: &Task, answer: &SubmittedAnswer) -> bool {
        let report = answer
            .fingerprint()
            .map(|fingerprint| self.reports.on(task, fingerprint));
        report.is_some_and(|report| report.is_ok_and(Report::passed))
    }

    /// `marked` with the points that its report earns under today's assignment.
    fn credit(&self, task: &Task, marked: Marked) -> Marked {
        let (share, credit) = self.assignment.credit.share(task.kata, &marked.report);
        Marked {
            score: round(share * task.points),
            max_score: task.points,
            credit,
            ..marked
        }
    }
}

fn unscored(report: Report) -> Marked {
    Marked {
        report,
        ..Marked::default()
    }
}

fn unanswered(task: &Task) -> Marked {
    let lesson = format!("No file called `{}` was found.", task.kata.file_name());
    unscored(Report::new(task.kata.name, Verdict::Missing, lesson))
}

/// A download that is out of date looks like a worse resubmission.
fn fall(before: &Marked, now: &Marked) -> Option<Flag> {
    let (kata, before_score, score) = (&now.report.kata, before.score, now.score);
    (before.fingerprint != now.fingerprint && score < before_score).then(|| {
        let text = format!(
            "Their answer to {kata} has changed, and earns {score} where it earned {before_score}."
        );
        Flag::new(Cause::ScoreFell, text)
    })
}

/// Why a verdict may not be what the student's work deserves.
fn doubt(marked: &Marked, answer: &SubmittedAnswer, submission: &Submission) -> Option<Flag> {
    let Report { kata, lesson, .. } = &marked.report;
    let file = marked.file.as_deref().unwrap_or(kata);
    Some(
        match (marked.report.verdict, marked.report.obstacle, &answer.slip) {
            (Verdict::Missing, ..) if matches!(answer.found, Found::Foreign { .. }) => Flag::new(
                Cause::WrongLanguage,
                format!("{lesson} So {kata} earns nothing, unless you give it points."),
            ),
            (Verdict::Missing, ..) => Flag::new(
                Cause::Missing,
                format!(
                    "No answer to {kata} was found. {}",
                    describe(&submission.files)
                ),
            ),
            // The archive that it may be in has a flag of its own.
            (Verdict::Refused, ..) if submission.flags.iter().any(|flag| flag.text == *lesson) => {
                return None;
            }
            (Verdict::Refused, ..) => {
                Flag::new(Cause::Refused, format!("{kata} was refused. {lesson}"))
            }
            (_, Some(Obstacle::Pasted), _) => Flag::new(
                Cause::Pasted,
                format!("{file} does not compile because of how it was pasted. {lesson}"),
            ),
            (_, Some(Obstacle::SecondFile), _) => Flag::new(
                Cause::SecondFile,
                format!(
                    "{file} does not compile because it needs a second file, and an answer is one file."
                ),
            ),
            (Verdict::CompileError | Verdict::Todo, _, Some(slip)) => slip.clone(),
            _ => return None,
        },
    )
}

/// What a student sent, in a sentence.
fn describe(files: &[String]) -> String {
    const MOST_NAMED: usize = 4;
    let files: Vec<&str> = files
        .iter()
        .map(String::as_str)
        .filter(|&file| file != RECEIPT)
        .collect();
    let is_one_of = |names: &[&str]| files.iter().any(|file| names.contains(file));
    match files.len() {
        _ if is_one_of(&["text.html", "onlinetext.html"]) => {
            "They typed into the course site's text box, which is not graded.".to_owned()
        }
        _ if is_one_of(&["link.html"]) => "They sent a link, which is not followed.".to_owned(),
        0 => "They sent no file.".to_owned(),
        1..=MOST_NAMED => format!("They sent {}.", files.join(", ")),
        _ => format!("They sent {}, and more.", files[..MOST_NAMED].join(", ")),
    }
}

impl Student {
    pub(crate) fn marked(&self, kata: &str) -> Option<&Marked> {
        self.katas.iter().find(|marked| marked.report.kata == kata)
    }

    /// Sets the score, if every kata that counts has points. The rest make up for one that is excused.
    pub(crate) fn add_up(&mut self, assignment: &Assignment, counted: &Counted) {
        let (mut earned, mut penalty, mut on_offer) = (0.0, 0.0, 0.0);
        let is_in = |katas: &[String], task: &Task| katas.iter().any(|kata| kata == task.kata.name);
        self.excused = assignment
            .tasks
            .iter()
            .all(|task| is_in(&counted.excused, task));
        for task in assignment
            .tasks
            .iter()
            .filter(|task| !is_in(&counted.excused, task))
        {
            let set = counted
                .unreported
                .iter()
                .find(|(kata, _)| kata == task.kata.name);
            match (self.marked(task.kata.name), set) {
                (Some(marked), _) => {
                    earned += marked.score;
                    penalty += marked.late_penalty(assignment, is_in(&counted.on_time, task));
                }
                (None, Some((_, points))) => earned += points,
                (None, None) => return,
            }
            on_offer += task.points;
        }
        let scale = if on_offer > 0.0 {
            self.max_score / on_offer
        } else {
            1.0
        };
        self.late_penalty = round(penalty * scale);
        self.score = (!self.excused).then(|| round(earned * scale - self.late_penalty));
    }
}

impl Marked {
    /// The points that it loses for being late.
    pub(crate) fn late_penalty(&self, assignment: &Assignment, is_spared: bool) -> f64 {
        match self.late && !is_spared {
            true => self.score * assignment.late_penalty,
            false => 0.0,
        }
    }
}
