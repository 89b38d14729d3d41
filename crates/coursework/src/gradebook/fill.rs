//! Filling in the grades. A cell is filled only if it is blank, or holds what Kata last wrote there.

use std::collections::HashMap;

use anyhow::{Result, bail};

use super::history::{Entry, Grade, Record};
use super::{Gradebook, History, Maximum, Person, Site};
use crate::Student;
use crate::attention::{Cause, Flag};
use crate::number::{self, DecimalMark, round};
use crate::sheet::SheetCell;

const EXCUSED: &str = "EX";

/// A gradebook with its grades in.
pub(crate) struct Filled {
    pub(crate) bytes: Vec<u8>,
    pub(crate) has_new_grades: bool,
    /// About the whole of it. Those about one student are given to that student.
    pub(crate) flags: Vec<Flag>,
}

struct Filler<'a> {
    gradebook: &'a Gradebook,
    history: &'a mut History,
    overwrite: bool,
    /// The column's maximum, and that over the assignment's.
    out_of: f64,
    scale: f64,
    changes: Vec<(&'a SheetCell, Vec<u8>)>,
    /// Whether the file lacks a grade that Kata wrote before, and has now changed.
    may_be_stale: bool,
}

impl Gradebook {
    /// Fills in the grades of `students`, and adds them to `history`. An error says why none can
    /// be written. With `overwrite`, grades that a person gave are replaced too.
    pub(crate) fn fill(
        &self,
        students: &mut [Student],
        max_score: f64,
        history: &mut History,
        overwrite: bool,
    ) -> Result<Filled> {
        let heading = &self.layout.heading;
        let mut notes = Vec::new();
        let out_of = match &self.layout.maximum {
            Maximum::InDoubt(why) => bail!("\"{heading}\" was not filled in, because {why}."),
            Maximum::Unstated => {
                notes.push(format!(
                    "The gradebook does not say what \"{heading}\" is out of. Check that it is {max_score}."
                ));
                max_score
            }
            &Maximum::Points(out_of) => out_of,
        };
        if students
            .iter()
            .all(|student| student.gradebook_id.is_none())
        {
            bail!("The gradebook was not filled in, because no student could be found in it.");
        }
        let scale = if max_score > 0.0 {
            out_of / max_score
        } else {
            1.0
        };
        if scale != 1.0 {
            notes.push(format!(
                "\"{heading}\" is out of {out_of}, so the scores in it are scaled from {max_score}."
            ));
        }
        if self.layout.is_a_guess {
            notes.push(format!(
                "No column has the assignment's title. \"{heading}\" was filled, as the only assignment."
            ));
        }

        let mut filler = Filler {
            gradebook: self,
            history,
            overwrite,
            out_of,
            scale,
            changes: Vec::new(),
            may_be_stale: false,
        };
        let mut by_row: HashMap<String, &mut Student> = (students.iter_mut())
            .filter_map(|student| Some((student.gradebook_id.clone()?, student)))
            .collect();
        for person in self.people() {
            match by_row.get_mut(&person.id) {
                Some(student) => {
                    let flag = filler.fill(person, student);
                    student.flags.extend(flag);
                }
                None => notes.extend(filler.leftover(person)),
            }
        }
        if filler.may_be_stale {
            notes.push(
                "Some grades have changed since an earlier run, and this gradebook has none for \
                 them. If those reached the course site, export the gradebook again."
                    .to_owned(),
            );
        }
        Ok(Filled {
            has_new_grades: !filler.changes.is_empty(),
            bytes: self.sheet.with(filler.changes),
            flags: notes
                .iter()
                .map(|note| Flag::new(Cause::Gradebook, note))
                .collect(),
        })
    }
}

impl<'a> Filler<'a> {
    /// Fills one row, and returns what the instructor should know about that.
    fn fill(&mut self, person: &Person, student: &mut Student) -> Option<Flag> {
        let layout = &self.gradebook.layout;
        let grade = match student.score {
            _ if student.excused => Grade::Excused,
            score => Grade::Points(round(score? * self.scale)),
        };
        let cells = &self.gradebook.row(person).cells;
        let obstacle = self.obstacle(person, grade);
        let Some(cell) = cells.get(layout.column).filter(|_| obstacle.is_none()) else {
            let why = obstacle.unwrap_or("their row is too short");
            let text = format!("{} was not written, because {why}.", self.write(grade));
            return Some(Flag::new(Cause::NotWritten, text));
        };

        let is_blank = cell.text.is_empty() || (layout.site == Site::Moodle && cell.text == "-");
        // A result that this run could not repeat only fills a gap.
        if !is_blank && !student.not_graded.is_empty() {
            return None;
        }
        let present = self.read(&cell.text);
        let records = self.history.get(&layout.heading, &person.id);
        let own = self
            .own_entries(&records)
            .find(|entry| Some(entry.grade) == present);
        let comments = layout.comments.and_then(|column| cells.get(column));
        let mut flag = None;
        if !is_blank && own.is_none() {
            if present == Some(grade) {
                return None;
            }
            let (theirs, ours) = (&cell.text, self.write(grade));
            // Only a person excuses a student, so not even `--overwrite` undoes it.
            if !self.overwrite || present == Some(Grade::Excused) {
                student.grade_kept = Some(theirs.clone());
                // Kata's earlier line would contradict it.
                if let Some(cell) = comments {
                    self.set_comment(cell, "", &records);
                }
                let text = format!("The gradebook has {theirs}, which is kept. Kata gives {ours}.");
                return Some(Flag::new(Cause::GradeKept, text));
            }
            let text = format!("The gradebook had {theirs}, which is overwritten with {ours}.");
            flag = Some(Flag::new(Cause::GradeReplaced, text));
        }

        self.may_be_stale |= is_blank && records.iter().any(|record| record.last.grade != grade);
        self.changes.push((cell, self.write(grade).into_bytes()));
        let mut last = Entry {
            grade,
            comment: String::new(),
        };
        if let (Some(cell), Grade::Points(points)) = (comments, grade) {
            last.comment = comment(student, points, self.out_of);
            self.set_comment(cell, &last.comment, &records);
        }
        let replaced = own.filter(|&own| *own != last);
        let replaced = replaced.map(|own| (self.gradebook.stamp.clone(), own.clone()));
        self.history
            .set(&layout.heading, &person.id, Record { last, replaced });
        flag
    }

