//! Which file of grades the course site will take, or why there is none.

use crate::attention::{Cause, Flag};
use crate::gradebook::Gradebook;
use crate::output::{FILLED_GRADEBOOK, SCORES};
use crate::owner::IdKind;
use crate::{Results, Student};

/// Canvas takes a column with one of these in its title for its own, and passes over it.
const RESERVED_TITLES: [&str; 6] = [
    "current score",
    "current points",
    "current grade",
    "final score",
    "final points",
    "final grade",
];

const ANONYMOUS: &str = "Canvas takes no grades for an anonymous assignment until it is posted, \
    so these cannot be uploaded yet. Enter them in SpeedGrader; or post it, download it again \
    with the names, and grade that into a new folder.";

const NO_WORKSHEET: &str = "Moodle takes grades only in its own worksheet. Turn on the \
    assignment's offline grading worksheet, download it, and give it as `--gradebook`. That also \
    shows who was late, and who is in each team, without which \
    feedback.zip could reach the wrong students.";

/// Sets the file to upload in `results`, and returns the filled gradebook if there is one.
pub(crate) fn prepare(
    results: &mut Results,
    gradebook: Option<&Gradebook>,
    overwrite: bool,
    flags: &mut Vec<Flag>,
) -> Option<Vec<u8>> {
    let mut refuse = |why: &str| flags.push(Flag::new(Cause::NoUpload, why));
    if results.has(IdKind::CanvasAnonymous) && !results.has(IdKind::Canvas) {
        refuse(ANONYMOUS);
        return None;
    }
    let Some(gradebook) = gradebook else {
        let title = results.title.to_lowercase();
        if results.has(IdKind::Moodle) {
            refuse(NO_WORKSHEET);
        } else if results.has(IdKind::Canvas) {
            match RESERVED_TITLES.iter().find(|words| title.contains(*words)) {
                Some(words) => refuse(&format!(
                    "Canvas passes over a column with \"{words}\" in its title. Change the assignment's `title`."
                )),
                None => offer_own_file(results),
            }
        }
        return None;
    };

    let (students, history) = (&mut results.students, &mut results.written);
    let filled = gradebook.fill(students, results.max_score, history, overwrite);
    let filled = filled.inspect_err(|why| refuse(&why.to_string())).ok()?;
    match gradebook.defect() {
        Some(defect) => refuse(&format!(
            "The gradebook is filled in, but would be refused: {defect}. Use a fresh export."
        )),
        None if !filled.has_new_grades => refuse("There was no cell in the gradebook to fill in."),
        None => results.upload = Some(FILLED_GRADEBOOK.to_owned()),
    }
    flags.extend(filled.flags);
    results.note_file(FILLED_GRADEBOOK, &filled.bytes);
    Some(filled.bytes)
}

fn offer_own_file(results: &mut Results) {
    let mut history = std::mem::take(&mut results.written);
    let students = results.in_own_file();
    for student in &students {
        history.note_own_file(&student.id, student.score);
    }
    results.upload = (!students.is_empty()).then(|| SCORES.to_owned());
    results.written = history;
}

impl Results {
    /// The students in Kata's own file of scores. Canvas takes an empty cell as an order to blank
    /// a grade, and would take any number for one of its own ids.
    pub(crate) fn in_own_file(&self) -> Vec<&Student> {
        let is_for_canvas = self.has(IdKind::Canvas);
        let belongs = |student: &&Student| {
            let is_on_canvas = student.sent_nothing || student.kind() == IdKind::Canvas;
            let has_a_grade = student.excused || student.score.is_some();
            has_a_grade && (!is_for_canvas || (is_on_canvas && student.not_graded.is_empty()))
        };
        self.students.iter().filter(belongs).collect()
    }

    pub(crate) fn note_file(&mut self, name: &str, bytes: &[u8]) {
        let fingerprint = kata_files::fingerprint(&kata_files::decode(bytes));
        self.files.insert(name.to_owned(), fingerprint);
    }

    pub(crate) fn has(&self, kind: IdKind) -> bool {
        self.students.iter().any(|student| student.kind() == kind)
    }
}

impl Student {
    pub(crate) fn kind(&self) -> IdKind {
        self.owner
            .as_ref()
            .map_or(IdKind::Unknown, |owner| owner.kind)
    }
}
