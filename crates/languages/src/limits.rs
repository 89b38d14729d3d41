//! The limits on an answer. `docs/grading.md` lists them for users.

pub use kata_kit::limits::{CALL_STACK_LIMIT as CALL_STACK, MEMORY_LIMIT as MEMORY};
pub use kata_sandbox::limits::{ANSWER_OUTPUT, COMPILE_TIME, COMPILER_OUTPUT, RUN_TIME, STALL};

/// The size of an answer's file, in bytes.
pub const FILE_SIZE: u64 = 1_000_000;
