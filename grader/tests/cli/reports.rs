//! What a learner, or a script, reads after a check.

use std::process::Command;

use rstest::rstest;

use crate::support::{Folder, Output, check, edit, in_dequeue, right, screen, specimen};

#[rstest]
#[case::pass("empty-handling", "core/lazy.rs")]
#[case::eager_transfer("two-stack-queue", "core/unguarded.rs")]
#[case::lost_item("peek", "core/peek_pops.rs")]
#[case::panic("empty-handling", "core/unwraps.rs")]
#[case::slow("empty-handling", "core/pour_back.rs")]
#[case::misplaced("empty-handling", "core/vecdeque.rs")]
#[case::rotation("one-queue-stack", "core/rotates_too_far.rs")]
fn a_report_fits_on_one_screen(#[case] kata: &str, #[case] path: &str) {
    let screen = screen(kata, &specimen(path));
    assert!(screen.lines().count() <= 24 && screen.lines().all(|line| line.len() <= 80));
    insta::assert_snapshot!(path.trim_end_matches(".rs").replace('/', "_"), screen);
}

#[test]
fn the_json_is_pinned() {
    let folder = Folder::with_answer(specimen("core/unguarded.rs"));
    insta::assert_snapshot!(Output::of(&mut folder.check_command("peek")).stdout);
}

fn bounded() -> String {
    edit(
        &right(),
        "self.inbox.push(item);",
        "if self.len() < 1000 { self.inbox.push(item); }",
    )
}

#[test]
fn a_long_counterexample_is_shrunk_and_folded() {
    insta::assert_snapshot!(screen("empty-handling", &bounded()));
}

#[test]
fn only_the_failing_traces_printing_is_shown() {
    let answer = in_dequeue(&specimen("core/unguarded.rs"), "dbg!(self.len());");
    assert_eq!(
        check("two-stack-queue", answer)
            .printed
            .matches("self.len() = 2\n")
            .count(),
        2
    );
}

#[test]
fn what_an_answer_prints_cannot_command_the_terminal() {
    let answer = in_dequeue(&right(), r#"print!("\x1b[2J"); panic!("\x1b]0;x\x07");"#);
    let screen = screen("peek", &answer);
    assert!(
        screen.contains(r"\u{1b}[2J") && !screen.contains(['\x1b', '\x07']),
        "{screen}"
    );
}

#[rstest]
#[case::wrong_type("self.inbox.push(item);", "self.inbox.push(1);", "--> answer.rs:19:")]
#[case::unclosed_brace("self.inbox.push(item);", "{", "unclosed delimiter")]
#[case::missing(
    "fn peek",
    "fn front",
    "It wants `pub fn peek(&mut self) -> Option<&T>`"
)]
#[case::wrong_result(
    "Option<&T> {",
    "bool { true } fn f(&mut self) -> Option<&T> {",
    "`pub fn peek("
)]
#[case::consuming(
    "fn is_empty(&self)",
    "fn is_empty(self)",
    "`pub fn is_empty(&self) -> bool`"
)]
#[case::odd_bound("impl<T> ", "impl<T: std::ops::Neg> ", "ordinary bounds")]
fn a_compile_error_is_in_the_learners_terms(
    #[case] old: &str,
    #[case] new: &str,
    #[case] shown: &str,
) {
    let screen = screen("empty-handling", &edit(&right(), old, new));
    assert!(
        screen.starts_with("empty-handling: compile-error"),
        "{screen}"
    );
    assert!(screen.contains(shown), "{screen}");
    assert!(
        !screen.contains("adapter") && !screen.contains("harness"),
        "{screen}"
    );
}

#[rstest]
#[case::nothing("")]
#[case::empty_main("fn main() {}")]
#[case::not_generic("pub struct TwoStackQueue;")]
fn a_file_without_the_type_is_asked_for_it(#[case] text: &str) {
    assert_eq!(
        check("peek", text).notes,
        ["It wants `pub struct TwoStackQueue<T>`"]
    );
}

#[rstest]
#[case(specimen("core/unguarded.rs"))]
#[case(specimen("core/peek_no_refill.rs"))]
#[case(bounded())]
fn the_offered_test_fails_on_the_answer_and_passes_on_a_right_one(#[case] answer: String) {
    let test = check("empty-handling", &answer).test.unwrap();
    let folder = Folder::new();
    for (path, text) in kata_kit::sources::CONTAINERS {
        folder.write(&format!("kit/{path}"), text);
    }
    let rustc = |arguments: &str| {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(folder.path("")).arg("--edition=2024");
        let output = Output::of(rustc.args(arguments.split(' ')));
        assert_eq!(output.code, 0, "{}", output.stderr);
    };
    rustc("kit/lib.rs --crate-type=rlib --crate-name=kata_kit");
    for (text, passes) in [(answer, false), (right(), true)] {
        folder.write("pasted.rs", text + &test);
        rustc("pasted.rs --test --extern=kata_kit=libkata_kit.rlib");
        let output = Output::of(&mut Command::new(folder.path("pasted")));
        assert_eq!(output.stdout.contains("1 passed"), passes);
    }
}
