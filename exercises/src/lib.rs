//! Your answers, one file for each kata. Run `kata` to see which is next.

pub mod bankers_queue;
pub mod batching_consumer;
pub mod cheque_clearing;
pub mod empty_handling;
pub mod functional_queue;
pub mod leetcode_225;
pub mod leetcode_232;
pub mod linked_queue;
pub mod min_queue;
pub mod one_queue_stack;
pub mod peek;
pub mod pour;
pub mod real_time_queue;
pub mod ring_buffer;
pub mod shared_queue;
pub mod size;
pub mod two_queue_stack;
pub mod two_stack_queue;
pub mod write_the_test;
