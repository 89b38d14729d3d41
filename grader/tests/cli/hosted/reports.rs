//! Reports that are true of an answer in these languages.

use kata_catalog::Language::{Java, Python};
use kata_grading::Verdict;

use super::solution;
use crate::support::{Folder, assert_has, check_in, has};

#[test]
fn an_answer_that_cannot_be_counted_does_not_pass() {
    if !has(Java) {
        return;
    }
    // With its counting, this method is too long for a class file.
    let long = "items.size();".repeat(6_000);
    let answer = format!(
        "class MinStack {{
            ArrayList<Integer> items = new ArrayList<>();
            void push(int x) {{ items.add(x); }}
            void pop() {{ items.remove(items.size() - 1); }}
            int top() {{ return items.get(items.size() - 1); }}
            int getMin() {{ return Collections.min(items); }}
            void unused() {{ {long} }}
        }}"
    );
    let report = check_in(Java, "leetcode-155", answer);
    assert_eq!(report.verdict, Verdict::Unmeasured);
    assert_has(&report.notes.join("\n"), "a method is very long");
}

#[test]
fn the_methods_that_work_have_the_learners_names() {
    if !has(Python) {
        return;
    }
    let right = solution("leetcode-622", Python);
    let answer = format!("{right}\n    def Rear(self):\n        raise NotImplementedError\n");
    let report = check_in(Python, "leetcode-622", answer);
    assert_has(&report.notes.join("\n"), "Working so far: `enQueue`");
}

#[test]
fn an_optional_long_is_a_reply() {
    if !has(Java) {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "last.rs",
        "pub struct Last(Option<i64>);
        impl Last {
            pub fn new() -> Self { Self(None) }
            pub fn set(&mut self, number: i64) { self.0 = Some(number) }
            pub fn get(&self) -> Option<i64> { self.0 }
        }",
    );
    folder.write(
        "Last.java",
        "class Last {
            OptionalLong last = OptionalLong.empty();
            void set(long number) { last = OptionalLong.of(number); }
            OptionalLong get() { return last; }
        }",
    );
    assert_eq!(folder.run(&["new", "last", "--from", "last.rs"]).code, 0);
    let checked = folder.run(&["check", "last", "--file", "Last.java"]);
    assert_has(&checked.stdout, "last: pass");
}

#[test]
fn the_first_illegal_line_is_the_one_that_is_quoted() {
    if !has(Python) {
        return;
    }
    let answer = "class MyStack:
    def __init__(self): self.queue = deque()
    def push(self, x): self.queue.append(x); self.queue.rotate(1)
    def pop(self): return self.queue.popleft()
    def top(self): return self.queue[0]
    def empty(self): return not self.queue
";
    let report = check_in(Python, "leetcode-225", answer);
    assert_eq!(report.mistakes, ["illegal-access"]);
    assert_has(&report.notes.join("\n"), "rotate(1)");
}
