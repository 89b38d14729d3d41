//! The maximum of a sliding window.
//!
//! A value can never be the maximum again once a later one is as great, because the later one
//! stays in the window for longer. Without those, the candidates fall from oldest to newest, and
//! the oldest is the maximum. Each value enters and leaves once, so the cost is amortised O(1).

use std::collections::VecDeque;

/// The last few values of a stream.
pub struct WindowMaximum {
    size: usize,
    /// How many values have been pushed.
    pushed: usize,
    /// Oldest and greatest first.
    candidates: VecDeque<Candidate>,
}

struct Candidate {
    value: i32,
    /// The number of the push that puts it out of the window.
    expiry: usize,
}

impl WindowMaximum {
    /// Makes an empty window that spans `size` values.
    pub fn new(size: usize) -> Self {
        assert!(size > 0, "the window spans a value");
        Self {
            size,
            pushed: 0,
            candidates: VecDeque::new(),
        }
    }

    /// Adds `value`, and gives the greatest of the last `size` values.
    pub fn push(&mut self, value: i32) -> i32 {
        self.pushed += 1;
        let candidates = &mut self.candidates;
        while candidates.back().is_some_and(|last| last.value <= value) {
            candidates.pop_back();
        }
        let expiry = self.pushed + self.size;
        candidates.push_back(Candidate { value, expiry });
        // The window moves by one place, so one candidate at most has left it.
        if candidates[0].expiry == self.pushed {
            candidates.pop_front();
        }
        candidates[0].value
    }
}
