//! The results as JUnit XML: a suite for each student, and a case for each kata.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::{Marked, Results};

pub(super) fn write(results: &Results) -> Result<String> {
    let mut junit = Report::new(&results.title);
    for student in &results.students {
        let name = format!("{} ({})", student.name, student.id);
        let mut cases: Vec<_> = student.katas.iter().map(case).collect();
        if !student.not_graded.is_empty() {
            let why = student.not_graded.join("\n");
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
            status.set_message(&why).set_description(&why);
            cases.push(TestCase::new("not graded", status));
        }
        cases
            .iter_mut()
            .for_each(|case| _ = case.set_classname(&name));
        let mut suite = TestSuite::new(&name);
        suite.add_test_cases(cases);
        junit.add_test_suite(suite);
    }
    // XML forbids these two, and the library lets them through.
    Ok(junit
        .to_string()?
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
}

fn case(marked: &Marked) -> TestCase {
    let report = &marked.report;
    if report.passed() {
        return TestCase::new(&report.kata, TestCaseStatus::success());
    }
    let points = format!(
        "{} of {}. {}",
        marked.score, marked.max_score, marked.credit
    );
    let details = [
        &[
            report.lesson.clone(),
            points,
            report.counterexample.join(", "),
        ],
        &report.notes[..],
        &report.errors,
    ];
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type(report.topic()).set_message(&report.lesson);
    status.set_description(details.concat().join("\n"));
    TestCase::new(&report.kata, status)
}
