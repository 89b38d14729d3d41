//! No text is nested too deeply for the grader itself.

use kata_grading::Verdict;
use rstest::rstest;

use crate::support::{FIRST, Folder, PEEK, assert_has, check, solution, specimen};

/// This and the next four each write a function that is `depth` deep.
fn returns(depth: usize) -> String {
    format!("fn deep() {{ {}; }}\n", "return ".repeat(depth))
}

fn path(depth: usize) -> String {
    format!("fn deep() {{ use {}mem; }}\n", "std::".repeat(depth))
}

fn assignments(depth: usize) -> String {
    format!("fn deep(mut a: ()) {{ {}(); }}\n", "a=".repeat(depth))
}

fn generics(depth: usize) -> String {
    format!(
        "fn deep(_: {}u8{}) {{}}\n",
        "Box<".repeat(depth),
        ">".repeat(depth)
    )
}

fn brackets(depth: usize) -> String {
    format!(
        "fn deep() {{ {}{}; }}\n",
        "(".repeat(depth),
        ")".repeat(depth)
    )
}

/// A right answer, which compiles only once its trailing comment has been made plain.
fn leetcode_with(code: &str) -> String {
    code.to_owned() + &specimen("leetcode/trailing_comment.rs")
}

#[rstest]
fn any_depth_gets_a_verdict(
    #[values(returns, path, assignments, generics, brackets)] deep: fn(usize) -> String,
    #[values(4_000, 140_000)] depth: usize,
) {
    let verdict = check("leetcode-232", leetcode_with(&deep(depth))).verdict;
    let possible = [Verdict::Pass, Verdict::CompileError, Verdict::Timeout];
    assert!(possible.contains(&verdict), "{verdict}");
}

#[rstest]
fn a_depth_that_rustc_accepts_is_graded(
    #[values(returns, assignments, brackets)] deep: fn(usize) -> String,
) {
    let report = check("leetcode-232", leetcode_with(&deep(400)));
    assert!(report.passed(), "{report:#?}");
}

#[test]
fn depth_does_not_hide_unsafe_code() {
    let answer = format!(
        "{}{}#[unsafe(no_mangle)] fn f() {{}}",
        solution("peek"),
        brackets(400_000)
    );
    assert_eq!(check("peek", answer).verdict, Verdict::Refused);
}

#[test]
fn errors_on_a_very_long_line_are_a_verdict() {
    let line = format!(
        "fn f() {{ {} }} // {}",
        "a; ".repeat(20),
        "x".repeat(900_000)
    );
    let report = check("peek", solution("peek").to_owned() + &line);
    assert_eq!(report.verdict, Verdict::CompileError);
}

#[test]
fn a_deep_answer_is_carried_into_the_next_kata() {
    let folder = Folder::workspace();
    // Only an answer that passes is carried, so this is a depth that rustc accepts.
    let deep = returns(400) + &brackets(400).replace("deep", "deeper");
    folder.write(FIRST, solution("two-stack-queue").to_owned() + &deep);
    let output = folder.run(&["next"]);
    assert_eq!(output.code, 0, "{}", output.stdout);
    assert_has(&folder.read(PEEK), &deep);
    assert_has(&folder.read(PEEK), "fn peek");
}

#[rstest]
#[case::parsed(returns(4_000), true)]
#[case::too_deep_to_parse(brackets(490_000), false)]
fn an_interview_moves_on_and_keeps_a_deep_answer(#[case] deep: String, #[case] has_stubs: bool) {
    let folder = Folder::new();
    folder.run(&["interview", "start", "mock", "--plan", "junior"]);
    folder.write(
        "mock/answer.rs",
        solution("two-stack-queue").to_owned() + &deep,
    );
    let output = folder.run(&["interview", "next", "mock"]);
    assert_eq!(output.code, 0, "{}", output.stderr);
    let answer = folder.read("mock/answer.rs");
    assert!(answer.contains(&deep));
    assert_eq!(answer.contains("fn peek"), has_stubs);
}

#[cfg(target_os = "linux")]
#[test]
fn the_rest_of_the_class_is_graded() {
    let folder = Folder::new();
    let assignment = crate::support::ASSIGNMENT.replace("empty-handling", "leetcode-232");
    folder.write("a.toml", assignment);
    folder.write("in/a/leetcode_232.rs", leetcode_with(&returns(4_000)));
    folder.write("in/b/leetcode_232.rs", leetcode_with(&brackets(490_000)));
    folder.write("in/c/leetcode_232.rs", leetcode_with(""));
    let output = folder.grade("in");
    assert_eq!(output.code, 0, "{}", output.stdout);
    assert_eq!(
        folder.json("out/results.json")["students"][2]["score"],
        10.0
    );
}
