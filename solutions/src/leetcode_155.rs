//! LeetCode 155: a stack that knows its minimum.
//!
//! What is under an entry never changes while the entry is there. So each entry carries the least
//! value at or beneath it, and a pop uncovers the minimum of what is left. Equal values need no
//! special case, and there is no arithmetic to overflow.

/// A last-in, first-out stack.
pub struct MinStack {
    entries: Vec<Entry>,
}

struct Entry {
    value: i32,
    /// The least value at or beneath this entry.
    least: i32,
}

impl MinStack {
    /// Makes an empty stack.
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
        }
    }

    /// Puts `val` on top.
    pub fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |top| top.least.min(val));
        self.entries.push(Entry { value: val, least });
    }

    /// Removes the newest value.
    pub fn pop(&mut self) {
        self.entries.pop().expect("the stack is not empty");
    }

    /// Shows the newest value.
    pub fn top(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").value
    }

    /// Shows the least value.
    pub fn get_min(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").least
    }
}
