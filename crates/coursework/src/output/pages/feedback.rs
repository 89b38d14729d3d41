//! A student's own page, which has nothing private and nothing of anyone else's.

use anyhow::Result;
use serde::Serialize;

use super::code::Code;
use crate::Student;
use crate::store::Store;

#[derive(Serialize)]
struct FeedbackPage<'a> {
    title: &'a str,
    student: Student,
    /// The code behind each of the student's reports.
    code: Vec<Code>,
}

pub(crate) fn feedback(title: &str, student: &Student, store: &Store) -> Result<String> {
    let code = student
        .katas
        .iter()
        .map(|marked| Code::behind(marked, student, store));
    let page = FeedbackPage {
        title,
        student: student.for_student(),
        code: code.collect(),
    };
    kata_pages::render("feedback.html", &page)
}
