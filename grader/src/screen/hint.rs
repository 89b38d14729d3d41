//! The hints given so far.

use colored::Colorize;
use kata_catalog::Hints;
use kata_grading::Report;

use super::text::join;
use super::{markdown, report};

pub(crate) fn render(
    report: &Report,
    hints: &Hints,
    given: usize,
    advice: &str,
    width: usize,
) -> Vec<String> {
    let hint = |(text, number): (&String, usize)| {
        let heading = format!("Hint {number} of {}", hints.steps.len()).bold();
        [vec![heading.to_string()], markdown::render(text, width)].concat()
    };
    let steps = hints.steps.iter().zip(1..=given).map(hint);
    let sections = [vec![report::headline(report)]].into_iter().chain(steps);
    join(sections.chain([vec![advice.dimmed().to_string()]]))
}
