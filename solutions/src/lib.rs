//! The reference solutions, one file for each kata. They are here to be read.
//!
//! As a library, this crate serves the grader only, and may change in any release.

#![allow(
    clippy::new_without_default,
    clippy::len_without_is_empty,
    reason = "a solution has only the methods that its kata has asked for"
)]

macro_rules! solutions {
    ($($kata:ident),+ $(,)?) => {
        $(pub mod $kata;)+

        /// The text of the solution whose file has this name, such as `peek.rs`.
        pub fn source(file_name: &str) -> Option<&'static str> {
            match file_name.strip_suffix(".rs")? {
                $(stringify!($kata) => Some(include_str!(concat!(stringify!($kata), ".rs"))),)+
                _ => None,
            }
        }
    };
}

solutions![
    two_stack_queue,
    peek,
    size,
    empty_handling,
    one_queue_stack,
    leetcode_232,
    leetcode_225,
    leetcode_155,
    leetcode_146,
    leetcode_622,
    leetcode_933,
    leetcode_901,
    leetcode_895,
    leetcode_641,
    leetcode_1670,
    pour,
    cheque_clearing,
    two_queue_stack,
    ring_buffer,
    linked_queue,
    min_queue,
    window_maximum,
    two_stack_deque,
    real_time_queue,
    functional_queue,
    bankers_queue,
    shared_queue,
    batching_consumer,
    write_the_test
];
