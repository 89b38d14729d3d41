//! The items that a call has taken out of standard containers one by one, and not yet put back.

use std::collections::VecDeque;

use crate::Value;
use crate::placement::MOST_OUTSIDE;

/// It notices items that come back last out, first in. Whatever held them was a stack, and as a
/// rule the call stack.
#[derive(Default)]
pub(super) struct Hand {
    /// In the order that they were taken.
    items: VecDeque<Value>,
    /// How many in a row have come back ahead of one that was taken earlier.
    unwound: u32,
}

impl Hand {
    pub(super) fn take(&mut self, item: Value) {
        self.items.push_back(item);
        self.unwound = 0;
    }

    pub(super) fn put_back(&mut self, item: Value) {
        // Equal items cannot be told apart, so the earliest has the benefit of the doubt.
        if self.items.front() == Some(&item) {
            self.items.pop_front();
        } else if self.items.back() == Some(&item) {
            self.items.pop_back();
            self.unwound += 1;
        }
    }

    /// Whether that has happened to more items than a few variables would hold.
    pub(super) fn is_a_stack(&self) -> bool {
        self.unwound > MOST_OUTSIDE
    }

    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.unwound = 0;
    }
}
