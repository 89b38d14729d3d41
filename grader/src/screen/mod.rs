//! Turning results into lines for a terminal. Nothing here prints.

pub(crate) mod report;
pub(crate) mod text;

/// The columns and lines that a screen may use.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Room {
    /// The smallest terminal in common use.
    pub(crate) const SCREEN: Self = Self {
        width: 80,
        height: 24,
    };

    pub(crate) const UNLIMITED: Self = Self {
        height: usize::MAX,
        ..Self::SCREEN
    };
}
