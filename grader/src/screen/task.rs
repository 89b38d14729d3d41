//! A kata's task, and its solution.

use colored::Colorize;
use kata_catalog::Kata;

use super::markdown;
use super::text::join;

pub(crate) fn render(kata: &Kata, width: usize) -> Vec<String> {
    let heading = format!("{}: {}", kata.name.bold(), kata.title);
    join([vec![heading], markdown::render(kata.task(), width)])
}

/// Rust source, with its comments set apart.
pub(crate) fn source(text: &str) -> Vec<String> {
    let paint = |line: &str| match line.trim_start().starts_with("//") {
        true => line.green().to_string(),
        false => line.to_owned(),
    };
    text.lines().map(paint).collect()
}
