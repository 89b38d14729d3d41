//! A stack from one queue.
//!
//! A queue serves its front, so the newest item has to get there. After each push, the older items
//! go round behind it. A push onto n items makes 2n + 1 moves, and a pop makes one.
//!
//! Nothing is amortised here. Going round does not reverse anything, so the next push has all the
//! same work to do again. Rotating in `pop` moves the cost there, and does not lessen it.

use kata_kit::Queue;

/// A last-in, first-out stack.
pub struct OneQueueStack<T> {
    /// Newest at the front, oldest at the back.
    queue: Queue<T>,
}

impl<T> OneQueueStack<T> {
    /// Makes an empty stack.
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
        }
    }

    /// Puts `item` on top.
    pub fn push(&mut self, item: T) {
        let older = self.queue.len();
        self.queue.enqueue(item);
        for _ in 0..older {
            if let Some(front) = self.queue.dequeue() {
                self.queue.enqueue(front);
            }
        }
    }

    /// Removes the newest item.
    pub fn pop(&mut self) -> Option<T> {
        self.queue.dequeue()
    }

    /// Shows the newest item, and leaves it on the stack.
    pub fn top(&self) -> Option<&T> {
        self.queue.peek()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Tells whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}
