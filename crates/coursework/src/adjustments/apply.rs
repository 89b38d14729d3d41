//! Putting the adjustments into effect: some before the answers are graded, and the rest after.

use anyhow::{Result, bail};

use super::{Adjustment, Adjustments, Change};
use crate::attention::{Cause, Flag};
use crate::number::round;
use crate::submission::{Submission, is_called};
use crate::{Absentee, Assignment, Marked, Student};

impl Adjustments {
    /// These adjustments with each id as the results spell it. An id that is no one's is an error.
    /// `others` are the students who sent nothing.
    pub(crate) fn resolve(&self, class: &[Submission], others: &[Absentee]) -> Result<Self> {
        let senders = class.iter().map(|submission| &*submission.id);
        let known: Vec<&str> = senders
            .chain(others.iter().map(|other| &*other.id))
            .collect();
        let resolve =
            |typed: &str, line| find_id(&known, typed).map_err(|error| self.error(line, error));
        let mut resolved = self.clone();
        for row in &mut resolved.rows {
            row.id = resolve(&row.id, row.line)?;
            if let Change::SameAs(partner) = &mut row.change {
                *partner = resolve(partner, row.line)?;
            }
        }
        for row in &resolved.rows {
            let Change::SameAs(partner) = &row.change else {
                continue;
            };
            let is_borrowed = |other: &Adjustment| matches!(other.change, Change::SameAs(_));
            if resolved.about(partner).any(is_borrowed)
                || !class.iter().any(|sent| sent.id == *partner)
            {
                let problem = format!(
                    "`same_as` must name the partner who sent the work, and {partner} did not"
                );
                return Err(self.error(row.line, problem));
            }
        }
        Ok(resolved)
    }

    /// Chooses the files that the instructor has named.
    pub(crate) fn choose_files(
        &self,
        assignment: &Assignment,
        class: &mut [Submission],
    ) -> Result<()> {
        for row in &self.rows {
            let Change::File(name) = &row.change else {
                continue;
            };
            let sender = class.iter_mut().find(|submission| submission.id == row.id);
            let index = assignment
                .katas()
                .position(|kata| Some(kata.name) == row.kata.as_deref());
            let (Some(sender), Some(index)) = (sender, index) else {
                return Err(self.error(row.line, format!("{} sent nothing for this kata", row.id)));
            };
            let mut named: Vec<_> = sender.named_files.iter().collect();
            named.retain(|(path, _)| is_called(path, name));
            if named.iter().any(|(path, _)| path == name) {
                named.retain(|(path, _)| path == name);
            }
            named.dedup_by(|a, b| a.0 == b.0);
            let answer = &mut sender.answers[index];
            let graded_before = answer
                .earlier
                .as_ref()
                .and_then(|marked| marked.file.as_ref());
            match named[..] {
                [(_, chosen)] => {
                    (answer.found, answer.late) =
                        (chosen.found.clone(), answer.late || chosen.late);
                }
                // It is in a download that this run was not given, so its result is kept.
                [] if graded_before.is_some_and(|path| is_called(path, name)) => {
                    answer.found = Default::default();
                }
                [] => {
                    let (id, files) = (&row.id, sender.files.join(", "));
                    let problem = format!(
                        "{id} has no {} file called {name}. They sent: {files}",
                        assignment.language
                    );
                    return Err(self.error(row.line, problem));
                }
                [(first, _), (second, _), ..] => {
                    return Err(
                        self.error(row.line, format!("{name} could be {first} or {second}"))
                    );
                }
            }
            (answer.choice, answer.slip, answer.order) = (None, None, 0);
            sender.seems_crowded = false;
        }
        Ok(())
    }

    /// Flags each of the `earlier` decisions that nothing here replaces.
    pub(crate) fn flag_dropped(&self, earlier: &Self, students: &mut [Student]) -> Vec<Flag> {
        let mut about_others = Vec::new();
        for old in earlier
            .rows
            .iter()
            .filter(|old| !self.rows.iter().any(|new| new.clashes_with(old)))
        {
            let (file, decision) = (&self.file, old.describe());
            let text = format!(
                "An earlier adjustment for {} is not in {file}, and is dropped: \"{decision}\"",
                old.id
            );
            let flag = Flag::new(Cause::Adjustments, text);
            match students.iter_mut().find(|student| student.id == old.id) {
                Some(student) => student.flags.push(flag),
                None => about_others.push(flag),
            }
        }
        about_others
    }

    pub(crate) fn are_about(&self, id: &str) -> bool {
        self.about(id).next().is_some()
    }

    /// Whether the instructor has settled the points for this kata, whatever the answer earns.
    pub(crate) fn settle(&self, id: &str, kata: Option<&str>) -> bool {
        let mut rows = self.about(id).filter(|row| row.covers(kata));
        rows.any(|row| row.change.sets_points())
    }

    /// The pairs of students who are partners.
    pub(crate) fn partners(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rows.iter().filter_map(|row| match &row.change {
            Change::SameAs(partner) => Some((row.id.as_str(), partner.as_str())),
            _ => None,
        })
    }

    /// Gives every student their score. Partners come last, since theirs is another's.
    pub(crate) fn score(&self, assignment: &Assignment, students: &mut [Student]) {
        let is_partner = |student: &Student| self.partners().any(|(id, _)| id == student.id);
        let (mut partners, mut senders): (Vec<_>, Vec<_>) =
            students.iter_mut().partition(|student| is_partner(student));
        for student in &mut senders {
            self.score_one(assignment, student, &[]);
        }
        for student in &mut partners {
            self.score_one(assignment, student, &senders);
        }
    }

