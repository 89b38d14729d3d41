//! A trace, move by move.

use kata_grading::Tracing;

use super::report::{drawing, printed};
use super::text::{join, wrap};

pub(crate) fn render(tracing: &Tracing, width: usize) -> Vec<String> {
    join([
        wrap(&tracing.introduction, width),
        drawing(&tracing.drawing, width),
        wrap(&tracing.summary, width),
        printed(&tracing.printed, false, width),
    ])
}
