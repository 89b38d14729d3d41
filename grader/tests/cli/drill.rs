//! Drills, and when they come back.

use kata_catalog::Language;
use kata_grading::Verdict;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{FIRST, Folder, PEEK, assert_has, check_in, has, right, solution, specimen};

const DAY: u64 = 24 * 60;
const FILE: &str = "drill/two_stack_queue.rs";

/// Drills what is due at this `minute`, and passes it `minutes` later.
fn pass_what_is_due(folder: &Folder, minute: u64, minutes: u64) -> Option<String> {
    let begun = folder.run_at(minute, &["drill"]);
    assert_eq!(begun.code, 0);
    let (name, _) =
        (begun.stdout.split_once(':')).filter(|_| !begun.stdout.contains("Nothing is due"))?;
    let file = format!("drill/{}.rs", name.replace('-', "_"));
    folder.write(&file, right());
    assert_eq!(
        folder.run_at(minute + minutes, &["drill", "--check"]).code,
        0
    );
    Some(name.to_owned())
}

fn first_kata(folder: &Folder, minute: u64) -> Value {
    let kata = &folder.list_at(minute)["katas"][0];
    json!([kata["best_seconds"], kata["due_in_days"]])
}

#[test]
fn a_fortnight() {
    let folder = &Folder::workspace();
    for (path, name) in [(FIRST, "two-stack-queue"), (PEEK, "peek")] {
        folder.write(path, format!("// Saved.\n{}", right()));
        folder.run_at(0, &["check", name]);
    }
    let mut diary = Vec::new();
    for day in 0..14 {
        // Never at quite the same time of day. On the fourth, everything takes long.
        let (mut minute, minutes) = (day * DAY + day % 3 * 100, if day == 3 { 60 } else { 4 });
        while let Some(name) = pass_what_is_due(folder, minute, minutes) {
            diary.push(format!("{day} {name}"));
            minute += minutes;
        }
    }
    let both = |day| ["two-stack-queue", "peek"].map(|name| format!("{day} {name}"));
    assert_eq!(diary, [0, 3, 4, 7, 13].map(both).concat());
    assert_eq!(first_kata(folder, 14 * DAY), json!([240, 11]));
    assert_has(
        &folder.run_at(30 * DAY, &["list"]).stdout,
        "passed best 4:00 due",
    );
    assert!(folder.read(FIRST).starts_with("// Saved."));
    assert_eq!(folder.path("drill/earlier").read_dir().unwrap().count(), 9);
}

#[rstest]
#[case::clean("todo", &["drill", "--check"], json!([300, 3]))]
#[case::half_typed("fn", &["drill", "--check"], json!([300, 3]))]
#[case::mistake(&specimen("core/unguarded.rs"), &["drill", "--check"], json!([300, 1]))]
#[case::hint("", &["drill", "--hint"], json!([300, 1]))]
#[case::hint_from_outside("", &["hint"], json!([300, 1]))]
#[case::reveal("", &["solution", "--reveal"], json!([null, 1]))]
fn what_happens_on_the_way_sets_the_wait(
    #[case] draft: &str,
    #[case] command: &[&str],
    #[case] best_and_days: Value,
) {
    let folder = &Folder::workspace();
    folder.run_at(0, &["drill"]);
    folder.write(FILE, draft);
    folder.run_at(1, command);
    folder.write(FILE, right());
    folder.run_at(5, &["drill", "--check"]);
    assert_eq!(first_kata(folder, 5), best_and_days);
}

#[test]
fn a_drill_resumes_until_it_has_been_left_and_its_work_is_kept() {
    let folder = &Folder::workspace();
    assert_eq!(folder.run_at(0, &["drill", "--check"]).code, 2);
    folder.run_at(0, &["drill"]);
    std::fs::remove_file(folder.path(FILE)).unwrap();
    folder.run_at(1, &["drill"]);
    assert_has(&folder.read(FILE), "fn dequeue");
    folder.write(FILE, "// Half done.");
    assert_has(&folder.run_at(7, &["drill"]).stdout, "The clock says 7:00");
    assert_has(
        &folder.run_at(DAY, &["drill"]).stdout,
        "The clock says 0:00",
    );
    assert_eq!(
        folder.read("drill/earlier/1-two_stack_queue.rs"),
        "// Half done."
    );
    assert_eq!(first_kata(folder, DAY), json!([null, 0]));
}

#[test]
fn doing_it_again_at_once_does_not_lengthen_the_wait() {
    let folder = &Folder::workspace();
    for (minute, minutes) in [(0, 4), (10, 2)] {
        folder.run_at(minute, &["drill", "two-stack-queue"]);
        folder.write(FILE, right());
        folder.run_at(minute + minutes, &["drill", "--check"]);
    }
    assert_eq!(first_kata(folder, 12), json!([120, 3]));
}