    fn score_one(&self, assignment: &Assignment, student: &mut Student, senders: &[&mut Student]) {
        let id = student.id.clone();
        let sender = |id: &String| senders.iter().find(|sender| sender.id == *id);
        let spared = assignment.katas().filter(|kata| self.spare(&id, kata.name));
        let mut counted = Counted {
            on_time: spared.map(|kata| kata.name.to_owned()).collect(),
            ..Counted::default()
        };
        for row in self.about(&id) {
            student.adjustments.push(row.describe());
            if let Some(kata) = &row.kata {
                let partners_points = match &row.change {
                    Change::SameAs(id) => {
                        sender(id).and_then(|sender| self.net_points(assignment, sender, kata))
                    }
                    _ => None,
                };
                row.change_one_kata(kata, student, partners_points, &mut counted);
            }
        }
        student.add_up(assignment, &counted);

        for row in self.about(&id).filter(|row| row.kata.is_none()) {
            match &row.change {
                &Change::Points(points) => {
                    (student.score, student.late_penalty) = (Some(points), 0.0);
                }
                Change::Excuse => {
                    (student.score, student.late_penalty, student.excused) = (None, 0.0, true);
                }
                Change::SameAs(id) => {
                    student.take_the_grade_of(sender(id).expect("it was resolved"));
                }
                Change::WaiveLateness | Change::File(_) => {}
            }
        }
        let is_over = |marked: &Marked| marked.score > marked.max_score;
        if student.score > Some(student.max_score) || student.katas.iter().any(is_over) {
            let text = "An adjustment gives more than the points on offer.";
            student.flags.push(Flag::new(Cause::Adjustments, text));
        }
    }

    /// What `student` has for `kata`, after any late penalty.
    fn net_points(&self, assignment: &Assignment, student: &Student, kata: &str) -> Option<f64> {
        let marked = student.marked(kata)?;
        let penalty = marked.late_penalty(assignment, self.spare(&student.id, kata));
        Some(round(marked.score - penalty))
    }

    /// Whether no late penalty applies to this kata.
    fn spare(&self, id: &str, kata: &str) -> bool {
        let mut rows = self.about(id).filter(|row| row.covers(Some(kata)));
        rows.any(|row| row.change == Change::WaiveLateness || row.change.sets_points())
    }

    fn about(&self, id: &str) -> impl Iterator<Item = &Adjustment> {
        self.rows.iter().filter(move |row| row.id == id)
    }
}

/// The id among `known` that the instructor has `typed`. Letter case counts only between two.
fn find_id(known: &[&str], typed: &str) -> Result<String> {
    let id = typed.strip_prefix("Participant ").unwrap_or(typed);
    let mut found = known.to_vec();
    found.retain(|known| known.eq_ignore_ascii_case(id));
    if found.contains(&id) {
        found.retain(|known| *known == id);
    }
    match found[..] {
        [id] => Ok(id.to_owned()),
        [] => bail!(
            "no student has the id {typed}. Use the ids on the class page, and give \
             `--gradebook` for someone who sent nothing"
        ),
        _ => bail!("more than one student has the id {typed}"),
    }
}

/// The katas that do not count as they otherwise would.
#[derive(Default)]
pub(crate) struct Counted {
    pub(crate) excused: Vec<String>,
    /// No late penalty applies to these.
    pub(crate) on_time: Vec<String>,
    /// These have the instructor's points, and no report.
    pub(crate) unreported: Vec<(String, f64)>,
}

impl Adjustment {
    fn covers(&self, kata: Option<&str>) -> bool {
        self.kata.is_none() || self.kata.as_deref() == kata
    }

    fn change_one_kata(
        &self,
        kata: &str,
        student: &mut Student,
        partners_points: Option<f64>,
        counted: &mut Counted,
    ) {
        let points = match (&self.change, partners_points) {
            (&Change::Points(points), _) => points,
            (Change::SameAs(_), Some(points)) => points,
            (Change::SameAs(partner), None) => {
                student.katas.retain(|marked| marked.report.kata != kata);
                return student
                    .not_graded
                    .push(format!("{kata}: their partner, {partner}, is not graded"));
            }
            (Change::Excuse, _) => return counted.excused.push(kata.to_owned()),
            (Change::WaiveLateness | Change::File(_), _) => return,
        };
        match student
            .katas
            .iter_mut()
            .find(|marked| marked.report.kata == kata)
        {
            Some(marked) => {
                marked.credit = format!("Set by your instructor, in place of {}.", marked.score);
                marked.score = points;
            }
            None => counted.unreported.push((kata.to_owned(), points)),
        }
    }

    /// As the student is told it.
    fn describe(&self) -> String {
        let what = self.kata.as_deref().unwrap_or("the assignment");
        let decision = match &self.change {
            Change::Points(points) => format!("Your score for {what} is set to {points}."),
            Change::Excuse => format!("You are excused from {what}."),
            Change::SameAs(_) => format!("You have your group's grade for {what}."),
            Change::WaiveLateness => format!("The late penalty is waived for {what}."),
            Change::File(name) => format!("{name} is graded as your answer to {what}."),
        };
        match &*self.reason {
            "" => decision,
            reason => format!("{decision} Reason: {reason}"),
        }
    }
}

impl Student {
    fn take_the_grade_of(&mut self, partner: &Self) {
        (self.score, self.late_penalty) = (partner.score, partner.late_penalty);
        if self.sent_nothing {
            (self.katas, self.late) = (partner.katas.clone(), partner.late);
        }
        if partner.score.is_none() {
            let why = format!("their partner, {}, has no grade", partner.id);
            self.not_graded.push(why);
        }
    }
}
