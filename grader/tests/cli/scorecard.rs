//! A scorecard says only what its log shows.

use serde_json::json;

use crate::interview::{ANSWER, at, column, scorecard};
use crate::support::{Folder, assert_has, edit, in_dequeue, right};

/// An interview of one stage, on the whole queue.
fn begun() -> Folder {
    let folder = Folder::new();
    let plan = "title = 'One'\nminutes = 30\n[[stage]]\nkata = 'empty-handling'\n";
    folder.write("plan.toml", plan);
    at(&folder, 0, &["start", "--plan", "plan.toml"]);
    folder
}

fn check(folder: &Folder, minute: u64, answer: &str) {
    folder.write(ANSWER, answer);
    at(folder, minute, &["check"]);
}

fn advice(folder: &Folder) -> String {
    column(&scorecard(folder)["practise"], "why").to_string()
}

#[test]
fn a_mistake_that_another_hides_is_not_mended() {
    let folder = &begun();
    let wrong_len = edit(&right(), " + self.outbox.len()", "");
    check(folder, 1, &wrong_len);
    let peek = "self.refill();\n        self.outbox.peek()";
    check(folder, 2, &edit(&wrong_len, peek, "self.outbox.peek()"));
    let mended = || column(&scorecard(folder)["mistakes"], "mended_after");
    assert_eq!(mended(), json!([null, null]));
    check(folder, 5, &right());
    assert_eq!(mended(), json!([240, 180]));
}

#[test]
fn there_is_advice_on_whatever_went_less_than_well() {
    let folder = &begun();
    check(folder, 1, &right());
    at(folder, 2, &["finish"]);
    assert_eq!(advice(folder), "[]");

    let folder = &begun();
    at(folder, 1, &["hint"]);
    at(folder, 2, &["hint"]);
    check(folder, 70, &right());
    check(folder, 71, &in_dequeue(&right(), "std::process::exit(1);"));
    at(folder, 75, &["finish"]);
    for reason in [
        "2 hints",
        "45:00 over",
        "the last attempt at it did not",
        "1 attempt failed",
    ] {
        assert_has(&advice(folder), reason);
    }
}

#[test]
fn code_that_was_never_checked_is_in_the_replay() {
    let folder = &Folder::new();
    at(folder, 0, &["start"]);
    check(folder, 1, &in_dequeue(&right(), "panic!();"));
    folder.write(ANSWER, right());
    at(folder, 2, &["next"]);
    check(folder, 3, &right());
    folder.write(ANSWER, right() + "// Last words.\n");
    at(folder, 4, &["finish"]);

    let card = scorecard(folder);
    assert_eq!(
        column(&card["replay"], "list"),
        json!(["attempts", "unchecked", "attempts", "unchecked"])
    );
    assert_has(
        &card["unchecked"][0]["diff"].to_string(),
        "Option<T> { panic!();",
    );
    assert_has(&folder.read("mock/scorecard.html"), "Last words.");
    assert_has(&advice(folder), "changed and never checked again");
}

#[cfg(unix)]
#[test]
fn what_the_interviewer_adds_after_the_end_is_on_the_page() {
    let folder = &begun();
    check(folder, 1, &right());
    at(folder, 2, &["finish"]);
    let mut pty = crate::pty::Pty::start(folder, &["interview", "watch", "mock"]);
    pty.expect(&["Model answer"]);
    pty.press("+oAn afterthought\r");
    pty.expect(&["Noted."]);
    let page = folder.read("mock/scorecard.html");
    assert_has(&page, "An afterthought");
    assert!(page.contains(">strong<") && !page.contains("missed"));
}
