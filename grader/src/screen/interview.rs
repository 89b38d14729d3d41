//! The parts of an interview's screens.

use colored::Colorize;
use kata_interview::{Hint, History, Question};

use super::markdown;
use super::text::{fill, inert};

/// The stage, and the clock.
pub(crate) fn heading(history: &History, now: u64) -> [String; 2] {
    let (stage, count) = (history.stage(), history.plan.stages.len());
    let guide = stage
        .minutes
        .map_or(String::new(), |minutes| format!(", about {minutes} min"));
    let number = history.stage_index() + 1;
    [
        format!("Stage {number} of {count}, {}{guide}", stage.kata),
        history.time_left(now),
    ]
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
