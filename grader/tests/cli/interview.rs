//! Mock interviews.

use std::process::Command;
use std::thread;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Folder, Output, assert_has, edit, in_dequeue, right, solution, specimen};

pub(crate) const ANSWER: &str = "mock/answer.rs";
pub(crate) const LOG: &str = "mock/interview.jsonl";

/// Runs `kata interview COMMAND mock ...`, this many minutes in.
pub(crate) fn at(folder: &Folder, minute: u64, command: &[&str]) -> Output {
    folder.run_at(
        minute,
        &[&["interview", command[0], "mock"], &command[1..]].concat(),
    )
}

pub(crate) fn scorecard(folder: &Folder) -> Value {
    serde_json::from_str(&at(folder, 99, &["report", "--format", "json"]).stdout).unwrap()
}

pub(crate) fn column(rows: &Value, field: &str) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[field].clone())
        .collect()
}

#[rstest]
#[case::wrong(specimen("core/unguarded.rs"), "Hint 1")]
#[case::right(right(), "Stage 2 of 3")]
fn the_command_that_is_advised_can_be_run(#[case] answer: String, #[case] result: &str) {
    let folder = &Folder::new();
    folder.run(&["interview", "start", "my mock", "--plan", "junior"]);
    folder.write("my mock/answer.rs", answer);
    let checked = folder.run(&["interview", "check", "my mock"]).stdout;
    let advised = checked.rsplit('`').nth(1).unwrap();
    let words = shell_words::split(advised).unwrap();
    let arguments: Vec<&str> = words[1..].iter().map(String::as_str).collect();
    assert_has(&folder.run(&arguments).stdout, result);
}

#[test]
fn the_junior_plan_runs_to_its_end() {
    let folder = &Folder::new();
    assert_has(
        &at(folder, 0, &["start", "--plan", "junior"]).stdout,
        "30:00 left",
    );
    folder.write(ANSWER, specimen("core/unguarded.rs"));
    for format in ["text", "json"] {
        let seen = at(folder, 4, &["check", "--format", format]);
        assert!(seen.code == 1 && seen.stdout.contains("expected 2"));
        assert!(
            !["eager", "poured", "older ones"]
                .iter()
                .any(|giveaway| seen.stdout.contains(giveaway)),
            "{}",
            seen.stdout
        );
    }
    assert_has(&at(folder, 5, &["hint"]).stdout, "already in the outbox");
    folder.write(ANSWER, specimen("core/pour_back.rs"));
    at(folder, 7, &["check"]);
    assert_has(&at(folder, 8, &["watch"]).stdout, "wrong, or slow?");
    folder.write(ANSWER, format!("// Mine.\n{}", solution("two-stack-queue")));
    assert_eq!(at(folder, 9, &["check"]).code, 0);

    at(folder, 10, &["next"]);
    assert_has(&at(folder, 11, &["start"]).stdout, "Stage 2 of 3");
    assert!(
        folder.read(ANSWER).starts_with("// Mine.") && folder.read(ANSWER).contains("fn is_empty")
    );
    folder.write(ANSWER, right());
    at(folder, 18, &["check"]);
    at(folder, 20, &["next"]);
    at(folder, 21, &["note", "-1 for naming; *good* <b>trace</b>"]);
    assert!(folder.read(ANSWER).starts_with(&right()));
    let late = at(folder, 31, &["check"]).stdout;
    assert!(
        late.contains("one-queue-stack: todo") && late.contains("time is up"),
        "{late}"
    );
    assert_has(&at(folder, 32, &["next"]).stdout, "last stage");

    insta::assert_snapshot!(at(folder, 33, &["finish"]).stdout);
    assert_eq!(at(folder, 34, &["check"]).code, 2);
    let card = scorecard(folder);
    assert_eq!(column(&card["stages"], "seconds"), json!([600, 600, 780]));
    assert_eq!(column(&card["mistakes"], "mended_after"), json!([180, 120]));
    assert_eq!(card["attempts"][0]["mistakes"][0], "eager-transfer");
    assert_eq!(card["attempts"][5]["overtime"], true);
    assert!(!folder.read("mock/scorecard.html").contains("<b>"));
    assert_has(
        &at(folder, 35, &["report", "--format", "markdown"]).stdout,
        r"\*good\* \<b\>",
    );
}

