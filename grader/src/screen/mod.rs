//! Turning results into lines for a terminal. Nothing here prints.

pub(crate) mod author;
pub(crate) mod cost;
pub(crate) mod drill;
pub(crate) mod hint;
pub(crate) mod interview;
pub(crate) mod list;
pub(crate) mod markdown;
pub(crate) mod report;
pub(crate) mod review;
pub(crate) mod task;
pub(crate) mod text;
pub(crate) mod trace;

/// Introduces a report that stands in for a trace or a cost.
pub(crate) const MEND_FIRST: &str = "There is something to mend first.\n";

/// The columns and lines that a screen may use.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Whether each piece of evidence is cut to its gist.
    pub(crate) brief: bool,
}

impl Room {
    /// The smallest terminal in common use.
    pub(crate) const SCREEN: Self = Self {
        width: 80,
        height: 24,
        brief: true,
    };

    pub(crate) fn narrowed(mut self, columns: usize) -> Self {
        self.width = columns.clamp(40, self.width);
        self
    }

    pub(crate) fn scrolling(mut self) -> Self {
        self.height = usize::MAX;
        self
    }

    pub(crate) fn for_everything(mut self) -> Self {
        self.brief = false;
        self.scrolling()
    }
}
