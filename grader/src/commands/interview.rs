//! `kata interview`

use anyhow::{Result, ensure};
use kata_catalog::Language;
use kata_grading::{Complexity, Grader, Source, Studied, Verdict};
use kata_interview::{Event, Interview, ONSITE, Plan};
use kata_workspace::now;

use crate::cli::{Format, InterviewCommand, ScorecardFormat};
use crate::interview::{Seat, open_screen};
use crate::screen::{self, markdown};
use crate::{Exit, console};

pub(super) fn run(command: InterviewCommand) -> Result<Exit> {
    let at = Interview::at;
    match command {
        InterviewCommand::Check {
            folder,
            bound,
            format,
        } => {
            return check(&at(&folder.dir), bound, format);
        }
        InterviewCommand::Trace { folder, trace } => {
            return test(&at(&folder.dir), &trace.join(" "));
        }
        InterviewCommand::Clarify { folder, number } => clarify(&at(&folder.dir), number)?,
        InterviewCommand::Stubs(folder) => {
            console::say(match at(&folder.dir).restore_stubs()? {
                true => "The answer has been added to. Reload it in your editor.",
                false => "No method is missing.",
            })?;
        }
        InterviewCommand::Start {
            folder,
            plan,
            bank,
            language,
        } => {
            let interview = at(&folder.dir);
            let language = language_of(&interview, language)?;
            let plan = match &*plan {
                ONSITE => interview.draw_onsite(bank.as_deref(), language)?,
                name => Plan::read(name, bank.as_deref(), language)?,
            };
            start(&interview, plan)?;
        }
        InterviewCommand::Watch(folder) => open_screen(&at(&folder.dir), Seat::Interviewer)?,
        InterviewCommand::Hint(folder) => {
            let hint = at(&folder.dir).give_hint()?;
            console::print(&screen::interview::hint(&hint, console::room().width))?;
        }
        InterviewCommand::Next(folder) => next(&at(&folder.dir))?,
        InterviewCommand::Note { folder, text } => note(&at(&folder.dir), text.join(" "))?,
        InterviewCommand::Finish(folder) => finish(&at(&folder.dir))?,
        InterviewCommand::Report { folder, format } => report(&at(&folder.dir), format)?,
    }
    Ok(Exit::Success)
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

fn start(interview: &Interview, plan: Plan) -> Result<()> {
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
    show_stage(interview)
}

fn show_stage(interview: &Interview) -> Result<()> {
    let history = interview.history()?;
    console::say(&screen::interview::heading(&history, false).join(": "))?;
    console::print(&markdown::render(
        &history.stage().prompt,
        console::room().width,
    ))?;
    let (answer, folder) = (interview.answer_path(&history.plan), interview.as_typed());
    let how = match history.plan.is_onsite {
        true => format!(
            "Ask about it with `kata interview clarify {folder}`, and try your code with \
             `kata interview trace {folder} TRACE`. Then: `kata interview submit {folder} --bound BOUND`."
        ),
        false => format!("Then run `kata interview check {folder}`."),
    };
    console::say(&format!("\nEdit {}. {how}", answer.display()))
}

fn clarify(interview: &Interview, number: Option<u8>) -> Result<()> {
    let (history, width) = (interview.under_way()?, console::room().width);
    ensure!(
        history.plan.is_onsite,
        "only an onsite has clarifying questions"
    );
    console::print(&match number {
        Some(number) => {
            screen::interview::clarification(&interview.clarify(usize::from(number) - 1)?, width)
        }
        None => screen::interview::clarifications(&history, width),
    })
}

fn test(interview: &Interview, typed: &str) -> Result<Exit> {
    let tested = interview.test(&Grader::new()?, typed)?;
    console::print(&screen::interview::test(&tested, console::room()))?;
    Ok(Exit::of(matches!(tested, Studied::Done(_))))
}

fn check(interview: &Interview, stated: Option<Complexity>, format: Format) -> Result<Exit> {
    let history = interview.under_way()?;
    let source = interview.answer(&history.plan)?;
    let report = Grader::new()?.check(history.kata()?, &source)?;
    interview.record_attempt(history.stage_index(), &source, &report, stated)?;

    let report = history.plan.for_candidate(&report, stated);
    if history.plan.is_onsite && stated.is_none() {
        console::note("You stated no bound, so no cost is shown. `--bound` states one.");
    }
    let folder = interview.as_typed();
    let next = match report.verdict {
        Verdict::Pass => format!("`kata interview next {folder}`"),
        Verdict::CompileError if report.errors.is_empty() && !history.plan.is_onsite => {
            format!("`kata interview stubs {folder}` adds any missing method")
        }
        _ => format!("`kata interview hint {folder}`"),
    };
    let advice = format!("{}. Now: {next}.", history.time_left(now()));
    match format {
        Format::Json => console::print_json(&report)?,
        Format::Text => {
            let room = console::room();
            console::print(&screen::interview::bound(&interview.history()?, room.width))?;
            console::print(&screen::report::render(&report, &advice, room))?;
        }
    }
    Ok(Exit::of(report.passed()))
}

fn next(interview: &Interview) -> Result<()> {
    if interview.move_on()? {
        return show_stage(interview);
    }
    console::say(&format!(
        "That was the last stage. Now: `kata interview finish {}`.",
        interview.as_typed()
    ))
}

fn note(interview: &Interview, text: String) -> Result<()> {
    ensure!(!text.trim().is_empty(), "the note is empty");
    interview.record(Event::Noted { text })?;
    console::say("Noted.")
}

fn finish(interview: &Interview) -> Result<()> {
    let page = interview.finish()?;
    console::or_warn(interview.feed_the_workspace());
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
