//! The limits on processes. `docs/grading.md` lists them for users.

use std::time::Duration;

/// Time to compile.
pub const COMPILE_TIME: Duration = Duration::from_secs(15);

/// Time without news from the answer's process. A stall is tried twice before it counts.
pub const STALL: Duration = Duration::from_millis(1500);

/// Time for all the operations of one check.
pub const RUN_TIME: Duration = Duration::from_secs(4);

/// How long a process may be kept from running before the grader gives up on it, with no verdict.
pub(crate) const STARVATION: Duration = Duration::from_secs(120);

/// The address space of every process that is started, in bytes, where the system can limit it.
#[cfg(target_os = "linux")]
pub(crate) const ADDRESS_SPACE: u64 = 3 << 30;

/// The size of any file that the compiler or the answer writes, where the system can limit it.
#[cfg(target_os = "linux")]
pub(crate) const WRITTEN_FILE_SIZE: u64 = 256 << 20;

/// How much is kept of what an answer prints, in bytes.
pub const ANSWER_OUTPUT: usize = 8 << 10;

/// How much is kept of what a compiler prints, in bytes.
pub const COMPILER_OUTPUT: usize = 8 << 20;

/// The private memory of a confined answer, threads' stacks included, in bytes. Where the machine
/// is small, it is the compiler's too.
#[cfg(target_os = "linux")]
pub(crate) const CONFINED_DATA: u64 = 600 << 20;