    /// A warning, if the row of a `person` who has no result still holds a grade of Kata's. An
    /// upload cannot be relied on to take a grade away.
    fn leftover(&self, person: &Person) -> Option<String> {
        let layout = &self.gradebook.layout;
        let cell = self.gradebook.row(person).text(layout.column);
        let (present, records) = (
            self.read(cell)?,
            self.history.get(&layout.heading, &person.id),
        );
        let is_ours = self.own_entries(&records).any(|own| own.grade == present);
        is_ours.then(|| {
            format!(
                "{} has no result now, but still has {cell} from an earlier run. Take that away \
                 on the course site, or give them points in `--adjustments`.",
                person.label()
            )
        })
    }

    /// Why the site would skip `grade` in this row, or misread it.
    fn obstacle(&self, person: &Person, grade: Grade) -> Option<&'static str> {
        let Gradebook { layout, sheet, .. } = self.gradebook;
        // Semicolons are the sign of a language that may have decimal commas.
        let mark_is_in_doubt = layout.mark.is_none() && sheet.delimiter == b';';
        match grade {
            _ if layout.site == Site::Canvas => None,
            _ if person.is_locked => Some("their grade is locked in Moodle"),
            Grade::Excused => {
                Some("a worksheet cannot excuse a student. Exclude the grade in Moodle")
            }
            Grade::Points(points) if points > self.out_of => {
                Some("Moodle skips a grade above the maximum")
            }
            Grade::Points(points) if mark_is_in_doubt && points.fract() != 0.0 => {
                Some("the worksheet does not show its decimal mark")
            }
            Grade::Points(_) => None,
        }
    }

    /// What Kata may have left in the cell that has these `records`.
    fn own_entries<'r>(
        &self,
        records: &'r [Record],
    ) -> impl Iterator<Item = &'r Entry> + use<'r, 'a> {
        let this_file = &self.gradebook.stamp;
        records.iter().flat_map(move |record| {
            let replaced = record
                .replaced
                .iter()
                .filter(move |(stamp, _)| stamp == this_file);
            [&record.last]
                .into_iter()
                .chain(replaced.map(|(_, entry)| entry))
        })
    }

    /// Puts `line` after whatever a person has written in `cell`, in place of Kata's earlier line.
    fn set_comment(&mut self, cell: &'a SheetCell, line: &str, records: &[Record]) {
        let earlier = self.own_entries(records).map(|entry| &*entry.comment);
        let position = |old: &str| {
            let start = cell
                .bytes
                .windows(old.len())
                .position(|part| part == old.as_bytes())?;
            Some(start..start + old.len())
        };
        let mut bytes = cell.bytes.clone();
        match earlier
            .chain([line])
            .filter(|old| !old.is_empty())
            .find_map(position)
        {
            Some(old) => _ = bytes.splice(old, line.bytes()),
            None if line.is_empty() => return,
            None if cell.text.is_empty() => bytes = line.into(),
            None => bytes.extend(format!(" {line}").bytes()),
        }
        self.changes.push((cell, bytes));
    }

    fn read(&self, cell: &str) -> Option<Grade> {
        let points = number::read(cell, self.gradebook.layout.mark);
        let is_excused = [EXCUSED, "excused"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(cell));
        (points.map(Grade::Points)).or(is_excused.then_some(Grade::Excused))
    }

    fn write(&self, grade: Grade) -> String {
        let Gradebook { layout, sheet, .. } = self.gradebook;
        match (grade, layout.mark) {
            (Grade::Excused, _) => EXCUSED.to_owned(),
            (Grade::Points(points), None) if sheet.delimiter == b';' => points.to_string(),
            (Grade::Points(points), mark) => mark.unwrap_or(DecimalMark::Point).write(points),
        }
    }
}

/// One line on how the score came about. Moodle shows it as HTML, so it has no one's text but ours.
fn comment(student: &Student, points: f64, out_of: f64) -> String {
    let reports = student.katas.iter().map(|marked| &marked.report);
    let mut parts = vec![format!("{points} of {out_of}")];
    parts.extend(reports.map(|report| format!("{} ({})", report.kata, report.topic())));
    parts.extend((student.late_penalty > 0.0).then(|| "late".to_owned()));
    parts.extend((!student.adjustments.is_empty()).then(|| "adjusted".to_owned()));
    format!("Kata: {}.", parts.join("; "))
}
