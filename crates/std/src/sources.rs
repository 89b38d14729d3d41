//! The text of this crate, which the grader compiles with the learner's toolchain.

macro_rules! files {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

/// Paths under `src`, with their text.
pub const FILES: &[(&str, &str)] = files![
    "common.rs",
    "deque.rs",
    "indexed.rs",
    "lib.rs",
    "list.rs",
    "removed.rs",
    "sieve.rs",
    "vector.rs",
    "walk.rs"
];
