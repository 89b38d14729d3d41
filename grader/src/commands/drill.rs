//! `kata drill`

use anyhow::{Context, Result};
use kata_catalog::Kata;
use kata_grading::{Grader, Source};
use kata_workspace::{Drill, Workspace};

use crate::cli::DrillArguments;
use crate::study::{self, Due};
use crate::{Exit, console, screen, watch};

pub(super) fn run(arguments: &DrillArguments) -> Result<Exit> {
    let workspace = Workspace::find()?;
    let under_way = workspace.drill_under_way()?;
    if arguments.check || arguments.hint {
        let drill = under_way.context("no drill is under way. Begin one with `kata drill`")?;
        let kata = study::kata_in(&workspace, Some(study::open(&drill.kata)?))?;
        workspace.resume_drill(&drill, kata)?;
        let source = Source::read(&workspace.drill_path(&drill))?;
        return match arguments.check {
            true => check(&workspace, kata, drill, &source),
            false => hint(&workspace, kata, drill, &source),
        };
    }
    let named = match (arguments.kata, &under_way) {
        (Some(kata), _) => kata,
        (None, Some(drill)) => study::open(&drill.kata)?,
        (None, None) => match study::due(&workspace)? {
            Due::Now(kata) => kata,
            Due::Later(news) => return console::say(&news).map(|()| Exit::Success),
        },
    };
    let kata = study::kata_in(&workspace, Some(named))?;
    let drill = match under_way.filter(|drill| drill.kata == kata.name) {
        Some(drill) => workspace.resume_drill(&drill, kata).map(|()| drill)?,
        None => {
            // The first check builds the kit or the harness, which should not be on the clock.
            Grader::new()?.check(kata, &Source::new(kata.file_name(), kata.skeleton()))?;
            workspace.begin_drill(kata)?
        }
    };
    if console::is_interactive() {
        return watch::drill(workspace, kata, drill);
    }
    console::print(&screen::drill::task(kata, console::room().width))?;
    console::say(&format!(
        "\nThe clock says {}. Edit {}, and run `kata drill --check`.",
        screen::drill::clock(&drill),
        workspace.drill_path(&drill).display()
    ))?;
    Ok(Exit::Success)
}

fn check(workspace: &Workspace, kata: &Kata, mut drill: Drill, source: &Source) -> Result<Exit> {
    if (source.text.as_deref()).is_some_and(|text| drill.is_blank(text)) {
        console::say(&format!("{} is still as it began.", source.name))?;
        return Ok(Exit::NotPassed);
    }
    let report = Grader::new()?.check(kata, source)?.for_a_drill();
    workspace.change_drill(&mut drill, |drill| drill.note(&report))?;
    if !drill.is_over() {
        let advice = "Stuck? `kata drill --hint`.";
        console::print(&screen::report::render(&report, advice, console::room()))?;
        return Ok(Exit::NotPassed);
    }
    console::print(&[screen::report::headline(&report)])?;
    let schedule = workspace.progress()?.schedule_of(kata).unwrap_or_default();
    console::say(&screen::drill::result(&drill, schedule))?;
    Ok(Exit::Success)
}

fn hint(workspace: &Workspace, kata: &Kata, mut drill: Drill, source: &Source) -> Result<Exit> {
    let report = match source.text.as_deref() {
        Some(text) if drill.is_blank(text) => study::untried(kata),
        _ => Grader::new()?.check(kata, source)?,
    };
    let hints = report.hints_from_scratch(kata)?;
    let given = workspace.change_drill(&mut drill, |drill| drill.give_hint(&hints))?;
    let (advice, width) = ("This kata will come back tomorrow.", console::room().width);
    console::print(&screen::hint::render(&report, &hints, given, advice, width))?;
    Ok(Exit::Success)
}
