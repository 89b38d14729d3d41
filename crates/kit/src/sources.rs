//! The text of this crate. Cargo packages leave out sibling folders, so the kit exports its own.

macro_rules! files {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!($path))),*] };
}

/// What a learner's workspace needs, as paths under `src` with their text.
pub const CONTAINERS: &[(&str, &str)] = files![
    "debug.rs",
    "lib.rs",
    "list.rs",
    "lock.rs",
    "meter.rs",
    "node.rs",
    "queue.rs",
    "slots.rs",
    "stack.rs",
    "stream.rs"
];

/// What the `harness` feature adds.
pub const HARNESS: &[(&str, &str)] = files![
    "harness/carrier.rs",
    "harness/channel.rs",
    "harness/driver.rs",
    "harness/item.rs",
    "harness/memory.rs",
    "harness/meter.rs",
    "harness/mod.rs",
    "harness/panics.rs",
    "harness/printing.rs",
    "harness/replies.rs",
    "harness/reporter.rs",
    "harness/std_meter.rs",
    "harness/steps.rs",
    "harness/survey.rs",
    "harness/threads.rs",
    "limits.rs",
];
