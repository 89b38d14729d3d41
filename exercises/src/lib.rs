//! Your answers, one file for each kata. Run `kata` to see which is next.

pub mod empty_handling;
pub mod leetcode_225;
pub mod leetcode_232;
pub mod one_queue_stack;
pub mod peek;
pub mod size;
pub mod two_stack_queue;
