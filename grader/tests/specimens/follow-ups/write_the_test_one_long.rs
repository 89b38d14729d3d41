//! One long trace through every state.

pub fn traces() -> Vec<&'static str> {
    vec![
        "dequeue, peek, is_empty, enqueue 5 5 6, len, is_empty, peek, dequeue, is_empty, len, enqueue 7, peek, len, dequeue, dequeue, dequeue, dequeue, len, enqueue 1..12, len, dequeue",
    ]
}
