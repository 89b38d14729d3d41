//! In an interview.

use kata_catalog::Language::{self, Java, Python};
use kata_interview::Interview;
use rstest::rstest;

use super::{assert_no_rust, right, run, run_without_languages, unguarded};
use crate::set_folders::{assert_error, course, succeeds};
use crate::support::{Folder, assert_has, has};

#[rstest]
fn one_file_goes_through_every_stage(#[values(Python, Java)] language: Language) {
    if !has(language) {
        return;
    }
    let (folder, answer) = (
        Folder::new(),
        format!("mock/answer.{}", language.extension()),
    );
    let start = format!("interview start mock --language {}", language.id());
    assert_has(&succeeds(run(&folder, &start)), &answer);
    assert_no_rust(&folder.path("mock"));
    for (text, code) in [(&*unguarded(language), 1), (right(language), 0)] {
        folder.write(&answer, text);
        assert_eq!(run(&folder, "interview check mock").code, code);
    }
    for kata in ["empty-handling", "one-queue-stack"] {
        succeeds(run(&folder, "interview next mock"));
        assert_has(
            &run(&folder, "interview check mock").stdout,
            &format!("{kata}: todo"),
        );
    }
    assert_has(&folder.read(&answer), "inbox.pop())");

    assert_error(
        &run(&folder, "interview start mock --language rust"),
        "left as it is",
    );
    assert_has(&succeeds(run(&folder, "interview start mock")), "Resuming");
    let card = succeeds(run(&folder, "interview finish mock"));
    assert_has(&card, &format!("Junior interview, in {language}"));
    assert_has(&card, "eager-transfer");
}

#[test]
fn a_stage_for_rust_only_gets_a_stand_in_or_is_asked_aloud() {
    if !has(Python) {
        return;
    }
    let folder = Folder::new();
    let start = succeeds(run(
        &folder,
        "interview start mock --plan senior --language python",
    ));
    assert_has(&start, "Rust only");
    assert_no_rust(&folder.path("mock"));
    for kata in ["leetcode-155", "leetcode-622"] {
        assert_has(&succeeds(run(&folder, "interview next mock")), kata);
    }
    let interview = Interview::at(&folder.path("mock"));
    let mut asked = Vec::new();
    while let Some(question) = interview.history().unwrap().next_question() {
        asked.push(question.id.clone());
        let question = question.id.clone();
        interview
            .record(kata_interview::Event::Skipped { question })
            .unwrap();
    }
    let was_asked = |id: &str| asked.iter().any(|asked| asked == id);
    assert_eq!(
        ["race", "minimum", "refill-early"].map(was_asked),
        [true, true, false]
    );
    let card = succeeds(run(&folder, "interview report mock --format markdown"));
    assert_has(&card, "left out");
}

#[test]
fn the_clock_does_not_start_on_what_cannot_be_graded() {
    let folder = Folder::new();
    folder.write("plan.toml", include_str!("../../formats/plan-1.toml"));
    let output = run(
        &folder,
        "interview start mock --plan plan.toml --language java",
    );
    assert_error(&output, "every stage is for Rust only");
    let output = run_without_languages(&folder, "interview start mock --language java");
    assert_error(&output, "Java");
    assert!(!folder.path("mock").exists());
}

#[test]
fn a_plan_may_give_the_language_and_a_folder() {
    if !has(Python) {
        return;
    }
    let folder = course();
    folder.write(
        "plan.toml",
        include_str!("../../formats/plan-1-python.toml"),
    );
    succeeds(run(&folder, "interview start mock --plan plan.toml"));
    folder.write("mock/answer.py", super::PYTHON_TALLY);
    assert_has(
        &succeeds(run(&folder, "interview check mock")),
        "tally: pass",
    );
}

#[test]
fn a_stored_log_keeps_its_language() {
    let folder = Folder::new();
    folder.write(
        "mock/interview.jsonl",
        include_str!("../../formats/interview-1-java.jsonl"),
    );
    let card = succeeds(run(&folder, "interview report mock --format markdown"));
    assert_has(&card, "interview, in Java");
    assert_has(&card, "stands in for");
}
