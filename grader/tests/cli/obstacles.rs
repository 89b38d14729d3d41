//! Compile errors that come from pasting or from a second file are named as such, and no others.

use kata_grading::{Obstacle, Report, Verdict};
use rstest::rstest;

use crate::support::{assert_has, check, edit, in_dequeue, right, specimen};

fn compile_error(kata: &str, answer: &str) -> Report {
    let report = check(kata, answer);
    assert_eq!(report.verdict, Verdict::CompileError, "{report:#?}");
    report
}

/// A right answer with `code` on line 22.
fn with(code: &str) -> String {
    in_dequeue(&right(), code)
}

/// A right answer with `code` from line 1.
fn under(code: &str) -> String {
    format!("{code}\n{}", right())
}

fn with_margin(margin: fn(usize) -> String) -> String {
    let prefix = |(line, number)| format!("{}{line}\n", margin(number));
    right().lines().zip(1..).map(prefix).collect()
}

#[rstest]
#[case(with("assert!(true, “ok”);"), "Line 22 has a curly quote")]
#[case(with("assert!(true, \"ok”);"), "Line 22 has a curly quote")]
#[case(with("let _ = ‘a’;"), "Line 22 has a curly quote")]
#[case(with("let _ = 'a’;"), "Line 22 has a curly quote")]
#[case(with("\u{a0}\u{a0}").replace('\n', "\r\n"), "Line 22 has a no-break space")]
#[case(with("\u{200b}"), "Line 22 has an invisible")]
#[case(with("self.inbox\u{200d}.len();"), "Line 22 has an invisible")]
#[case(with("let _ = 2 – 1;"), "Line 22 has a typographic dash")]
#[case(with("let _ = 1；"), "Line 22 has a full-width")]
#[case(with(r"self.inbox.is\_empty();"), "Line 22 has a Markdown escape")]
#[case(under("Here's the code:\n```rust") + "```\n", "Line 2 has a Markdown fence")]
#[case(right().replace('<', "&lt;").replace('>', "&gt;"), "has an HTML entity")]
#[case(right().replace('&', "&amp;"), "has an HTML entity")]
#[case(right().replace("->", "-&gt;"), "has an HTML entity")]
#[case(with("let _ = true &amp;&amp; true;"), "Line 22 has an HTML entity")]
#[case(with("let _ = &#39;a&#39;;"), "Line 22 has an HTML entity")]
#[case(under("<pre><code>") + "</code></pre>", "Line 1 has an HTML tag")]
#[case(with("<br>"), "Line 22 has an HTML tag")]
#[case(under(r"{\rtf1\ansi") + "}", "Line 1 has the start of a rich text")]
#[case("PK\u{3}\u{4}\u{14}\0\0\0\u{fffd}".to_owned(), "The file is not plain text")]
#[case(with_margin(|number| format!("{number:>3}  ")), "Line 1 has a line number")]
#[case(with_margin(|number| format!("{number}. ")), "Line 1 has a line number")]
#[case(with_margin(|number| format!("{number}\n")), "Line 1 has a line number")]
#[case(with_margin(|_| "> ".to_owned()), "Line 1 has the margin")]
fn a_mark_of_pasting_is_named(#[case] answer: String, #[case] lesson: &str) {
    let report = compile_error("peek", &answer);
    assert_eq!(report.obstacle, Some(Obstacle::Pasted), "{report:#?}");
    assert_has(&report.lesson, lesson);
}

#[rstest]
#[case("mod pour;", "Line 1 needs the module `pour`")]
#[case(
    "pub(crate) mod pour; use pour::pour;",
    "Line 1 needs the module `pour`"
)]
#[case("#[path = \"other.rs\"] mod pour;", "Line 1 needs")]
#[case("include!(\"other.rs\");", "Line 1 needs")]
#[case("use crate::helpers::pour;", "Line 1 needs the module `helpers`")]
#[case("use super::other::*;", "Line 1 needs the module `other`")]
#[case("use crate::{\nhelpers::pour};", "Line 2 needs the module `helpers`")]
#[case(
    "use crate::helpers; fn f() { helpers::pour() }",
    "Line 1 needs the module `helpers`"
)]
#[case(
    "fn f() { crate::helpers::pour() }",
    "Line 1 needs the module `helpers`"
)]
fn a_second_file_is_named(#[case] code: &str, #[case] lesson: &str) {
    let report = compile_error("peek", &under(code));
    assert_eq!(report.obstacle, Some(Obstacle::SecondFile), "{report:#?}");
    assert_has(&report.lesson, lesson);
    assert_has(&report.lesson, "an answer is one file");
    assert_has(&report.notes[0], "Move that code into this file");
    let errors = report.errors.concat();
    assert!(
        !errors.contains("create") && !errors.contains("help:"),
        "{errors}"
    );
}

#[rstest]
#[case("\nuse crate::helpers::pour;", "pour();")]
#[case("\nuse super::helpers::*;", "pour();")]
#[case("\nmod helpers;", "helpers::pour();")]
fn a_leetcode_answer_that_uses_its_project_needs_a_second_file(
    #[case] item: &str,
    #[case] call: &str,
) {
    let answer = edit(
        &specimen("leetcode/trailing_comment.rs"),
        "self.shift();",
        call,
    );
    let report = compile_error("leetcode-232", &format!("{item}\n{answer}"));
    assert_has(&report.lesson, "Line 2 needs the module `helpers`");
}

#[rstest]
#[case("let _: u8 = \"“a”\u{a0}\u{200b}&lt;<br>\";")]
#[case("let _ = /* “a” &lt; <br> */ ;")]
#[case("let _ = // <br>\n;")]
#[case("let _: Stack<P> 1;")]
#[case("let _ = nothing; // – \u{a0} ```")]
#[case("\n1\n7 +;")]
#[case("let _ = `a`;")]
#[case("let _ = \"open; // “a”")]
#[case("use rayon::Scope;")]
#[case("use crate::Nothing;")]
#[case("use crate::std::nothing::Thing;")]
#[case("use crate::TwoStackQueue::nothing;")]
#[case(
    "} } mod here {} use crate::here::nothing; impl<T> TwoStackQueue<T> { fn f(&mut self) -> Option<T> {"
)]
fn an_ordinary_error_is_no_obstacle(#[case] code: &str) {
    let report = compile_error("peek", &with(code));
    assert_eq!(report.obstacle, None, "{report:#?}");
}