#[test]
fn the_senior_plan_runs_to_its_end_in_one_cargo_project() {
    let folder = &Folder::new();
    at(folder, 0, &["start", "--plan", "senior"]);
    let mut earlier = String::new();
    for (kata, minute) in [
        "empty-handling",
        "min-queue",
        "shared-queue",
        "real-time-queue",
    ]
    .into_iter()
    .zip(1..)
    {
        assert_has(
            &at(folder, 10 * minute, &["check"]).stdout,
            &format!("{kata}: todo"),
        );
        let code = solution(kata)
            .lines()
            .filter(|line| !line.starts_with("//!") && !line.starts_with("use kata_kit"));
        earlier.extend(code.map(|line| format!("{line}\n")));
        folder.write(
            ANSWER,
            format!(
                "use kata_kit::{{Stack{}}};\n{earlier}",
                if minute > 2 { ", Lock" } else { "" }
            ),
        );
        assert_eq!(at(folder, 10 * minute, &["check"]).code, 0);
        at(folder, 10 * minute, &["next"]);
    }
    at(folder, 44, &["finish"]);
    assert_eq!(
        column(&scorecard(folder)["stages"], "passed_after"),
        json!([600, 600, 600, 600])
    );

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--offline", "--target-dir", "target"]);
    assert_eq!(Output::of(cargo.current_dir(folder.path("mock"))).code, 0);
}

#[test]
fn no_entry_is_lost_to_a_torn_line_or_a_second_terminal() {
    let folder = &Folder::new();
    at(folder, 0, &["start"]);
    at(folder, 1, &["note", "first"]);
    folder.write(
        LOG,
        folder.read(LOG) + r#"{"format":1,"at":1000060,"event":"no"#,
    );
    thread::scope(|scope| {
        for number in 0..12 {
            scope.spawn(move || at(folder, 2, &["note", &number.to_string().repeat(9000)]));
        }
    });
    let card = scorecard(folder);
    assert_eq!(
        (
            card["notes"].as_array().unwrap().len(),
            &card["damaged_lines"]
        ),
        (13, &json!(1))
    );

    let newer = folder.read(LOG) + "{\"format\":99}\n";
    folder.write(LOG, &newer);
    assert_has(
        &at(folder, 3, &["note", "more"]).stderr,
        "interview.jsonl is from a newer",
    );
    assert_eq!(folder.read(LOG), newer);
}

#[test]
fn a_deleted_answer_comes_back_from_the_log() {
    let folder = &Folder::new();
    at(folder, 0, &["start"]);
    folder.write(ANSWER, right());
    at(folder, 1, &["check"]);
    std::fs::remove_file(folder.path(ANSWER)).unwrap();
    for command in ["stubs", "check", "next"] {
        let output = at(folder, 2, &[command]);
        assert_eq!(output.code, 2);
        assert_has(&output.stderr, "is missing. `kata interview start mock`");
    }
    assert_has(&at(folder, 3, &["start"]).stdout, "Stage 1 of 3");
    assert_eq!(folder.read(ANSWER), right());
}

#[test]
fn a_log_in_format_1_opens_whole() {
    let folder = &Folder::new();
    folder.write(LOG, include_str!("../formats/interview-1.jsonl"));
    assert_eq!(scorecard(folder)["damaged_lines"], 0);
    insta::assert_snapshot!(at(folder, 0, &["report", "--format", "markdown"]).stdout);
}

#[test]
fn a_report_that_is_cut_short_names_no_flag_that_the_command_lacks() {
    let folder = &Folder::new();
    at(folder, 0, &["start"]);
    folder.write(
        ANSWER,
        in_dequeue(&right(), "\none();\ntwo();\nthree();\nfour();\n"),
    );
    let alone = folder.run(&["check", "two-stack-queue", "--file", ANSWER]);
    assert_has(&alone.stdout, "--full");
    let seen = at(folder, 1, &["check"]).stdout;
    assert!(
        seen.contains("compile-error") && !seen.contains("--full"),
        "{seen}"
    );
}

