//! What is said about a drill.

use kata_catalog::Kata;
use kata_pages::minutes_and_seconds;
use kata_workspace::{Drill, Outcome, Schedule, kit_signatures, now};

use super::markdown;
use super::text::count;

/// The whole task, since a drill has no code from an earlier kata.
pub(crate) fn task(kata: &Kata, width: usize) -> Vec<String> {
    let parts = kata.whole_task().join("\n\n");
    // That way of grading would leave the drill out of it.
    let lines = parts.lines().filter(|line| !line.contains("--file FILE"));
    let parts = lines.collect::<Vec<_>>().join("\n");
    let text = format!(
        "**{}**: {}\n\n{parts}\n\n{}",
        kata.name,
        kata.title,
        kit_signatures(kata)
    );
    markdown::render(&text, width)
}

/// The clock, and the time to beat.
pub(crate) fn clock(drill: &Drill) -> String {
    let [elapsed, aim] = [drill.elapsed(), drill.aim].map(minutes_and_seconds);
    format!("{elapsed}, and {aim} is quick")
}

/// How a drill that is over went, and when it comes back.
pub(crate) fn result(drill: &Drill, schedule: Schedule) -> String {
    let time = minutes_and_seconds(drill.elapsed());
    let what = match drill.outcome {
        Some(Outcome::Clean) => format!("A quick, clean pass in {time}."),
        Some(Outcome::Slow) => format!("A clean pass, but a slow one, in {time}."),
        Some(Outcome::Mistaken) => format!("Done in {time}, after a mistake."),
        Some(Outcome::Hinted) => format!("Done in {time}, with a hint."),
        Some(Outcome::Revealed) => "You have seen the solution.".to_owned(),
        Some(Outcome::Unfinished) | None => "It was not finished.".to_owned(),
    };
    let best = schedule.best.map(minutes_and_seconds);
    let best = best.map_or(String::new(), |best| format!(" Your best is {best}."));
    let was_early = drill.outcome == Some(Outcome::Clean) && !schedule.was_due;
    let early = if was_early {
        " It was not due, so the wait is no longer."
    } else {
        ""
    };
    format!("{what}{best}{early} It is due again {}.", when(schedule))
}

pub(crate) fn when(schedule: Schedule) -> String {
    match schedule.days_left(now()) {
        0 => "now".to_owned(),
        days => format!("in {}", count(days, "day")),
    }
}