#[test]
fn a_drill_in_format_1_goes_on() {
    let folder = &Folder::workspace();
    folder.write("drill/drill.toml", include_str!("../formats/drill-1.toml"));
    folder.write("drill/peek.rs", right());
    assert_has(
        &folder.run_at(1, &["drill", "--check"]).stdout,
        "Done in 2:00, with a hint",
    );
}

#[rstest]
fn a_blank_file_has_the_signatures_and_no_more(
    #[values(Language::Rust, Language::Python, Language::Java)] language: Language,
) {
    let katas = kata_catalog::all().iter();
    for kata in katas.filter_map(|kata| kata.in_language(language).ok()) {
        let blank = kata.blank();
        for given in ["inbox", "//", "\"\"\"", "/*"] {
            assert!(!blank.contains(given), "{blank}");
        }
        let mut methods = kata.rules.methods.own();
        assert!(
            methods.all(|method| blank.contains(&kata.names_of(method)[0]))
                || kata.adapter.is_some()
        );
    }
    if has(language) {
        let kata = kata_catalog::find("leetcode-146").unwrap();
        let blank = kata.in_language(language).unwrap().blank();
        assert_eq!(check_in(language, kata.name, blank).verdict, Verdict::Todo);
    }
}

#[cfg(unix)]
#[test]
fn on_the_screen_a_question_comes_between_katas() {
    let folder = &Folder::workspace();
    for (path, name) in [(FIRST, "two-stack-queue"), (PEEK, "peek")] {
        folder.write(path, right());
        folder.run(&["check", name]);
    }
    let mut pty = crate::pty::Pty::start(folder, &["drill"]);
    pty.expect(&[FILE, "is quick", "All you have is a second stack"]);
    folder.write(FILE, right());
    pty.expect(&["A quick, clean pass", "3 days"]);
    pty.press("n");
    pty.expect(&["Question:"]);
    pty.press("quite cheap\r");
    pty.expect(&["Model answer"]);
    pty.press("1\r");
    pty.expect(&["drill/peek.rs", "The clock has started"]);
    pty.press("h");
    pty.expect(&["Put three coins in a pile"]);
    pty.press("ry");
    pty.expect(&["| The solution"]);
    pty.press("n");
    pty.expect(&["Can peek take &self?"]);
    pty.press("\x1b");
    pty.expect(&["Nothing is due", "peek is next, in 1 day"]);
    pty.press("q");
    pty.expect_clean_exit();
}

#[cfg(unix)]
#[rstest]
#[case::hint("h", "Hint 1 of", "hinted")]
#[case::solution("b", "| The solution", "revealed")]
fn help_from_the_watch_screen_counts(
    #[case] key: &str,
    #[case] shown: &str,
    #[case] outcome: &str,
) {
    let folder = &Folder::workspace();
    folder.write(FIRST, right());
    folder.run(&["drill", "two-stack-queue"]);
    let mut pty = crate::pty::Pty::start(folder, &["watch"]);
    pty.expect(&["two-stack-queue: pass"]);
    pty.press(key);
    pty.expect(&[shown]);
    assert_has(&folder.read("drill/drill.toml"), outcome);
}

#[test]
fn a_wrong_answer_is_offered_no_test_that_it_could_not_run() {
    let folder = &Folder::workspace();
    folder.run_at(0, &["drill"]);
    folder.write(FILE, specimen("core/unguarded.rs"));
    let checked = folder.run_at(1, &["drill", "--check"]);
    assert_has(&checked.stdout, "eager-transfer");
    assert!(!checked.stdout.contains("#[test]"), "{}", checked.stdout);
}

#[test]
fn an_answer_that_was_not_measured_is_no_pass() {
    let folder = &Folder::workspace();
    folder.run_at(0, &["drill", "leetcode-232"]);
    let file = "drill/leetcode_232.rs";
    let untouched = folder.run_at(0, &["drill", "--check"]);
    assert_has(&untouched.stdout, "still as it began");

    folder.write(
        file,
        specimen("leetcode-styles/queue_take_into_iter_rev.rs"),
    );
    let checked = folder.run_at(1, &["drill", "--check"]);
    assert_has(&checked.stdout, "unmeasured");
    assert_eq!(checked.code, 1);

    folder.write(file, solution("leetcode-232"));
    let checked = folder.run_at(2, &["drill", "--check"]);
    assert_has(&checked.stdout, "A quick, clean pass in 2:00");
}
