//! What `kata new` made, and what `kata verify` found.

use colored::Colorize;
use kata_authoring::{Created, Enforced, Outcome, Standing, Verification};

use super::text::{fill, inert, join, table, wrap};

/// `folder` is what stands for the kata on a command line.
pub(crate) fn created(created: &Created, folder: &str, width: usize) -> Vec<String> {
    let (type_name, methods) = (&created.type_name, created.methods.join("`, `"));
    let opening = format!("Made a kata of `{type_name}` in {folder}, with `{methods}`.");
    let files = [
        ["task.md", "the task, for you to fill in"],
        [
            "kata.toml",
            "the methods and cases, and options as comments",
        ],
        [
            "skeleton.rs",
            "what a learner starts from, with your doc comments",
        ],
        ["solution.rs", "gives the expected replies, and the bound"],
    ];
    let remark = |remark: &String| fill(&inert(remark), width, "- ");
    let next = format!("Next: `kata verify {folder}` checks it, and shows what it enforces.");
    join([
        wrap(&opening, width),
        table(&files.map(|row| row.map(String::from).to_vec())),
        created.remarks.iter().flat_map(remark).collect(),
        wrap(&next, width),
    ])
}

pub(crate) fn verification(verification: &Verification, width: usize) -> Vec<String> {
    let verdict = match verification.is_fit() {
        true => "fit to set".green(),
        false => "not fit to set".red(),
    };
    let outcomes = verification.outcomes.iter();
    join([
        verification
            .enforced
            .iter()
            .flat_map(|each| enforced(each, width))
            .collect(),
        outcomes.flat_map(|each| outcome(each, width)).collect(),
        vec![format!(
            "{}: {}",
            inert(verification.kata.name).bold(),
            verdict.bold()
        )],
    ])
}

/// Only the first line is prose. Any others are evidence, such as a compiler's error.
fn outcome(outcome: &Outcome, width: usize) -> Vec<String> {
    const INDENT: &str = "       ";
    let label = match outcome.standing {
        Standing::Sound => "ok     ".green(),
        Standing::Remark => "note   ".yellow(),
        Standing::Fault => "fault  ".red(),
    };
    let text = inert(outcome.text.trim_end());
    let (prose, evidence) = text.split_once('\n').unwrap_or((&text, ""));
    let mut lines = fill(prose, width, INDENT);
    lines[0] = format!("{label}{}", lines[0].trim_start());
    lines.extend(evidence.lines().map(|line| format!("{INDENT}{line}")));
    lines
}

fn enforced(enforced: &Enforced, width: usize) -> Vec<String> {
    let mut rows = vec![
        ["Method", "Values", "Called", "Bound"]
            .map(String::from)
            .to_vec(),
    ];
    for method in &enforced.methods {
        let mut values = method.values.iter().cloned();
        let first = values.next().unwrap_or_default();
        rows.push(vec![
            method.name.clone(),
            first,
            method.calls.into(),
            method.bound.into(),
        ]);
        rows.extend(values.map(|values| vec![String::new(), values]));
    }
    let notes = enforced.notes.iter().flat_map(|note| wrap(note, width));
    join([table(&rows), notes.collect()])
}