#[test]
fn what_the_candidate_wrote_stays_text() {
    let folder = &Folder::new();
    at(folder, 0, &["start"]);
    folder.write(
        ANSWER,
        in_dequeue(&right(), r#"panic!("</pre><script>\x1b[2J");"#),
    );
    at(folder, 1, &["check"]);
    at(folder, 1, &["note", "\x1b[2J &#27;[2J"]);
    assert!(
        !(at(folder, 2, &["watch"]).stdout + &at(folder, 2, &["finish"]).stdout).contains('\x1b')
    );
    assert_eq!(
        folder
            .read("mock/scorecard.html")
            .matches("<script>")
            .count(),
        1
    );
}

#[rstest]
#[case(
    "plan.toml",
    "\"pour\"",
    "\"puor\"",
    "plan.toml:6: there is no kata called `puor`"
)]
#[case(
    "plan.toml",
    "minutes = 5",
    "minuets = 5",
    "plan.toml:3: unknown field `minuets`"
)]
#[case(
    "bank.toml",
    "\"no-reversal\"",
    "\"no-reversl\"",
    "bank.toml:3: in question `why`, `no-reversl`"
)]
#[case("bank.toml", "ask =", "aks =", "bank.toml:7: unknown field `aks`")]
fn a_broken_plan_or_bank_is_placed(
    #[case] file: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] error: &str,
) {
    let folder = &Folder::new();
    folder.write("plan.toml", include_str!("../formats/plan-1.toml"));
    folder.write("bank.toml", include_str!("../formats/bank-1.toml"));
    let start = || {
        at(
            folder,
            0,
            &["start", "--plan", "plan.toml", "--bank", "bank.toml"],
        )
    };
    assert_has(&start().stdout, "Turn it over.");
    folder.write(file, edit(&folder.read(file), old, new));
    assert_has(&start().stderr, error);
}

#[cfg(unix)]
mod screens {
    use super::*;
    use crate::pty::Pty;

    #[test]
    fn alone_one_screen_grades_asks_and_marks() {
        let folder = &Folder::new();
        let mut pty = Pty::start(folder, &["interview", "start", "mock"]);
        pty.expect(&["Stage 1 of 3", " left", "two-stack-queue: todo"]);
        folder.write(ANSWER, specimen("core/pour_back.rs"));
        pty.expect(&["two-stack-queue: fail", "the cost is not"]);
        assert!(!pty.text().contains("pour-back"));
        pty.press("h");
        pty.expect(&["Hint 1:"]);
        folder.write(ANSWER, right());
        pty.expect(&["Press a for a question"]);

        pty.press("a");
        pty.expect(&["How often does it move?"]);
        pty.press("quite often\r");
        pty.expect(&["Model answer", "You said: quite often"]);
        pty.press("13\rz0\r");
        pty.expect(&["No: it is", "moves so far"]);
        pty.press("\rn");
        pty.expect(&["Stage 2 of 3", "empty-handling: pass"]);
        pty.press("fy");
        pty.expect_clean_exit();

        let card = scorecard(folder);
        let rating = &card["ratings"][0];
        assert_eq!(
            json!([rating["rating"], rating["self_rated"], rating["said"]]),
            json!(["fair", true, "quite often"])
        );
        assert_eq!(
            column(&card["attempts"], "verdict"),
            json!(["fail", "pass", "pass"])
        );
        assert_eq!(column(&card["quizzes"], "is_right"), json!([false]));
    }

