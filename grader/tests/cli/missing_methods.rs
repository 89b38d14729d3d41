//! A method that is missing counts as one that is `todo!()`.

use kata_grading::{Report, Verdict};
use rstest::rstest;

use crate::support::{check, edit, right, solution, specimen};

/// `answer` with the method under another name, and `answer` with the method unfinished.
fn missing_and_unfinished(answer: &str, method: &str) -> (String, String) {
    let declaration = format!("fn {method}(");
    let (before, from_method) = answer.split_at(answer.find(&declaration).unwrap());
    (
        edit(answer, &declaration, "fn unasked_for("),
        before.to_owned() + &edit(from_method, "{", "{ todo!();"),
    )
}

fn working(report: &Report) -> (&[String], bool, Option<&String>) {
    let note = report
        .notes
        .iter()
        .find(|note| note.starts_with("Working so far"));
    (&report.finished, report.slow, note)
}

#[rstest]
#[case::unused("empty-handling", right(), "peek", true)]
#[case::slow("empty-handling", specimen("core/pour_back.rs"), "peek", true)]
#[case::called_by_another(
    "empty-handling",
    edit(
        solution("empty-handling"),
        "self.inbox.is_empty() && self.outbox.is_empty()",
        "self.len() == 0"
    ),
    "len",
    true
)]
#[case::other_parameter("empty-handling", right().replace("T>", "E>").replace(": T", ": E"), "peek", true)]
#[case::named_as_in_std("min-queue", solution("min-queue").to_owned(), "min", true)]
#[case::leetcode("leetcode-232", specimen("leetcode/trailing_comment.rs").replace("Notes", "obj.empty()"), "empty", true)]
#[case::nothing_to_put_with("empty-handling", right(), "enqueue", false)]
#[case::wrong_elsewhere("empty-handling", specimen("core/unguarded.rs"), "peek", false)]
fn the_same_methods_work(
    #[case] kata: &str,
    #[case] answer: String,
    #[case] method: &str,
    #[case] some_work: bool,
) {
    let (missing, unfinished) = missing_and_unfinished(&answer, method);
    let (missing, unfinished) = (check(kata, missing), check(kata, unfinished));
    assert_eq!(missing.verdict, Verdict::CompileError);
    assert!(
        missing.notes[0].starts_with(&format!("It wants `pub fn {method}(")),
        "{missing:#?}"
    );
    assert_eq!(working(&missing), working(&unfinished));
    assert_eq!(!missing.finished.is_empty(), some_work);
}

#[test]
fn another_error_beside_it_leaves_nothing_working() {
    let (missing, _) = missing_and_unfinished(&right(), "peek");
    let report = check("empty-handling", missing + "fn f() -> u8 { true }");
    assert_eq!(working(&report), (&[][..], false, None));
}
