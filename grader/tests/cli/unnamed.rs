//! `--file` with no kata named.

use rstest::rstest;

use crate::support::{Folder, assert_has, edit, right, solution, specimen, specimens};

#[rstest]
fn each_command_says_which_problem_it_chose(
    #[values("check", "hint", "trace", "cost")] command: &str,
) {
    let output =
        Folder::with_answer(solution("leetcode-225")).run(&[command, "--file", "answer.rs"]);
    assert_eq!(output.code, 0, "{}", output.stderr);
    assert_has(
        &output.stderr,
        "`MyStack`, so it is taken for `leetcode-225`",
    );
}

#[test]
fn every_leetcode_specimen_is_recognised() {
    for row in specimens() {
        let is_leetcode = kata_catalog::find(&row.kata).is_ok_and(|kata| kata.is_leetcode);
        if is_leetcode && row.verdict == "pass" {
            let language = kata_catalog::Language::of_file(&row.path).unwrap_or_default();
            let answered = kata_grading::problems_answered(&specimen(&row.path), language);
            assert!(
                answered.iter().any(|kata| kata.name == row.kata),
                "{}",
                row.path
            );
        }
    }
}

#[test]
fn a_file_that_does_not_parse_still_gets_its_verdict_as_json() {
    let folder = Folder::with_answer(edit(
        solution("leetcode-232"),
        "impl MyQueue {",
        "impl MyQueue {{",
    ));
    let report = folder
        .run(&["check", "--file", "answer.rs", "--format", "json"])
        .report();
    assert_eq!(report.kata, "leetcode-232");
    assert_eq!(report.verdict, kata_grading::Verdict::CompileError);
}

#[test]
fn a_file_with_several_problems_or_none_is_told_what_to_type() {
    let folder = Folder::with_answer(right());
    let none = folder.run(&["check", "--file", "answer.rs"]);
    assert_eq!(none.code, 2);
    assert_has(&none.stderr, "kata check peek --file answer.rs");

    folder.write(
        "my work.rs",
        [solution("leetcode-232"), solution("leetcode-225")].concat(),
    );
    let several = folder.run(&["check", "--file", "my work.rs"]);
    assert_eq!(several.code, 2);
    assert_has(
        &several.stderr,
        "kata check leetcode-232 --file 'my work.rs'",
    );
    assert_has(
        &several.stderr,
        "kata check leetcode-225 --file 'my work.rs'",
    );
}

#[test]
fn a_file_that_is_named_after_a_kata_answers_that() {
    let folder = Folder::new();
    folder.write("peek.rs", format!("{}struct MyQueue;", solution("peek")));
    assert_has(
        &folder.run(&["check", "--file", "peek.rs"]).stdout,
        "peek: pass",
    );
}