    #[test]
    fn a_question_that_is_skipped_gives_way_to_the_next() {
        let folder = &Folder::new();
        at(folder, 0, &["start"]);
        folder.write(ANSWER, specimen("core/pour_back.rs"));
        at(folder, 1, &["check"]);
        folder.write(ANSWER, right());
        at(folder, 2, &["check"]);
        let mut pty = Pty::start(folder, &["interview", "start", "mock"]);
        pty.expect(&["Press a for a question"]);
        pty.press("a");
        pty.expect(&["How often does it move?"]);
        pty.press("\x1b");
        pty.expect(&["Press a for a question"]);
        pty.press("a");
        pty.expect(&["Question:", "esc skip"]);
        assert!(!pty.text().contains("How often does it move?"));
    }

    /// Not every terminal marks a paste.
    #[rstest]
    #[case::marked("\x1b[200~first\rshh++-n f\x1b[201~")]
    #[case::unmarked("first\rshh++-n f")]
    fn a_pasted_note_is_only_text(#[case] paste: &str) {
        let folder = &Folder::new();
        at(folder, 0, &["start"]);
        let mut pty = Pty::start(folder, &["interview", "watch", "mock"]);
        pty.expect(&["No attempt"]);
        pty.press("\x1b[200~hhn\x1b[201~");
        pty.expect(&["the paste was ignored"]);
        pty.press(&format!("o{paste}"));
        pty.expect(&["shh++-n f"]);
        // Left, twice.
        pty.press("\x1b[D\x1b[D!\r");
        pty.expect(&["Noted.", "Stage 1 of 3"]);
        let card = scorecard(folder);
        assert_eq!(column(&card["notes"], "text"), json!(["first\nshh++-n! f"]));
        assert_eq!(json!([card["hints"], card["ratings"]]), json!([[], []]));
    }

    #[test]
    fn a_verdict_takes_the_place_of_the_task_and_lost_stubs_come_back() {
        let folder = &Folder::new();
        let mut pty = Pty::start(folder, &["interview", "start", "mock"]);
        pty.expect(&[": todo"]);
        pty.press("s");
        pty.expect(&["v verdict"]);
        folder.write(ANSWER, solution("two-stack-queue"));
        pty.expect(&["two-stack-queue: pass"]);
        pty.press("n");
        pty.expect(&["empty-handling: todo"]);
        folder.write(
            ANSWER,
            format!("// Stale.\n{}", solution("two-stack-queue")),
        );
        pty.expect(&["Press m to add their stubs"]);
        pty.press("m");
        pty.expect(&["empty-handling: todo", "Reload it"]);
        assert!(folder.read(ANSWER).starts_with("// Stale."));
    }

    #[test]
    fn the_interviewer_sees_the_diagnosis_and_rates() {
        let folder = &Folder::new();
        let mut candidate = Pty::start(folder, &["interview", "start", "mock"]);
        candidate.expect(&[": todo"]);
        let mut interviewer = Pty::start(folder, &["interview", "watch", "mock"]);
        interviewer.expect(&["No attempt"]);
        folder.write(ANSWER, specimen("core/unguarded.rs"));
        interviewer.expect(&[
            "fail (eager-transfer)",
            "Hint to give",
            "wrong, or slow?",
            "Model answer",
        ]);
        // Neither a save nor its new mistake takes the question out of the interviewer's hand.
        folder.write(ANSWER, specimen("core/pour_back.rs"));
        interviewer.expect(&["fail (pour-back)", "wrong, or slow?"]);
        interviewer.press("b");
        interviewer.expect(&["The candidate's", "use kata_kit::Stack;", "The solution"]);
        interviewer.press("s");
        interviewer.expect(&["All you have is a second stack"]);
        interviewer.press("vh14-ounsure\r");
        candidate.expect(&["Hint 1:"]);
        interviewer.expect(&["Noted."]);
        interviewer.press("ohalf a th");
        interviewer.expect(&["half a th"]);
        interviewer.press("\x03");
        interviewer.expect_clean_exit();

        let card = scorecard(folder);
        assert_eq!(card["ratings"][0]["red_flags"].as_array().unwrap().len(), 1);
        assert_eq!(
            column(&card["notes"], "text"),
            json!(["unsure", "Left unfinished: half a th"])
        );
    }
}
