//! Write traces that expose faulty queues.
//!
//! Read the task with `kata show write-the-test`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// Gives traces, each of which is run on a new queue.
pub fn traces() -> Vec<&'static str> {
    todo!()
}
