//! LeetCode files, beyond the verdicts in the specimens' tables.

use kata_grading::{Obstacle, Verdict};
use rstest::rstest;

use crate::support::{Folder, assert_has, check, edit, screen, specimen};

const KATA: &str = "leetcode-232";
const PUSH: &str = "self.a.push(x);";

fn with_push(code: &str) -> String {
    edit(&specimen("leetcode/trailing_comment.rs"), PUSH, code)
}

#[rstest]
#[case::values("assert!((1..=9).contains(&x)); self.a.push(x);")]
#[case::wrong_past_100_items("if self.a.len() + self.b.len() < 100 { self.a.push(x); }")]
#[case::crash_past_100_items("if self.a.len() == 100 { std::process::exit(1); } self.a.push(x);")]
#[case::hang_past_100_items("while self.a.len() == 100 {} self.a.push(x);")]
#[case::table_of_its_own("let mut seen = vec![0; 10]; seen[x as usize] += 1; self.a.push(x);")]
#[case::other_entries(r#"let mut s = vec!["a", "b", "c"]; s.remove(1); self.a.push(x);"#)]
#[case::printing(r#"println!("{:?}", self.a); self.a.push(x);"#)]
#[case::top_by_iterator(
    "self.a.push(x); assert_eq!(self.a.iter().nth(self.a.len() - 1), Some(&x));"
)]
#[case::let_chain("if let Some(_) = Some(x) && x > 0 { self.a.push(x); }")]
#[case::keyword_as_name("let gen = x; self.a.push(gen);")]
fn no_right_answer_is_accused(#[case] push: &str) {
    let report = check(KATA, with_push(push));
    assert!(report.passed(), "{report:#?}");
}

#[rstest]
#[case::wrong_within_100_calls("if self.a.len() < 49 { self.a.push(x); }")]
#[case::copying("self.a = self.a.clone(); self.a.push(x);")]
#[case::slow_and_bounded("assert!(self.a.len() < 100); self.a = self.a.clone(); self.a.push(x);")]
#[case::reading_the_bottom("self.a.push(x); self.a.iter().next();")]
fn no_wrong_answer_passes(#[case] push: &str) {
    let report = check(KATA, with_push(push));
    assert_eq!(report.verdict, Verdict::Fail, "{report:#?}");
    assert!(report.counterexample.len() <= 100);
}

#[rstest]
#[case::unsafe_code("fn other() { unsafe {} }")]
#[case::real_vec("fn other(v: &[i32]) -> Vec<i32> { v.to_vec() }")]
#[case::rest_of_the_project("use crate::util::Tree; impl Solution { fn other(_: Tree) {} }")]
#[case::imported_trait("use project::Fifo;\nimpl Fifo for MyQueue { fn pop(&mut self) {} }")]
#[case::trait_from_a_glob("use super::*;\nimpl Fifo for MyQueue {}")]
#[case::conversion(
    "impl From<crate::Tree> for MyQueue { fn from(_: crate::Tree) -> Self { todo!() } }"
)]
#[case::macro_of_the_project("crate::register!(MyQueue);")]
#[case::derive(
    "#[derive(serde::Serialize, Default)]\nstruct Tag;\nimpl AsRef<Tag> for MyQueue { fn as_ref(&self) -> &Tag { Tag::default(); &Tag } }"
)]
#[case::a_crate("use itertools::Itertools;\nfn other() { (0..1).collect_vec(); }")]
fn another_problem_in_the_file_costs_no_measurement(#[case] other: &str) {
    assert!(check(KATA, format!("{other}\n{}", with_push(PUSH))).passed());
}

#[rstest]
#[case::in_the_answer(with_push("self.a.push(true);"), "answer.rs:15:")]
#[case::elsewhere(format!("fn other() -> i32 {{ true }}\n{}", with_push(PUSH)), "answer.rs:1:")]
#[case::in_a_drop(format!("impl Drop for MyQueue {{ fn drop(&mut self) {{ tidy() }} }}\n{}", with_push(PUSH)), "answer.rs:1:")]
#[case::missing_method(edit(&with_push(PUSH), "fn empty", "fn none"), "`pub fn empty(&self) -> bool`")]
fn a_real_error_is_shown_at_its_line(#[case] answer: String, #[case] shown: &str) {
    let screen = screen(KATA, &answer);
    assert!(
        screen.starts_with("leetcode-232: compile-error") && !screen.contains("kata_"),
        "{screen}"
    );
    assert_has(&screen, shown);
}

#[rstest]
#[case("peeks_at_bottom")]
#[case("stale_front")]
#[case("own_linked_stack")]
fn the_reports_are_pinned(#[case] name: &str) {
    insta::assert_snapshot!(
        name,
        screen(KATA, &specimen(&format!("leetcode/{name}.rs")))
    );
}

