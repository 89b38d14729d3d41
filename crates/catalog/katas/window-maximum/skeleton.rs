//! Find the maximum of a sliding window.
//!
//! Read the task with `kata show window-maximum`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// The last few values of a stream. The fields are yours to choose.
pub struct WindowMaximum {}

impl WindowMaximum {
    /// Makes an empty window that spans `size` values.
    pub fn new(size: usize) -> Self {
        todo!()
    }

    /// Adds `value`, and gives the greatest of the last `size` values.
    pub fn push(&mut self, value: i32) -> i32 {
        todo!()
    }
}
