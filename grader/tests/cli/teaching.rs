//! `show`, `hint`, `trace`, `cost` and `solution`.

use rstest::rstest;

use crate::support::{FIRST, Folder, PROGRESS, assert_has, right, solution, specimen};

#[rstest]
#[case::show("show", "core/lazy.rs", &["show", "peek"])]
#[case::hint("hint", "core/unguarded.rs", &["hint", "--level", "3"])]
#[case::failing_trace("failing_trace", "core/unguarded.rs", &["trace"])]
#[case::typed_trace("typed_trace", "core/lazy.rs", &["trace", "enqueue 1 2, dequeue x2"])]
#[case::cost("cost", "core/lazy.rs", &["cost"])]
#[case::slow_cost("slow_cost", "core/pour_back.rs", &["cost"])]
fn each_lesson_is_pinned(#[case] name: &str, #[case] answer: &str, #[case] arguments: &[&str]) {
    let folder = Folder::workspace();
    folder.write(FIRST, specimen(answer));
    let output = folder.run(arguments);
    assert_eq!((output.code, &*output.stderr), (0, ""));
    assert!(output.stdout.lines().all(|line| line.chars().count() <= 80));
    insta::assert_snapshot!(name, output.stdout);
}

#[test]
fn hints_follow_the_mistake_that_is_made_now() {
    let folder = Folder::workspace();
    let hint = |answer| {
        folder.write(FIRST, specimen(answer));
        folder.run(&["hint"]).stdout
    };
    assert!(!hint("core/unguarded.rs").contains("Hint 2"));
    assert_has(&hint("core/unguarded.rs"), "Hint 2");
    let other = hint("core/pour_back.rs");
    assert!(
        other.contains("(pour-back)") && !other.contains("Hint 2"),
        "{other}"
    );
}

#[test]
fn a_typo_in_a_trace_is_pointed_at() {
    let output = Folder::workspace().run(&["trace", "peek", "enqueue 1, peak"]);
    assert_eq!(output.code, 2);
    assert_has(
        &output.stderr,
        "Did you mean `peek`?\n  enqueue 1, peak\n             ^^^^",
    );
}

#[test]
fn a_wrong_answer_gets_its_report_in_place_of_a_cost() {
    let folder = Folder::with_answer(specimen("core/unguarded.rs"));
    let output = folder.run(&["cost", "peek", "--file", "answer.rs"]);
    assert_eq!(output.code, 1);
    assert_has(&output.stdout, "eager-transfer");
}

#[test]
fn the_solution_opens_after_a_pass_or_when_asked() {
    let folder = Folder::workspace();
    let closed = folder.run(&["solution", "two-stack-queue"]);
    assert_eq!((closed.code, &*closed.stdout), (2, ""));
    assert_has(&closed.stderr, "--reveal");

    folder.write(FIRST, right());
    let open = folder.run(&["solution", "two-stack-queue", "--reveal"]);
    assert_eq!(open.stdout, solution("two-stack-queue"));
    assert!(!folder.read(PROGRESS).contains("revealed"));
    assert_eq!(
        folder.run(&["solution", "peek", "--reveal"]).stdout,
        solution("peek")
    );
    assert_has(
        &folder.read(PROGRESS),
        r#""event":"revealed","kata":"peek""#,
    );
}

#[test]
fn completions_offer_the_katas() {
    assert_has(
        &Folder::new().run(&["completions", "bash"]).stdout,
        "one-queue-stack",
    );
}
