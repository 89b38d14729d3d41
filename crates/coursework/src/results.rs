//! A class's results, as plain data. Their JSON is a promise: fields may be added, and none may go.

use std::collections::BTreeMap;
use std::ops::Not;

use kata_catalog::Language;
use kata_grading::Report;
use serde::{Deserialize, Serialize};

use crate::Attention;
use crate::adjustments::Adjustments;
use crate::attention::Flag;
use crate::gradebook::History;
use crate::intake::Attachment;
use crate::output::FILLED_GRADEBOOK;
use crate::owner::Owner;

pub(crate) const FORMAT: u32 = 1;

/// The contents of `results.json`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// The version of this format.
    pub format: u32,
    /// The assignment's title.
    pub title: String,
    /// The language that it was graded in.
    pub language: Language,
    /// The points that it is worth.
    pub max_score: f64,
    /// How students' code was confined.
    pub confinement: String,
    /// What the instructor should look into, the most pressing first.
    pub attention: Vec<Attention>,
    /// The file of grades that the course site will take, if there is one.
    pub upload: Option<String>,
    /// The file of feedback that it will take, if there is one.
    pub feedback_upload: Option<String>,
    /// Everyone who sent work or has an adjustment, by name.
    pub students: Vec<Student>,
    /// Everyone else in the gradebook.
    pub absent: Vec<Absentee>,
    /// The answers that have the same text as another.
    pub identical: Vec<Identical>,
    /// Files in the download that belong to no student.
    pub unused: Vec<String>,
    /// The part of `attention` that came of filling in the instructor's own gradebook.
    pub gradebook_notes: Vec<String>,
    /// The adjustments in force, which the next run uses unless it is given others.
    pub(crate) adjustments: Adjustments,
    /// What has been written into gradebooks, so that the next run can tell it from a person's.
    pub(crate) written: History,
    /// The fingerprint of each file of grades, by which an edit to it is noticed.
    pub(crate) files: BTreeMap<String, String>,
}

/// One student's results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    /// The course site's number for them, or the name of their folder.
    pub id: String,
    /// Their name, as the gradebook gives it, or else the download.
    pub name: String,
    /// After any penalty and adjustment. `None` if they are excused, or have never been graded.
    pub score: Option<f64>,
    /// The points that the assignment is worth.
    pub max_score: f64,
    /// Whether the work was late.
    pub late: bool,
    /// The path of their feedback page, within the output folder.
    pub feedback: String,
    /// One for each kata that was graded.
    pub katas: Vec<Marked>,
    /// Why the grader could not finish. If there is a score as well, it is from an earlier run.
    pub not_graded: Vec<String>,
    /// Doubts about which files to use.
    pub warnings: Vec<String>,
    /// The files that they sent and that were not used.
    pub unused: Vec<String>,
    /// The points taken off for lateness.
    pub late_penalty: f64,
    /// Whether an adjustment excuses them.
    pub excused: bool,
    /// Each adjustment that applies to them, in words.
    pub adjustments: Vec<String>,
    /// The Moodle team whose work this is.
    pub team: Option<String>,
    /// Another grade that the gradebook has for them, which stands.
    pub grade_kept: Option<String>,
    /// Whether they are here only through an adjustment.
    #[serde(skip_serializing_if = "Not::not")]
    pub sent_nothing: bool,
    /// Who sent the work, as the download says.
    pub(crate) owner: Option<Owner>,
    pub(crate) attachment: Option<Attachment>,
    /// The id of their row in the gradebook.
    pub(crate) gradebook_id: Option<String>,
    /// Whether there is a gradebook, and no row in it is known to be theirs.
    #[serde(skip)]
    pub(crate) lacks_a_row: bool,
    #[serde(skip)]
    pub(crate) flags: Vec<Flag>,
}

/// A report, with its points.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marked {
    /// The report, as `kata check` gives it.
    #[serde(flatten)]
    pub report: Report,
    /// The points earned, before any late penalty.
    pub score: f64,
    /// The points on offer.
    pub max_score: f64,
    /// Why it earned those.
    pub credit: String,
    /// The file that was graded.
    pub file: Option<String>,
    /// The fingerprint of its text.
    pub fingerprint: Option<String>,
    /// Whether that file was late.
    pub late: bool,
    /// A later upload has a higher number. Zero if that is not known.
    pub(crate) order: u64,
}

/// Someone in the gradebook who sent nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Absentee {
    /// Their id there.
    pub id: String,
    /// Their name there.
    pub name: String,
}

/// Answers that are the same, comments and all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Identical {
    /// The kata.
    pub kata: String,
    /// Whether the text is that of the solution.
    pub is_solution: bool,
    /// The students who sent it.
    pub ids: Vec<String>,
}

impl Results {
    /// Whether every student has been graded in this run.
    pub fn is_complete(&self) -> bool {
        self.students
            .iter()
            .all(|student| student.not_graded.is_empty())
    }

    /// Whether the instructor's own gradebook was filled in.
    pub fn has_filled_gradebook(&self) -> bool {
        self.files.contains_key(FILLED_GRADEBOOK)
    }
}

impl Student {
    /// These results without what is for the instructor only.
    pub(crate) fn for_student(&self) -> Self {
        let mut student = self.clone();
        for marked in &mut student.katas {
            marked.report = marked.report.for_student();
        }
        student
    }
}
