//! A report, its hints and its trace say only what is true of this answer.

use kata_grading::{Complexity, Verdict};
use rstest::rstest;

use crate::support::{Folder, assert_has, check, edit, screen, solution, specimen};

const QUEUE: &str = "leetcode-232";

/// What `kata` prints when `more` follows its usual arguments.
fn run(command: &str, kata: &str, answer: &str, more: &[&str]) -> String {
    let arguments = [&[command, kata, "--file", "answer.rs"], more].concat();
    Folder::with_answer(answer).run(&arguments).stdout
}

fn hints(kata: &str, answer: &str) -> String {
    run("hint", kata, answer, &["--level", "3"])
}

#[track_caller]
fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` is in:\n{text}");
}

#[test]
fn each_of_two_mistakes_has_its_own_evidence() {
    let screen = screen(QUEUE, &specimen("leetcode/two_mistakes.rs"));
    let (main, second) = screen.split_once("There is a second fault").unwrap();
    assert_has(main, "(illegal-access)");
    assert_has(main, "self.log[self.served]");
    assert_lacks(main, "empty");
    assert_has(second, "`empty` gave a wrong reply");
    assert_has(second, "expected true");
}

#[test]
fn an_answer_with_one_container_hears_of_no_outbox() {
    let answer = specimen("leetcode/cursor.rs");
    let trace = run("trace", QUEUE, &answer, &[]);
    assert_has(&trace, "illegal use of container, line ");
    let hints = hints(QUEUE, &answer);
    assert_has(&hints, "Hint 3");
    assert_lacks(&(hints + &trace), "outbox");
}

#[rstest]
#[case(QUEUE, "MyQueue")]
#[case("peek", "TwoStackQueue")]
fn a_type_with_another_name_is_to_be_renamed(#[case] kata: &str, #[case] name: &str) {
    let answer = solution(kata).replace(name, "Mine");
    assert_has(&check(kata, &answer).lesson, "rename it");
    let hints = hints(kata, &answer);
    assert_has(&hints, "rename it");
    assert_lacks(&hints, "first error");
}

#[test]
fn a_failure_without_a_trace_is_not_sent_to_one() {
    let answer = edit(
        solution("peek"),
        "fn new() -> Self {",
        "fn new() -> Self { assert!(1 > 2);",
    );
    assert_has(&hints("peek", &answer), "No trace of operations");
}

#[rstest]
#[case::shown_after_a_read("self.first\n    }", "*self.back.get(99).unwrap_or(&self.first)\n    }", &[])]
#[case::taken("        x\n", "        cached\n", &["stale-front"])]
fn a_stale_copy_is_never_called_a_missing_reversal(
    #[case] old: &str,
    #[case] new: &str,
    #[case] mistakes: &[&str],
) {
    let answer = specimen("leetcode/stale_front_overwritten.rs");
    let answer = edit(
        &answer,
        "let x = self",
        "let cached = self.first; let x = self",
    );
    let answer = edit(&answer, old, new);
    let report = check(QUEUE, answer);
    assert_eq!(report.verdict, Verdict::Fail);
    assert_eq!(report.mistakes, mistakes);
}

#[test]
fn a_look_that_is_never_right_has_no_stale_copy() {
    let answer = edit(
        &specimen("leetcode/stale_front_overwritten.rs"),
        "self.first\n    }",
        "0\n    }",
    );
    let report = check(QUEUE, answer);
    assert!(
        !report.passed() && report.mistakes.is_empty(),
        "{report:#?}"
    );
}

#[rstest]
fn a_failure_does_not_count_the_rules_that_hold(#[values(&[][..], &["--full"][..])] more: &[&str]) {
    let screen = run("check", QUEUE, &specimen("leetcode/cursor.rs"), more);
    assert_has(&screen, ": fail");
    assert_lacks(&screen, "rules hold");
}

#[test]
fn a_long_line_is_quoted_to_its_end() {
    let padding = "let _ = 0; ".repeat(9);
    let answer = edit(
        &specimen("leetcode/peeks_at_bottom.rs"),
        "None => self.a[0],",
        &format!("None => {{ {padding}self.a[0] }}"),
    );
    assert_has(&screen(QUEUE, &answer), "self.a[0]");
}

#[test]
fn a_queue_with_too_many_moves_to_draw_still_shows_its_items() {
    let kata = "one-queue-stack";
    let trace = run("trace", kata, solution(kata), &["push 1..700"]);
    assert_has(&trace, "[700 699 .. 2 1]");
    assert_lacks(&trace, "[]");
}

#[test]
fn items_in_no_counted_container_are_drawn_elsewhere() {
    let trace = run(
        "trace",
        "peek",
        &specimen("core/vecdeque.rs"),
        &["enqueue 1..9"],
    );
    assert_has(&trace, "elsewhere");
    assert_has(&trace, "1 2 .. 8 9");
}

#[test]
fn a_sound_design_that_is_not_allowed_is_called_sound() {
    let report = check("min-queue", specimen("follow-ups/min_queue_monotonic.rs"));
    assert_eq!(report.mistakes, ["wrong-container"]);
    assert_has(&report.lesson, "sound");
    assert_lacks(
        &check("pour", specimen("follow-ups/pour_recursive.rs")).lesson,
        "sound",
    );
}

#[test]
fn a_swap_of_two_queues_is_drawn() {
    let answer = specimen("follow-ups/two_queue_stack_top_swaps_early.rs");
    let rows = check("two-queue-stack", &answer).drawing.unwrap().rows;
    assert_eq!(rows[0], ["push 1", "", "[1]", "[]"]);
    assert_eq!(rows[1], ["top", "1", "[]", "[1]"]);
    assert_has(
        &run("trace", "two-queue-stack", &answer, &[]),
        "queues found swapped",
    );
}

#[test]
fn moves_that_are_not_drawn_are_accounted_for() {
    let answer = "struct MyQueue { a: Vec<i32>, b: Vec<i32> }
        impl MyQueue {
            fn new() -> Self { Self { a: vec![], b: vec![] } }
            fn push(&mut self, x: i32) { self.a.push(x) }
            fn pop(&mut self) -> i32 { self.peek(); self.b.pop().unwrap() }
            fn peek(&mut self) -> i32 {
                if self.b.is_empty() {
                    self.b = self.a.iter().rev().copied().collect();
                    self.a.clear();
                }
                *self.b.last().unwrap()
            }
            fn empty(&self) -> bool { self.a.is_empty() && self.b.is_empty() }
        }";
    let cost = run("cost", QUEUE, answer, &[]).replace('\n', " ");
    assert_has(&cost, "stay within 5n");
    let trace = run("trace", QUEUE, answer, &["push 1 2 3, pop"]);
    assert_has(&trace, "Moves in all: 12, with 2 not drawn");
}

#[test]
fn no_item_is_shown_to_make_more_moves_than_any_is_said_to() {
    let answer = specimen("follow-ups/min_queue_four_stacks.rs");
    let cost = run("cost", "min-queue", &answer, &[]);
    let most_shown = (1..)
        .take_while(|count| cost.contains(&format!("({count}) ")))
        .last();
    let most_said = cost
        .split("more than ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next());
    assert!(
        most_shown.unwrap() <= most_said.unwrap().parse().unwrap(),
        "{cost}"
    );
}

#[test]
fn growth_past_a_linear_bound_is_never_called_linear() {
    let report = check(
        "one-queue-stack",
        specimen("odd/stack_searches_in_turns.rs"),
    );
    assert_eq!(report.complexity, Some(Complexity::Worse));
    assert_has(&report.notes[0], "grow faster than n.");
}

#[test]
fn the_costliest_workload_is_drawn_at_a_size_that_shows_its_cost() {
    let answer = specimen("family/deque_pours_everything.rs");
    let trace = run("trace", "two-stack-deque", &answer, &[]);
    let rows = trace.lines().skip_while(|line| !line.contains("pop_"));
    assert_has(&rows.collect::<String>(), " into ");
}
