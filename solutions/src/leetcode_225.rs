//! LeetCode 225: a stack from one queue, with `VecDeque` as the queue.
//!
//! Items only ever join at the back and leave at the front.

use std::collections::VecDeque;

/// A last-in, first-out stack.
pub struct MyStack {
    /// Newest at the front.
    queue: VecDeque<i32>,
}

impl MyStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        Self {
            queue: VecDeque::new(),
        }
    }

    /// Puts `x` on top, by sending the older items round behind it.
    pub fn push(&mut self, x: i32) {
        self.queue.push_back(x);
        for _ in 1..self.queue.len() {
            let older = self.pop();
            self.queue.push_back(older);
        }
    }

    /// Removes the newest item.
    pub fn pop(&mut self) -> i32 {
        self.queue.pop_front().expect("the stack is not empty")
    }

    /// Shows the newest item, and leaves it where it is.
    pub fn top(&self) -> i32 {
        *self.queue.front().expect("the stack is not empty")
    }

    /// Tells whether there are no items.
    pub fn empty(&self) -> bool {
        self.queue.is_empty()
    }
}
