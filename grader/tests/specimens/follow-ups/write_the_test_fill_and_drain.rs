//! Only fills and drains.

pub fn traces() -> Vec<&'static str> {
    vec!["enqueue 1 2 3, dequeue, dequeue, dequeue"]
}
