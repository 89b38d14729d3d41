//! `kata show`, `hint`, `trace`, `cost`, `review` and `solution`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_catalog::{Kata, Language};
use kata_grading::{Grader, Studied, parse_trace};
use kata_workspace::{Drill, Workspace};

use super::check;
use crate::cli::{Reading, Target};
use crate::study::{self, LocatedAnswer};
use crate::{Exit, console, screen};

pub(super) fn show(reading: &Reading) -> Result<Exit> {
    console::print(&screen::task::render(
        kata_to_read(reading)?,
        Workspace::find().ok().as_ref(),
        console::room().width,
    ))?;
    Ok(Exit::Success)
}

/// The kata, in the language that was asked for. That need not be the workspace's.
fn kata_to_read(reading: &Reading) -> Result<&'static Kata> {
    let Some(language) = reading.language else {
        return study::kata(reading.named.kata);
    };
    let is_foreign = Workspace::find().is_ok_and(|here| here.language() != language);
    match reading.named.kata {
        Some(kata) if is_foreign => kata.in_language(language),
        named => study::kata(named)?.in_language(language),
    }
}

pub(super) fn hint(target: &Target, level: Option<u8>, language: Option<Language>) -> Result<Exit> {
    let answer = LocatedAnswer::locate_assuming(target, language.unwrap_or_default())?;
    let worded = (answer.kata).in_language(language.unwrap_or(answer.kata.language))?;
    let report = check::grade(&Grader::new()?, &answer)?;
    let hints = report.hints(worded)?;
    tell_the_drill(answer.kata, |drill| drill.give_hint(&hints));
    let available = hints.steps.len();
    let one_more = |workspace: &Workspace| {
        console::or_warn(
            workspace.record(|progress| progress.give_hint(answer.kata, &hints.topic, available)),
        )
    };
    let recorded = answer
        .workspace
        .as_ref()
        .filter(|_| level.is_none())
        .and_then(one_more);
    let given = recorded.unwrap_or(available.min(level.map_or(1, usize::from)));

    let advice = match recorded {
        _ if given == available => "That is the last hint on this.".to_owned(),
        Some(_) => "Ask again for the next hint.".to_owned(),
        None => format!("Add `--level {}` for the next hint.", given + 1),
    };
    let width = console::room().width;
    console::print(&screen::hint::render(
        &report, &hints, given, &advice, width,
    ))?;
    Ok(Exit::Success)
}

pub(super) fn trace(
    first: Option<String>,
    mut words: Vec<String>,
    file: Option<PathBuf>,
) -> Result<Exit> {
    // No kata's name has a space, so the name may be left out before a quoted trace.
    let kata = match first {
        Some(trace) if trace.contains([' ', ',', '(', '[']) && !Path::new(&trace).is_dir() => {
            words.insert(0, trace);
            None
        }
        name => name.as_deref().map(study::open).transpose()?,
    };
    let answer = LocatedAnswer::locate(&Target { kata, file })?;
    let typed = (!words.is_empty()).then(|| parse_trace(answer.kata, &words.join(" ")));
    let tracing = Grader::new()?.trace(answer.kata, &answer.source, typed.transpose()?)?;
    print_study(&answer, tracing, screen::trace::render)
}

pub(super) fn cost(target: &Target) -> Result<Exit> {
    let answer = LocatedAnswer::locate(target)?;
    let costing = Grader::new()?.cost(answer.kata, &answer.source)?;
    print_study(&answer, costing, screen::cost::render)
}

pub(super) fn review(target: &Target) -> Result<Exit> {
    let (answer, grader) = (LocatedAnswer::locate(target)?, Grader::new()?);
    study::require_open_solutions()?;
    let report = check::grade(&grader, &answer)?;
    if !report.passed() {
        console::say(screen::MEND_FIRST)?;
        check::print(&answer, &report, console::room())?;
        return Ok(Exit::NotPassed);
    }
    tell_the_drill(answer.kata, Drill::reveal);
    let review = grader.review(answer.kata, &answer.source)?;
    console::print(&screen::review::render(
        answer.kata,
        &review,
        console::columns(),
    ))?;
    Ok(Exit::Success)
}

fn print_study<T>(
    answer: &LocatedAnswer,
    studied: Studied<T>,
    render: fn(&T, usize) -> Vec<String>,
) -> Result<Exit> {
    match studied {
        Studied::Done(result) => {
            console::print(&render(&result, console::room().width))?;
            Ok(Exit::Success)
        }
        Studied::Stopped(report) => {
            console::say(screen::MEND_FIRST)?;
            check::print(answer, &report, console::room())?;
            Ok(Exit::NotPassed)
        }
    }
}

pub(super) fn solution(reading: &Reading, reveal: bool) -> Result<Exit> {
    let kata = kata_to_read(reading)?;
    let workspace = Workspace::find().ok();
    study::require_open_solutions()?;
    let (name, language) = (kata.name, kata.language);
    ensure!(
        kata.solved().language == language,
        "`{name}` has no solution in {language}. Add `--language rust` for the one in Rust"
    );
    if !workspace
        .as_ref()
        .is_some_and(|workspace| has_passed(workspace, kata))
    {
        if !reveal {
            let flag = (reading.language)
                .map_or(String::new(), |_| format!(" --language {}", language.id()));
            ensure!(
                kata.is_built_in || workspace.is_some(),
                "you have not passed `{name}` in a workspace. Add `--reveal` to see the solution anyway"
            );
            bail!(
                "you have not passed `{name}` yet. Try `kata hint {name}` first, or see the \
                 solution anyway with `kata solution {name}{flag} --reveal`"
            );
        }
        if let Some(workspace) = workspace {
            console::or_warn(workspace.record(|progress| progress.reveal(kata)));
        }
    }
    tell_the_drill(kata, Drill::reveal);
    let mut lines: Vec<String> = kata.solution().lines().map(String::from).collect();
    if io::stdout().is_terminal() {
        lines = screen::task::source(kata.solution(), language);
    }
    console::print(&lines)?;
    Ok(Exit::Success)
}

/// An answer that has not been checked yet is checked now.
fn has_passed(workspace: &Workspace, kata: &'static Kata) -> bool {
    let check_now = || {
        check::grade(
            &Grader::new()?,
            &LocatedAnswer::in_workspace(workspace, kata.in_language(workspace.language())?)?,
        )
    };
    study::progress(workspace).has_passed(kata) || check_now().is_ok_and(|report| report.passed())
}

fn tell_the_drill<T>(kata: &Kata, change: impl FnOnce(&mut Drill) -> T) {
    if let Ok(workspace) = Workspace::find() {
        console::or_warn(workspace.tell_the_drill(kata, change));
    }
}
