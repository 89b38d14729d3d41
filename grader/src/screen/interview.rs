//! The parts of an interview's screens.

use colored::Colorize;
use kata_grading::{Studied, Tracing};
use kata_interview::{Clarification, Hint, History, Question, measured};
use kata_workspace::now;

use super::text::{fill, inert, join, wrap};
use super::{Room, markdown, report, trace};

pub(crate) const HOW_TO_TEST: &str = "Type some calls, each a method's name and its arguments, \
    such as `add 1, add 2, take`. Begin with `new` if the constructor has arguments. You will see \
    your replies, and no verdict.";

pub(crate) const ASK_THE_BOUND: &str =
    "With n items held, what does your costliest method take, on average over many calls?";

/// The stage, and the clock. In an onsite, the kata's name would give the problem away.
pub(crate) fn heading(history: &History, is_interviewer: bool) -> [String; 2] {
    let (stage, count) = (history.stage(), history.plan.stages.len());
    let mut parts = vec![format!("Stage {} of {count}", history.stage_index() + 1)];
    if is_interviewer || !history.plan.is_onsite {
        parts.push(stage.kata.clone());
    }
    parts.extend(stage.minutes.map(|minutes| format!("about {minutes} min")));
    if history.plan.is_onsite {
        let own = history
            .attempts()
            .filter(|it| it.stage == history.stage_index());
        parts.push(format!("{} submitted", own.count()));
    }
    [parts.join(", "), history.time_left(now())]
}

/// The questions that may be asked about the problem.
pub(crate) fn clarifications(history: &History, width: usize) -> Vec<String> {
    let line = |((asked, was_asked), number): ((&Clarification, bool), usize)| {
        let label = format!("  {number} [{}] ", if was_asked { 'x' } else { ' ' });
        fill(&inert(&asked.ask), width, &label)
    };
    let lines = history.clarifications().zip(1..).flat_map(line);
    join([
        wrap(
            "What would you like to know? Each question is recorded.",
            width,
        ),
        lines.collect(),
    ])
}

pub(crate) fn clarification(asked: &Clarification, width: usize) -> Vec<String> {
    markdown::render(&format!("**{}** {}", asked.ask, asked.answer), width)
}

/// What came of a candidate's own test.
pub(crate) fn test(tested: &Studied<Tracing>, room: Room) -> Vec<String> {
    match tested {
        Studied::Done(tracing) => trace::render(tracing, room.width),
        Studied::Stopped(stop) => join([
            wrap(
                "Your test could not be run. That counts as no attempt.",
                room.width,
            ),
            report::render(&stop.for_candidate(), "", room),
        ]),
    }
}

/// The bound that the latest attempt was submitted with, beside what was measured.
pub(crate) fn bound(history: &History, width: usize) -> Vec<String> {
    let both = history.latest().and_then(|attempt| {
        Some((
            attempt.stated?,
            measured(history.kata().ok()?, attempt.report)?,
        ))
    });
    both.map_or(Vec::new(), |(stated, measured)| {
        wrap(
            &format!("The bound stated was {stated}, and it measured {measured}."),
            width,
        )
    })
}

pub(crate) fn hint(hint: &Hint, width: usize) -> Vec<String> {
    labelled(&format!("Hint {}", hint.number), &hint.text, width)
}

/// Markdown, with a label at its start.
pub(crate) fn labelled(label: &str, text: &str, width: usize) -> Vec<String> {
    markdown::render(&format!("**{label}:** {text}"), width)
}

/// A question with its model answer, and a numbered box for each point and red flag.
pub(crate) fn question(question: &Question, ticks: &[usize], width: usize) -> Vec<String> {
    let points = question.points.iter().map(|point| inert(point).normal());
    let flags = question
        .red_flags
        .iter()
        .map(|flag| format!("Red flag: {}", inert(flag)).red());
    let tick_box = |(index, text): (usize, colored::ColoredString)| {
        let mark = if ticks.contains(&index) { 'x' } else { ' ' };
        fill(
            &text.to_string(),
            width,
            &format!("  {} [{mark}] ", index + 1),
        )
    };
    let mut lines = labelled("Ask", &question.ask, width);
    lines.extend(labelled("Model answer", &question.answer, width));
    lines.extend(points.chain(flags).enumerate().flat_map(tick_box));
    if !question.probe.is_empty() {
        lines.extend(labelled("Probe", &question.probe, width));
    }
    lines
}
