//! `kata interview`

use std::path::Path;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use kata_catalog::Language;
use kata_grading::{Grader, Source};
use kata_interview::{Event, Interview, Plan};

use crate::cli::{Format, InterviewCommand, ScorecardFormat};
use crate::interview::{Seat, open_screen};
use crate::screen::{self, markdown};
use crate::{Exit, console};

pub(super) fn run(command: InterviewCommand) -> Result<Exit> {
    let at = |folder: &Path| Interview::at(folder, now);
    match command {
        InterviewCommand::Check { folder, format } => return check(&at(&folder.dir), format),
        InterviewCommand::Start {
            folder,
            plan,
            bank,
            language,
        } => {
            let interview = at(&folder.dir);
            let language = language_of(&interview, language)?;
            let plan = Plan::read(&plan, bank.as_deref(), language)?;
            start(&interview, &folder.dir, plan)?;
        }
        InterviewCommand::Watch(folder) => open_screen(&at(&folder.dir), Seat::Interviewer)?,
        InterviewCommand::Hint(folder) => {
            let hint = at(&folder.dir).give_hint()?;
            console::print(&screen::interview::hint(&hint, console::room().width))?;
        }
        InterviewCommand::Next(folder) => next(&at(&folder.dir), &folder.dir)?,
        InterviewCommand::Note { folder, text } => note(&at(&folder.dir), text.join(" "))?,
        InterviewCommand::Finish(folder) => finish(&at(&folder.dir))?,
        InterviewCommand::Report { folder, format } => report(&at(&folder.dir), format)?,
    }
    Ok(Exit::Success)
}

/// Tests set the time with `KATA_NOW`.
fn now() -> u64 {
    let set = std::env::var("KATA_NOW")
        .ok()
        .and_then(|seconds| seconds.parse().ok());
    set.unwrap_or_else(|| {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .map_or(0, |elapsed| elapsed.as_secs())
    })
}

/// An interview that has begun keeps its language.
fn language_of(interview: &Interview, asked: Option<Language>) -> Result<Option<Language>> {
    let Ok(history) = interview.history() else {
        return Ok(asked);
    };
    let language = history.plan.language;
    ensure!(
        asked.is_none_or(|asked| asked == language),
        "this interview is in {language}, and is left as it is. Name a new folder to begin another"
    );
    Ok(Some(language))
}

fn start(interview: &Interview, folder: &Path, plan: Plan) -> Result<()> {
    // The first run builds the kit or the harness, which should not come out of the candidate's time.
    let grader = Grader::new()?;
    for (index, stage) in plan.stages.iter().enumerate() {
        let kata = plan.kata(stage)?;
        if !kata.is_built_in {
            grader.require_sound(kata, None)?;
        } else if index == 0 && kata.language != Language::Rust {
            grader.check(kata, &Source::new(kata.file_name(), kata.skeleton()))?;
        }
    }
    let is_new = interview.start(plan)?;
    let history = interview.history()?;
    if history.is_finished() {
        return finish(interview);
    }
    if console::is_interactive() {
        open_screen(interview, Seat::Candidate)?;
        return match interview.history()?.is_finished() {
            true => finish(interview),
            false => console::say("The clock is still running. Start again to resume."),
        };
    }
    if !is_new {
        console::say(&format!("Resuming the {} interview.\n", history.plan.title))?;
    } else if let Some(changes) = history.plan.changes() {
        console::print(&markdown::render(&changes, console::room().width))?;
        console::say("")?;
    }
    show_stage(interview, folder)
}

fn show_stage(interview: &Interview, folder: &Path) -> Result<()> {
    let history = interview.history()?;
    console::say(&screen::interview::heading(&history, interview.now()).join(": "))?;
    console::print(&markdown::render(
        &history.stage().prompt,
        console::room().width,
    ))?;
    let (answer, folder) = (interview.answer_path(&history.plan), folder.display());
    console::say(&format!(
        "\nEdit {}, and run `kata interview check {folder}`.",
        answer.display()
    ))
}

fn check(interview: &Interview, format: Format) -> Result<Exit> {
    let history = interview.under_way()?;
    let source = interview.answer(&history.plan)?;
    let report = Grader::new()?.check(history.kata()?, &source)?;
    interview.record_attempt(history.stage_index(), &source, &report)?;

    let report = report.for_candidate();
    let next = if report.passed() { "next" } else { "hint" };
    let advice = format!(
        "{}. Now: `kata interview {next}`.",
        history.time_left(interview.now())
    );
    match format {
        Format::Json => console::print_json(&report)?,
        Format::Text => console::print(&screen::report::render(&report, &advice, console::room()))?,
    }
    Ok(if report.passed() {
        Exit::Success
    } else {
        Exit::NotPassed
    })
}

fn next(interview: &Interview, folder: &Path) -> Result<()> {
    if interview.move_on()? {
        return show_stage(interview, folder);
    }
    console::say(&format!(
        "That was the last stage. Now: `kata interview finish {}`.",
        folder.display()
    ))
}

fn note(interview: &Interview, text: String) -> Result<()> {
    ensure!(!text.trim().is_empty(), "the note is empty");
    let is_finished = interview.history()?.is_finished();
    interview.record(Event::Noted { text })?;
    if is_finished {
        // The page has been written, and should have this note too.
        interview.finish()?;
    }
    console::say("Noted.")
}

fn finish(interview: &Interview) -> Result<()> {
    let page = interview.finish()?;
    report(interview, ScorecardFormat::Text)?;
    console::say(&format!("\nOpen {} to replay it.", page.display()))
}

fn report(interview: &Interview, format: ScorecardFormat) -> Result<()> {
    let scorecard = interview.scorecard()?;
    console::print(&match format {
        ScorecardFormat::Json => return console::print_json(&scorecard),
        ScorecardFormat::Text => markdown::render(&scorecard.markdown()?, console::room().width),
        ScorecardFormat::Markdown => vec![scorecard.markdown()?],
        // The page escapes markup, and this is for the terminal.
        ScorecardFormat::Html => vec![screen::text::inert(&scorecard.html()?)],
    })
}
