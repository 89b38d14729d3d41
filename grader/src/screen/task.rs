//! A kata's task, and its solution.

use colored::Colorize;
use kata_catalog::{Kata, Language};
use kata_workspace::{Workspace, kit_signatures};

use super::markdown;
use super::text::{join, wrap};

/// The task of `kata`, and what it needs from the kit.
pub(crate) fn render(kata: &Kata, workspace: Option<&Workspace>, width: usize) -> Vec<String> {
    join([words(kata, workspace, width), kit(kata, width)])
}

pub(crate) fn kit(kata: &Kata, width: usize) -> Vec<String> {
    markdown::render(&kit_signatures(kata), width)
}

/// The task alone. In a handout, one that continues another is only the last part.
pub(crate) fn words(kata: &Kata, workspace: Option<&Workspace>, width: usize) -> Vec<String> {
    let heading = format!("{}: {}", kata.name.bold(), kata.title);
    let mut sections = vec![vec![heading], markdown::render(kata.task(), width)];
    if kata.previous().is_some() && workspace.is_some_and(Workspace::is_handout) {
        let rest = "This is the last part of the task. ASSIGNMENT.md has all of it.";
        sections.push(wrap(rest, width));
    }
    join(sections)
}

/// Source code, with the lines that are all comment set apart.
pub(crate) fn source(text: &str, language: Language) -> Vec<String> {
    let (comment, [open, close]) = match language {
        Language::Python => ("#", ["\"\"\""; 2]),
        Language::Rust | Language::Java => ("//", ["/*", "*/"]),
    };
    let mut is_open = false;
    let paint = |line: &str| {
        let inside = if is_open {
            Some(line)
        } else {
            line.trim_start().strip_prefix(open)
        };
        is_open = inside.is_some_and(|inside| !inside.contains(close));
        match inside.is_some() || line.trim_start().starts_with(comment) {
            true => line.green().to_string(),
            false => line.to_owned(),
        }
    };
    text.lines().map(paint).collect()
}
