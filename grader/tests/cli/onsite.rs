//! An interview with no scaffolding.

use kata_catalog::Kata;
use rstest::rstest;
use serde_json::{Value, json};

use crate::interview::{ANSWER, LOG, at, column, scorecard};
use crate::support::{Folder, assert_has, right, specimen};

fn kata_of(card: &Value, stage: usize) -> &'static Kata {
    kata_catalog::find(card["stages"][stage]["kata"].as_str().unwrap()).unwrap()
}

/// A workspace where only the queue from two stacks has not just been done.
fn with_one_problem_left() -> Folder {
    let (folder, mut progress) = (Folder::workspace(), String::new());
    let queues = [
        "two-stack-queue",
        "peek",
        "size",
        "empty-handling",
        "leetcode-232",
    ];
    for kata in (kata_catalog::all().iter()).filter(|kata| !queues.contains(&kata.name)) {
        let at = if kata.name == "min-queue" { 1 } else { 2 };
        let pass =
            json!({ "format": 2, "at": at, "event": "passed", "kata": kata.name, "text": "" });
        progress += &format!("{pass}\n");
    }
    folder.write(crate::support::PROGRESS, progress);
    folder
}

#[test]
fn from_a_vague_prompt_to_the_scorecard() {
    let folder = &with_one_problem_left();
    let opening = at(folder, 0, &["start", "--plan", "onsite"]).stdout;
    for giveaway in ["empty-handling", "TwoStackQueue", "enqueue", "O(1)"] {
        assert!(!opening.contains(giveaway), "{opening}");
    }
    assert_eq!(folder.read(ANSWER), "");
    assert_has(&at(folder, 1, &["hint"]).stdout, "three coins");
    assert_has(
        &at(folder, 1, &["clarify"]).stdout,
        "3 [ ] What if it is empty?",
    );
    let names = at(folder, 1, &["clarify", "1"]).stdout;
    assert_has(&names, "pub fn dequeue(&mut self) -> Option<T>");
    assert_has(&names, "fn push(&mut self, item: T);");
    assert_eq!(at(folder, 1, &["clarify", "9"]).code, 2);

    // A test shows every reply, and nothing of which are wrong.
    folder.write(ANSWER, specimen("core/unguarded.rs"));
    let test = at(
        folder,
        8,
        &["trace", "enqueue 1 2, dequeue, enqueue 3, dequeue x2"],
    );
    assert_eq!((test.code, test.stdout.matches("dequeue").count()), (0, 3));
    assert!(!test.stdout.contains("expected"), "{}", test.stdout);

    folder.write(ANSWER, specimen("core/pour_back.rs"));
    let unstated = at(folder, 9, &["submit"]).stdout;
    assert!(unstated.contains("the cost is not") && !unstated.contains("per operation"));
    let stated = at(folder, 10, &["submit", "--bound", "1"]).stdout;
    assert_has(&stated, "stated was O(1), and it measured O(n)");
    folder.write(ANSWER, right());
    assert_eq!(at(folder, 12, &["submit", "--bound", "O(1)"]).code, 0);
    assert_has(&at(folder, 13, &["next"]).stdout, "Prices join a queue");
    assert_eq!(folder.read(ANSWER), right());

    insta::assert_snapshot!(at(folder, 20, &["finish"]).stdout);
    let card = scorecard(folder);
    assert_eq!(column(&card["stages"], "attempts"), json!([3, 0]));
    let queue = &folder.list_at(20)["katas"][3];
    assert_eq!(
        json!([queue["best_seconds"], queue["due_in_days"]]),
        json!([720, 1])
    );
}

#[rstest]
fn a_solution_that_is_seen_meanwhile_sets_no_best_time(
    #[values(false, true)] was_seen_before: bool,
) {
    let folder = &with_one_problem_left();
    let reveal = |minute| folder.run_at(minute, &["solution", "empty-handling", "--reveal"]);
    if was_seen_before {
        reveal(0);
    }
    at(folder, 1, &["start", "--plan", "onsite"]);
    folder.write(ANSWER, reveal(2).stdout);
    assert_eq!(at(folder, 3, &["submit", "--bound", "1"]).code, 0);
    at(folder, 4, &["finish"]);
    let queue = &folder.list_at(4)["katas"][3];
    assert_eq!(
        json!([queue["best_seconds"], queue["due_in_days"]]),
        json!([null, 1])
    );
}