#[test]
fn a_counterexample_in_leetcodes_notation_can_be_traced() {
    let answer = specimen("leetcode/stale_front.rs");
    let arrays = check(KATA, &answer).leetcode;
    assert_eq!(
        arrays,
        [
            r#"["MyQueue","push","push","pop","peek"]"#,
            "[[],[1],[2],[],[]]"
        ]
    );

    let folder = Folder::with_answer(answer);
    let trace =
        |arrays: &[&str]| folder.run(&[&["trace", KATA, "--file", "answer.rs"], arrays].concat());
    assert_has(&trace(&[&arrays[0], &arrays[1]]).stdout, "expected 2");
    assert_has(
        &trace(&[&arrays[0], "[[],[1]]"]).stderr,
        "5 names, but 2 lists",
    );
    assert_has(&trace(&[r#"["push"], [[10]]"#]).stderr, "from 1 to 9");
}

#[rstest]
#[case::path("", "rand::random::<bool>();", Some("rand"))]
#[case::import("use regex::Regex;", r#"Regex::new("a");"#, Some("regex"))]
#[case::glob("use rand::prelude::*;", "thread_rng();", Some("rand"))]
#[case::method(
    "use itertools::Itertools;",
    "(0..1).collect_vec();",
    Some("itertools")
)]
#[case::slip_beside_an_import("use itertools::Itertools;", "self.a.psh(x);", None)]
fn a_missing_crate_is_named(#[case] import: &str, #[case] code: &str, #[case] name: Option<&str>) {
    let report = check(KATA, format!("{import}\n{}", with_push(code)));
    assert_eq!(report.verdict, Verdict::CompileError);
    assert_eq!(
        report.obstacle,
        name.map(|_| Obstacle::Crate),
        "{report:#?}"
    );
    if let Some(name) = name {
        assert_has(&report.lesson, &format!("the crate `{name}`"));
    }
}

/// An answer to 225 with one queue, `q`, of this integer type. Its `push` ends with `push`.
fn stack_of(integer: &str, push: &str) -> String {
    format!(
        "struct MyStack {{ q: VecDeque<{integer}>, sizes: VecDeque<usize> }}
        impl MyStack {{
            fn new() -> Self {{ Self {{ q: VecDeque::new(), sizes: VecDeque::new() }} }}
            fn push(&mut self, x: i32) {{ let (q, x) = (&mut self.q, x as {integer}); {push} }}
            fn pop(&mut self) -> i32 {{ self.q.pop_front().unwrap() as i32 }}
            fn top(&self) -> i32 {{ self.q[0] as i32 }}
            fn empty(&self) -> bool {{ self.q.is_empty() }}
        }}"
    )
}

#[rstest]
#[case::drained(
    "let n = q.len(); q.push_back(x); let old: Vec<_> = q.drain(..n).collect(); q.extend(old);"
)]
#[case::taken("let old = std::mem::take(q); q.push_back(x); for item in old { q.push_back(item) }")]
#[case::popped_and_collected(
    "let old: Vec<_> = std::iter::from_fn(|| q.pop_front()).collect(); q.push_back(x); q.extend(old);"
)]
#[case::sifted(
    "let old: Vec<_> = Vec::from(q.clone()).extract_if(.., |_| true).collect(); q.retain(|_| false); q.push_back(x); q.extend(old);"
)]
#[case::by_range(
    "let old: Vec<_> = q.range(..).copied().collect(); q.clear(); q.resize(1, x); q.extend(old);"
)]
#[case::newer_methods(
    "q.push_back_mut(x); for _ in 1..q.len() { let item = q.pop_front_if(|_| true).unwrap(); q.push_back(item); }"
)]
#[case::tail_recursion(
    "fn turn<T>(q: &mut VecDeque<T>, n: usize) { if n > 1 { let item = q.pop_front().unwrap(); q.push_back(item); turn(q, n - 1) } }
    q.push_back(x); let n = q.len(); turn(q, n);"
)]
#[case::counts_beside_the_items(
    "q.push_back(x); q.rotate_left(q.len() - 1); self.sizes.push_back(q.len()); self.sizes.back();"
)]
fn a_queue_may_go_round_in_any_way(#[case] push: &str, #[values("i32", "u64")] integer: &str) {
    let report = check("leetcode-225", stack_of(integer, push));
    assert!(report.passed(), "{report:#?}");
}

#[rstest]
#[case::reversed("q.make_contiguous().reverse(); q.push_back(x); q.make_contiguous().reverse();")]
#[case::drained_backwards(
    "q.push_back(x); for _ in 0..2 { *q = q.drain(..).rev().collect(); } q.rotate_left(q.len() - 1);"
)]
#[case::walked_backwards(
    "*q = q.iter().rev().copied().collect(); q.push_back(x); *q = q.iter().rev().copied().collect();"
)]
#[case::pushed_at_the_front("q.push_front(x);")]
fn a_queue_keeps_its_order(#[case] push: &str, #[values("i32", "u64")] integer: &str) {
    let report = check("leetcode-225", stack_of(integer, push));
    assert_eq!(report.verdict, Verdict::Fail, "{report:#?}");
}
