//! Traces as LeetCode's test box and its examples have them.

use kata_grading::parse_trace;
use rstest::rstest;

use crate::support::{Folder, assert_has, check, edit, solution};

fn in_our_words(kata: &str, text: &str) -> Result<String, String> {
    let kata = kata_catalog::find(kata).unwrap();
    let trace = parse_trace(kata, text).map_err(|error| error.to_string())?;
    let calls: Vec<_> = trace.iter().map(|call| kata.rules.describe(call)).collect();
    Ok(calls.join(", "))
}

#[rstest]
#[case(
    "leetcode-155",
    r#"["MinStack","push","getMin","get_min"] [[],[-2],[],[]]"#,
    "push -2, get_min, get_min"
)]
#[case(
    "leetcode-622",
    r#"["MyCircularQueue","enQueue","Front"], [[7],[1],[null]]"#,
    "new 7, en_queue 1, front"
)]
#[case(
    "leetcode-146",
    r#"["LRUCache","put","get"][[5],[1,2],[1]]"#,
    "new 5, put 1 2, get 1"
)]
fn spellings_and_the_constructor_are_read(
    #[case] kata: &str,
    #[case] text: &str,
    #[case] ours: &str,
) {
    assert_eq!(in_our_words(kata, text).unwrap(), ours);
}

#[rstest]
#[case(r#"["LRUCache","get"] [[],[1]]"#, "`LRUCache`, number 1")]
#[case(r#"["LRUCache","get"] [[2],[1,2]]"#, "2, not 1")]
#[case(r#"["LRUCache","get"] [[2],["1"]]"#, "only numbers")]
#[case(r#"["LRUCache","get"] [[0],[1]]"#, "from 1 to 3000")]
#[case(r#"["MinStack","top"] [[],[]]"#, "no part of `leetcode-146`")]
#[case(r#"["LRUCache","get"]"#, "two arrays")]
fn a_slip_is_explained(#[case] text: &str, #[case] advice: &str) {
    assert_has(&in_our_words("leetcode-146", text).unwrap_err(), advice);
}

#[test]
fn an_example_can_be_pasted_whole() {
    let example = r#"Input
        ["MyCircularQueue", "enQueue", "enQueue", "Rear"]
        [[1], [77], [78], []]
        Output
        [null, true, false, 77]"#;
    let folder = Folder::with_answer(solution("leetcode-622"));
    let output = folder.run(&["trace", "--file", "answer.rs", example]);
    let rear = output.stdout.lines().find(|line| line.contains("rear"));
    assert!(
        rear.expect(&output.stderr).ends_with("77"),
        "{}",
        output.stdout
    );
}

#[rstest]
#[case("leetcode-155", "fn get_min", r#"["MinStack","push","getMin"]"#)]
#[case("leetcode-622", "fn front", r#"["MyCircularQueue","Front"]"#)]
fn a_counterexample_is_written_as_leetcode_spells_it(
    #[case] kata: &str,
    #[case] method: &str,
    #[case] names: &str,
) {
    let wrong = format!("{method}(&self) -> i32 {{ self.right() ^ 64 }} fn right");
    let report = check(kata, edit(solution(kata), method, &wrong));
    assert_eq!(report.leetcode[0], names);

    // Read back, it is the same trace, with the constructor's arguments spelt out.
    let again = in_our_words(kata, &report.leetcode.join("\n")).unwrap();
    assert!(
        again.ends_with(&report.counterexample.join(", ")),
        "{again}"
    );
    assert_eq!(again.starts_with("new "), kata == "leetcode-622");
}
