//! A class's results, as plain data. Their JSON is a promise: fields may be added, and none may go.

use kata_grading::Report;
use serde::{Deserialize, Serialize};

pub(crate) const FORMAT: u32 = 1;

/// The contents of `results.json`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// The version of this format.
    pub format: u32,
    /// The assignment's title.
    pub title: String,
    /// The points that it is worth.
    pub max_score: f64,
    /// How students' code was confined.
    pub confinement: String,
    /// Everyone who is in the download, by name.
    pub students: Vec<Student>,
    /// Files in the download that belong to no student.
    pub unused: Vec<String>,
    /// What came of filling in the instructor's own gradebook.
    pub gradebook_notes: Vec<String>,
}

/// One student's results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    /// The course site's number for them, or the name of their folder.
    pub id: String,
    /// Their name, as the download gives it.
    pub name: String,
    /// `None` if they are not graded, and never have been.
    pub score: Option<f64>,
    /// The points that the assignment is worth.
    pub max_score: f64,
    /// Whether the course site marked the work late.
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
}

/// A report, with its points.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Marked {
    /// The report, as `kata check` gives it.
    #[serde(flatten)]
    pub report: Report,
    /// The points earned.
    pub score: f64,
    /// The points on offer.
    pub max_score: f64,
    /// Why it earned those.
    pub credit: String,
    /// The file that was graded.
    pub file: Option<String>,
}

impl Results {
    /// Whether every student has been graded in this run.
    pub fn is_complete(&self) -> bool {
        self.students.iter().all(|it| it.not_graded.is_empty())
    }

    /// What the instructor should look into, a line each.
    pub fn attention(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for student in &self.students {
            let name = &student.name;
            let kept = if student.score.is_some() {
                ", and keeps an earlier result"
            } else {
                ""
            };
            lines.extend(
                student
                    .not_graded
                    .iter()
                    .map(|why| format!("{name} is not graded{kept}: {why}")),
            );
            lines.extend(
                student
                    .warnings
                    .iter()
                    .map(|warning| format!("{name}: {warning}")),
            );
        }
        [lines, self.gradebook_notes.clone()].concat()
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
