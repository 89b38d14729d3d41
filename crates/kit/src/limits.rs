//! What the harness and whoever starts it must agree on.

/// What the answer's file is called in the compiler's messages and in panics.
pub const ANSWER_FILE: &str = "kata-answer.rs";

/// The most heap memory that an answer may hold at once, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;

/// The size of the call stack that an answer runs on, in bytes.
pub const CALL_STACK_LIMIT: usize = 8 << 20;
