//! A trace, move by move.

use kata_grading::Tracing;

use super::report::{drawing, printed};
use super::text::{count, join, wrap};

pub(crate) fn render(tracing: &Tracing, width: usize) -> Vec<String> {
    let moves = count(tracing.moves, "move");
    let legend = format!("{moves} in all. {}", tracing.legend);
    join([
        wrap(&tracing.introduction, width),
        drawing(&tracing.drawing, width),
        wrap(&legend, width),
        printed(&tracing.printed, false, width),
    ])
}
