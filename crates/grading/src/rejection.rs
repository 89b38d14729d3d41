//! Reports on answers that never ran.

use kata_judge::Items;
use kata_languages::limits;
use kata_languages::rust::obstacle::{self, Cause, Sighting};
use kata_languages::rust::{ANSWER_FILE, CompileError, Rejection};
use kata_report::Explainer;

use crate::adapter::Adapter;
use crate::{Obstacle, Report, Verdict, missing};

/// A report keeps this many of the compiler's errors, and this many characters of each.
const MOST_ERRORS: usize = 8;
const LONGEST_ERROR: usize = 2000;

fn cut(error: &str) -> String {
    error.chars().take(LONGEST_ERROR).collect()
}

/// As many of `errors`, and as much of each, as a report keeps.
pub(crate) fn shorten(errors: &[String]) -> Vec<String> {
    errors
        .iter()
        .take(MOST_ERRORS)
        .map(|error| cut(error))
        .collect()
}

/// A rendered error up to its first help or note.
fn without_advice(error: &str) -> String {
    let is_advice = |line: &str| {
        let line = line.trim_start().trim_start_matches("= ");
        line.starts_with("help:") || line.starts_with("note:")
    };
    error
        .split_inclusive('\n')
        .take_while(|line| !is_advice(line))
        .collect()
}

fn wants(declaration: &str) -> String {
    format!("It wants `{declaration}`")
}

pub(crate) fn too_large(explainer: &Explainer<'_>) -> Report {
    let (name, megabytes) = (explainer.file_name, limits::FILE_SIZE / 1_000_000);
    let lesson = format!("{name} is over the size limit of {megabytes} MB.");
    explainer.report(Verdict::Refused, lesson)
}

pub(crate) fn explain(
    explainer: &Explainer<'_>,
    rejection: &Rejection,
    adapter: &Adapter<'_>,
) -> Report {
    let name = explainer.file_name;
    match rejection {
        Rejection::Unsafe(line) => {
            let place = line.map_or(name.to_owned(), |line| format!("{name}:{line}"));
            let report = explainer.report(Verdict::Refused, "Answers are written in safe Rust.");
            report.with_note(format!("Remove the `unsafe` code at {place}."))
        }
        Rejection::Errors(errors) => explain_errors(explainer, errors),
        Rejection::Mismatch(errors) => explain_mismatch(explainer, errors, adapter),
        Rejection::Unlinkable(complaint) => {
            let lesson = "Your answer cannot be linked into a program.";
            let report = Report {
                errors: vec![cut(complaint)],
                ..explainer.report(Verdict::CompileError, lesson)
            };
            report.with_note(
                "Look for `#[link]`, an `extern` block or a huge `static`. An answer needs none \
                 of them.",
            )
        }
        Rejection::Endless => {
            let lesson = "The compiler could not finish your answer.";
            let seconds = limits::COMPILE_TIME.as_secs();
            explainer
                .report(Verdict::Timeout, lesson)
                .with_note(format!(
                    "It is given {seconds} seconds and limited memory. Look for a constant that \
                 loops, or a macro or type that expands without end."
                ))
        }
    }
}

fn explain_errors(explainer: &Explainer<'_>, errors: &[CompileError]) -> Report {
    let mut report = match obstacle::find(explainer.text, errors) {
        Some(sighting) => explain_obstacle(explainer, &sighting),
        None => explainer.report(Verdict::CompileError, "Your answer does not compile yet."),
    };
    for error in errors.iter().take(MOST_ERRORS) {
        let shown = match report.obstacle {
            // rustc would advise making the other file, or adding the crate.
            Some(Obstacle::SecondFile | Obstacle::Crate) => cut(&without_advice(&error.rendered)),
            _ => cut(&error.rendered),
        };
        report
            .errors
            .push(shown.replace(ANSWER_FILE, explainer.file_name));
    }
    let missing = missing::named_by(explainer.kata, errors).into_iter();
    report.with_notes(
        missing
            .filter_map(|name| explainer.kata.declaration(name))
            .map(wants),
    )
}

fn explain_obstacle(explainer: &Explainer<'_>, sighting: &Sighting) -> Report {
    let Sighting { cause, line } = sighting;
    let what = cut(&cause.to_string());
    let (obstacle, lesson, remedy) = match cause {
        Cause::Pasted(_) => (
            Obstacle::Pasted,
            format!("Line {line} has {what}, which is not Rust. It may have come with pasting."),
            "Keep only the code, as plain text, and retype such marks in a code editor. There may be more of them.",
        ),
        Cause::NotText => (
            Obstacle::Pasted,
            format!("The file is not plain text: it has {what}."),
            "Give the code itself, saved from a code editor as UTF-8.",
        ),
        Cause::Crate(_) => (
            Obstacle::Crate,
            format!("Line {line} needs {what}, but Kata has no crates from outside."),
            "Write that part with `std` alone, even though LeetCode offers the crate.",
        ),
        Cause::Module(_) | Cause::Include => (
            Obstacle::SecondFile,
            format!("Line {line} needs {what} from a second file, but an answer is one file."),
            "Move that code into this file. No other file is compiled with it.",
        ),
    };
    Report {
        obstacle: Some(obstacle),
        ..explainer
            .report(Verdict::CompileError, lesson)
            .with_note(remedy)
    }
}

fn explain_mismatch(
    explainer: &Explainer<'_>,
    errors: &[CompileError],
    adapter: &Adapter<'_>,
) -> Report {
    let type_name = &explainer.kata.type_name;
    let type_declaration = explainer.kata.declaration(type_name).unwrap_or(type_name);
    let places = errors.iter().filter_map(|error| error.place.as_ref());
    let mut lines: Vec<usize> = places.map(|place| place.line).collect();
    lines.sort_unstable();
    let mut wanted: Vec<&str> = lines
        .into_iter()
        .filter_map(|line| adapter.declaration_for(line))
        .collect();
    wanted.dedup();
    // Without the type, every method is missing, and saying so would not help.
    if wanted.is_empty() || wanted.contains(&type_declaration) {
        wanted = vec![type_declaration];
    }

    let lesson = "Something that the kata needs is missing, or is declared differently.";
    let mut report = explainer.report(Verdict::CompileError, lesson);
    let is_unknown_name = |error: &CompileError| {
        error.has_code(&["E0412", "E0425", "E0432", "E0433"])
            && error.message.contains(type_name.as_str())
    };
    if errors.iter().any(is_unknown_name) {
        report.lesson =
            format!("The file has no `{type_name}`. If yours has another name, rename it.");
    }
    report.notes = wanted.into_iter().map(wants).collect();
    // A bound on one method is reported against the item, and one on all of them at `new`.
    let is_about_bounds = |CompileError { message, .. }: &CompileError| {
        ["`Item", "`Cloneable", "`Unique"]
            .iter()
            .any(|name| message.contains(name))
            || (message.contains("`new`") && message.contains("bounds"))
    };
    if errors.iter().any(is_about_bounds) {
        report.lesson =
            "Your answer asks more of its items than the kata's items offer.".to_owned();
        report.notes.clear();
        report = report.with_note(match explainer.kata.rules.items() {
                Items::Copy => "`T` may have ordinary bounds only: `Clone`, `Copy`, `Debug`, `Default`, \
                     `Display`, `Hash` and `Ord`.",
                Items::Clone => "`T` may have these bounds only: `Clone`, `Debug`, `Display`, `Hash` and `Ord`.",
                Items::Unique => "Items cannot be cloned here. Their bounds may be `Debug`, `Display`, `Hash` and `Ord`.",
            });
    }
    report
}
