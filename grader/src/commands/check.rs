//! `kata check`, and `kata` without a terminal.

use anyhow::Result;
use kata_catalog::Kata;
use kata_grading::{Grader, Report, Source};
use kata_workspace::Workspace;
use serde_json::json;

use crate::cli::{Check, Format, Target};
use crate::screen::{self, Room};
use crate::study::{self, LocatedAnswer};
use crate::{Exit, console};

pub(super) fn run(arguments: &Check) -> Result<Exit> {
    let answer = match arguments.target.kata {
        Some(kata) if arguments.solutions => solution(kata),
        None if arguments.all || arguments.solutions => return check_all(arguments),
        _ => LocatedAnswer::locate(&arguments.target)?,
    };
    let report = grade(&Grader::new()?, &answer)?;
    match arguments.format {
        Format::Json => console::print_json(&report)?,
        Format::Text if arguments.full => {
            print(&answer, &report, console::room().for_everything())?;
        }
        Format::Text => print(&answer, &report, console::room())?,
    }
    Ok(Exit::of(report.passed()))
}

pub(super) fn show_current() -> Result<Exit> {
    let answer = LocatedAnswer::locate(&Target::default())?;
    let report = grade(&Grader::new()?, &answer)?;
    console::print(&screen::task::render(
        answer.kata,
        answer.workspace.as_ref(),
        console::room().width,
    ))?;
    console::say(&format!("\nYour answer is {}.\n", answer.source.name))?;
    print(&answer, &report, console::room())?;
    Ok(Exit::Success)
}

/// Grades `answer`, and records a pass.
pub(super) fn grade(grader: &Grader, answer: &LocatedAnswer) -> Result<Report> {
    let report = grader.check(answer.kata, &answer.source)?;
    console::or_warn(answer.record(&report));
    Ok(report)
}

/// Prints a report, and what to do next.
pub(super) fn print(answer: &LocatedAnswer, report: &Report, room: Room) -> Result<()> {
    let advice = match (report.passed(), &answer.workspace) {
        (true, Some(_)) => "Next: `kata cost` explains the cost; `kata next` moves on.",
        (true, None) if !answer.kata.rules.is_measured() => {
            "Next: `kata trace` takes the same arguments, and shows the replies."
        }
        (true, None) if answer.kata.rules.containers.is_none() => {
            "Next: `kata cost` takes the same arguments, and shows the steps."
        }
        (true, None) => "Next: `kata cost` takes the same arguments, and shows the moves.",
        (false, _) => "Stuck? `kata hint` and `kata trace` take the same arguments.",
    };
    let lines = screen::report::render_check(report, advice, answer.workspace.is_some(), room);
    console::print(&lines)
}

fn check_all(arguments: &Check) -> Result<Exit> {
    let answers: Vec<LocatedAnswer> = if arguments.solutions {
        kata_catalog::all().iter().map(solution).collect()
    } else {
        let workspace = Workspace::find()?;
        // With a folder that cannot be opened, or nothing to grade, a pass would say too much.
        workspace
            .folder_katas()
            .into_iter()
            .try_for_each(|kata| kata.map(drop))?;
        workspace.current(&study::progress(&workspace))?;
        study::note_tests_only(&workspace);
        let answer = |kata| LocatedAnswer::in_workspace(&workspace, kata);
        let (lacking, katas): (Vec<_>, _) =
            (workspace.katas().into_iter()).partition(|kata| workspace.predates(kata));
        // With nothing to grade, the first missing file is an error.
        let katas = if katas.is_empty() { &lacking } else { &katas };
        let answers = katas.iter().copied().map(answer).collect::<Result<_>>()?;
        if !lacking.is_empty() {
            console::note(&workspace.how_to_catch_up());
        }
        answers
    };
    let grader = Grader::new()?;
    let mut reports = Vec::new();
    for answer in &answers {
        let report = grade(&grader, answer)?;
        if arguments.format == Format::Text {
            console::print(&[screen::report::headline(&report)])?;
        }
        reports.push(report);
    }
    if arguments.format == Format::Json {
        console::print_json(&json!({ "format": 1, "katas": reports }))?;
    }
    Ok(Exit::of(reports.iter().all(Report::passed)))
}

fn solution(kata: &'static Kata) -> LocatedAnswer {
    LocatedAnswer {
        kata,
        source: Source::new(kata.file_name(), kata.solution()),
        workspace: None,
    }
}
