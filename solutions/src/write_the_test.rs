//! Traces that expose faulty queues.
//!
//! Faults hide in states that a fill and a drain never reach: items in both stacks, in only the
//! outbox, and in neither. So reach each state, and ask every question there.

/// Gives traces, each of which is run on a new queue.
pub fn traces() -> Vec<&'static str> {
    vec![
        // In neither stack, and whether that does lasting harm.
        "peek, dequeue, enqueue 1, len",
        // In only the inbox, then only the outbox, then both.
        "enqueue 1 2 3, peek, dequeue, is_empty, enqueue 4, len, dequeue",
        // Equal items.
        "enqueue 7 7, len",
        // More than a small limit would let through.
        "enqueue 1..12, len, dequeue",
    ]
}
