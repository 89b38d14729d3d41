//! All of an answer's work is counted, and the report says where it grows.

use kata_grading::Verdict;
use rstest::rstest;

use crate::support::{check, edit, solution, specimen};

/// A right queue, with a `marks` of this type that `enqueue` and `len` do something to.
fn with_marks(kind: &str, in_enqueue: &str, in_len: &str) -> String {
    format!(
        "use kata_kit::Stack;
        pub struct TwoStackQueue<T> {{ inbox: Stack<T>, outbox: Stack<T>, marks: {kind} }}
        impl<T> TwoStackQueue<T> {{
            pub fn new() -> Self {{
                Self {{ inbox: Stack::new(), outbox: Stack::new(), marks: Default::default() }}
            }}
            pub fn enqueue(&mut self, item: T) {{ {in_enqueue}; self.inbox.push(item); }}
            pub fn dequeue(&mut self) -> Option<T> {{ self.peek(); self.outbox.pop() }}
            pub fn peek(&mut self) -> Option<&T> {{
                if self.outbox.is_empty() {{
                    while let Some(item) = self.inbox.pop() {{ self.outbox.push(item); }}
                }}
                self.outbox.peek()
            }}
            pub fn len(&self) -> usize {{ {in_len}; self.inbox.len() + self.outbox.len() }}
        }}"
    )
}

#[rstest]
#[case::a_loop("self.marks.push(0)", "self.marks.contains(&1)", "len", "like n")]
#[case::a_bulk_copy("self.marks.insert(0, 0)", "", "enqueue", "like n")]
#[case::a_root(
    "self.marks.push(0)",
    "for _ in 0..self.marks.len().isqrt() {}",
    "len",
    "like the square root of n"
)]
#[case::a_search(
    "self.marks.push(0)",
    "_ = self.marks.binary_search(&1)",
    "len",
    "like log n"
)]
fn work_beside_the_containers_is_named(
    #[case] in_enqueue: &str,
    #[case] in_len: &str,
    #[case] method: &str,
    #[case] rate: &str,
) {
    let report = check("size", with_marks("Vec<u32>", in_enqueue, in_len));

    assert_eq!(report.mistakes, ["too-slow"]);
    assert_eq!(report.slow_method.as_deref(), Some(method));
    assert!(report.slow && report.notes[0].contains(rate), "{report:#?}");
}

#[rstest]
#[case::printing("println!(\"{}\", self.marks.iter().sum::<u32>())")]
#[case::asserting("debug_assert!(!self.marks.contains(&1))")]
fn printing_and_asserting_are_free(#[case] in_len: &str) {
    let report = check("size", with_marks("Vec<u32>", "self.marks.push(0)", in_len));
    assert_eq!(report.verdict, Verdict::Pass, "{report:#?}");
}

#[test]
fn a_const_fn_may_still_assert() {
    let helper = "const fn half(n: usize) -> usize { debug_assert!(n > 0); n / 2 }";
    assert!(check("peek", format!("{}\n{helper}", solution("peek"))).passed());
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_map_takes_the_same_steps_on_every_run() {
    let answer = with_marks(
        "std::collections::HashSet<usize>",
        "self.marks.insert(self.marks.len())",
        "self.marks.iter().position(|&mark| mark == 3)",
    );
    let growth = check("size", &answer).growth;
    assert!(!growth.is_empty());
    assert_eq!(check("size", &answer).growth, growth);
}

#[test]
fn the_costly_workload_is_shown_as_it_would_be_typed() {
    let report = check("peek", specimen("misses/peek_pours_back.rs"));
    assert_eq!(report.workload.unwrap(), "enqueue 1..n, dequeue, peek xn");
}

#[test]
fn a_heap_that_only_grows_gets_a_note() {
    let report = check("size", with_marks("Vec<u32>", "self.marks.push(0)", ""));
    assert!(report.passed() && report.notes[0].contains("ever held"));
    assert!(check("size", with_marks("u32", "", "")).notes.is_empty());
}

#[test]
fn a_recursion_that_overflows_only_at_scale_gets_a_note() {
    let pour = "while let Some(item) = self.inbox.pop() { self.outbox.push(item); }";
    let recursive = "fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
        let _room = std::hint::black_box([0_u8; 256]);
        if let Some(item) = from.pop() { to.push(item); pour(from, to); }
    }
    pour(&mut self.inbox, &mut self.outbox);";
    let report = check("size", edit(&with_marks("u32", "", ""), pour, recursive));
    assert!(
        report.passed() && report.notes[0].contains("overflows"),
        "{report:#?}"
    );
}

#[test]
fn a_new_instance_that_is_not_empty_shares_state() {
    let answer = specimen("misses/global_count.rs");
    let report = check(
        "empty-handling",
        edit(&answer, "LEN.store(0, Relaxed);", ""),
    );
    assert_eq!(report.mistakes, ["shared-state"]);
    assert_eq!(report.counterexample, ["enqueue 1", "second", "len"]);
}

#[test]
fn a_len_that_scans_the_slots_shifts_nothing() {
    let scan = "pub fn len(&self) -> usize {
        (0..self.slots.capacity()).for_each(|index| _ = self.slots.get(index));";
    let answer = edit(
        solution("ring-buffer"),
        "pub fn len(&self) -> usize {",
        scan,
    );
    assert_eq!(check("ring-buffer", answer).mistakes, ["too-slow"]);
}

#[test]
fn a_panic_is_drawn_with_the_containers_as_they_were() {
    let report = check(
        "size",
        with_marks("u32", "assert!(self.inbox.len() < 2)", ""),
    );
    assert_eq!(
        report.drawing.unwrap().rows[2],
        ["enqueue 3", "panic", "[1 2]", "[]"]
    );
}