#[test]
fn a_hint_after_the_pass_does_not_shorten_the_wait() {
    let folder = &with_one_problem_left();
    at(folder, 0, &["start", "--plan", "onsite"]);
    folder.write(ANSWER, right());
    assert_eq!(at(folder, 2, &["submit", "--bound", "1"]).code, 0);
    assert_eq!(at(folder, 3, &["hint"]).code, 0);
    at(folder, 4, &["finish"]);
    assert_eq!(folder.list_at(4)["katas"][3]["due_in_days"], 3);
}

#[test]
fn the_next_one_is_on_another_problem() {
    let folder = &Folder::new();
    let mut drawn = Vec::new();
    // With the clock stopped, only what has been done can change the draw.
    for name in ["first", "second", "third"] {
        folder.run_at(0, &["interview", "start", name, "--plan", "onsite"]);
        let card = folder.run_at(0, &["interview", "report", name, "--format", "json"]);
        let kata = kata_of(&serde_json::from_str(&card.stdout).unwrap(), 0);
        assert!(!drawn.contains(&kata.name), "{drawn:?}");
        drawn.push(kata.name);
    }
}

#[test]
fn a_log_in_format_2_opens_whole() {
    let folder = &Folder::new();
    folder.write(LOG, include_str!("../formats/interview-2.jsonl"));
    let card = scorecard(folder);
    let count = |list: &str| card[list].as_array().unwrap().len();
    assert_eq!(card["damaged_lines"], 0);
    assert_eq!(
        ["clarifications", "tests", "attempts", "unchecked"].map(count),
        [1; 4]
    );
    assert_eq!(card["attempts"][0]["stated"], "O(1)");
}

#[cfg(unix)]
#[test]
fn the_screen_too_shows_no_cost_without_a_bound() {
    let folder = &with_one_problem_left();
    at(folder, 0, &["start", "--plan", "onsite"]);
    folder.write(ANSWER, specimen("core/pour_back.rs"));
    at(folder, 1, &["submit"]);
    let mut pty = crate::pty::Pty::start(folder, &["interview", "start", "mock"]);
    pty.expect(&["the cost is not", "q quit"]);
    assert!(!pty.text().contains("per operation"), "{}", pty.text());
}

#[cfg(unix)]
#[test]
fn another_problem_has_no_quiz_on_the_queue() {
    let folder = &Folder::new();
    let plan = json!({
        "title": "Onsite", "minutes": 45, "is_onsite": true, "questions": [],
        "stages": [
            { "kata": "leetcode-155", "prompt": "First." },
            { "kata": "leetcode-901", "prompt": "Second." },
        ],
    });
    let started = json!({ "format": 2, "at": 0, "event": "started", "plan": plan });
    folder.write(LOG, started.to_string());
    let mut pty = crate::pty::Pty::start(folder, &["interview", "start", "mock"]);
    pty.expect(&["First."]);
    pty.press("nyz?");
    pty.expect(&["Stage 2 of 2", "What would you like to know?"]);
}

#[cfg(unix)]
#[test]
fn on_the_screen_a_save_is_not_graded() {
    let folder = &with_one_problem_left();
    let mut pty =
        crate::pty::Pty::start(folder, &["interview", "start", "mock", "--plan", "onsite"]);
    pty.expect(&["only container is a stack", "0 submitted", "q quit"]);
    assert!(!pty.text().contains("z quiz"));
    pty.press("z?2");
    pty.expect(&["How many stacks may I have? Two."]);
    folder.write(ANSWER, specimen("core/unguarded.rs"));
    pty.press("tenqueue 7, dequeue\r");
    pty.expect(&["dequeue     7", "0 submitted"]);
    folder.write(ANSWER, right());
    pty.press("u");
    pty.expect(&["4  O(n)"]);
    pty.press("4");
    pty.expect(&[
        "stated was O(n), and it measured O(1)",
        "1 submitted",
        "z quiz",
    ]);
    pty.press("n");
    pty.expect(&["Stage 2 of 2", "Keep that code"]);
    pty.press("fy");
    pty.expect_clean_exit();
    assert_eq!(
        column(&scorecard(folder)["attempts"], "verdict"),
        json!(["pass"])
    );
}
