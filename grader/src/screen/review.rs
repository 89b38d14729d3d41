//! An answer beside the solution, and the remarks on its style.

use colored::Colorize;
use kata_catalog::Kata;
use kata_grading::{Lints, Review};
use textwrap::core::display_width;

use super::text::{inert, join, wrap};

/// What opens and closes a docstring in Python.
const QUOTES: &str = r#"""""#;

pub(crate) fn render(kata: &Kata, review: &Review, width: usize) -> Vec<String> {
    join([
        wrap("Nothing here changes your verdict.", width),
        (review.lints.as_ref()).map_or(Vec::new(), |found| lints(found, width)),
        printing(&review.printing),
        beside_the_solution("Yours", &review.answer, kata, width),
    ])
}

fn lints(lints: &Lints, width: usize) -> Vec<String> {
    let text = match lints {
        Lints::NotInstalled => {
            "Clippy would have a look too: `rustup component add clippy`.".into()
        }
        Lints::Unreadable => {
            "Clippy has no remarks, as the file does not compile by itself.".into()
        }
        Lints::Remarks(remarks) if remarks.is_empty() => "Clippy has no remarks.".into(),
        Lints::Remarks(remarks) => {
            remarks
                .iter()
                .fold("Clippy says:".to_owned(), |text, remark| {
                    let line = remark.place.as_ref().map_or(0, |place| place.line);
                    let lint = remark.code.as_deref().unwrap_or_default();
                    format!("{text}\n  line {line}: {} ({lint})", remark.message)
                })
        }
    };
    wrap(&text, width)
}

fn printing(lines: &[(usize, String)]) -> Vec<String> {
    let heading = lines
        .first()
        .map(|_| "Printing that is left behind:".to_owned());
    let line = |(number, text): &(usize, String)| format!("  line {number}: {}", inert(text));
    heading.into_iter().chain(lines.iter().map(line)).collect()
}

/// Two columns. The answer has its line numbers, and the solution has no opening comment.
pub(crate) fn beside_the_solution(
    whose: &str,
    answer: &str,
    kata: &Kata,
    width: usize,
) -> Vec<String> {
    const NUMBER: usize = 4;
    let half = width.saturating_sub(NUMBER + 3) / 2;
    let mut left = vec![format!("{:NUMBER$}{}", "", whose.bold())];
    for (line, number) in inert(answer).lines().zip(1..) {
        for (index, part) in folded(line, half).iter().enumerate() {
            let number = if index == 0 {
                number.to_string()
            } else {
                String::new()
            };
            left.push(format!("{}{part}", format!("{number:>3} ").dimmed()));
        }
    }
    let mut right = vec!["The solution".bold().to_string()];
    let solution = kata.solution();
    let docstring = solution
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.split_once(QUOTES));
    let code = docstring.map_or(solution, |(_, code)| code).lines();
    let code = code.skip_while(|line| line.starts_with("//") || line.is_empty());
    right.extend(code.flat_map(|line| folded(line, half)));

    let row = |index: usize| {
        let [left, right] = [&left, &right].map(|side| side.get(index).map_or("", |line| line));
        let gap = (NUMBER + half).saturating_sub(display_width(left));
        format!("{left}{:gap$} {} {right}", "", "|".dimmed())
    };
    (0..left.len().max(right.len())).map(row).collect()
}

/// A line of code with half of its indent, in as many parts as it needs.
fn folded(line: &str, width: usize) -> Vec<String> {
    let code = line.trim_start();
    let indent = " ".repeat(((line.len() - code.len()) / 2).min(width / 2));
    let further = format!("{indent}  ");
    let options = textwrap::Options::new(width)
        .initial_indent(&indent)
        .subsequent_indent(&further);
    textwrap::wrap(code, options)
        .into_iter()
        .map(String::from)
        .collect()
}
