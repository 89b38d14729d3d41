//! Misspells dequeue.

pub fn traces() -> Vec<&'static str> {
    vec!["enqueue 1 2, deqeue"]
}
