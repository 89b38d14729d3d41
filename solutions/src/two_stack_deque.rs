//! A double-ended queue from two stacks that stand bottom to bottom.
//!
//! When one runs dry, pouring all of the other into it would leave that one dry instead. So only
//! half goes across. Sharing n items takes about 3n moves, and then about n / 2 operations must
//! pass before either side is dry again. That is amortised O(1).

use kata_kit::Stack;

/// A queue that can be worked at either end.
pub struct TwoStackDeque<T> {
    /// The first item is on top.
    front: Stack<T>,
    /// The last item is on top.
    back: Stack<T>,
}

impl<T> TwoStackDeque<T> {
    /// Makes an empty deque.
    pub fn new() -> Self {
        Self {
            front: Stack::new(),
            back: Stack::new(),
        }
    }

    /// Adds `item` at the front.
    pub fn push_front(&mut self, item: T) {
        self.front.push(item);
    }

    /// Adds `item` at the back.
    pub fn push_back(&mut self, item: T) {
        self.back.push(item);
    }

    /// Removes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        pop(&mut self.front, &mut self.back)
    }

    /// Removes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        pop(&mut self.back, &mut self.front)
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.front.len() + self.back.len()
    }
}

/// Pops `near`, which first gets the bottom half of `far` if it is dry.
fn pop<T>(near: &mut Stack<T>, far: &mut Stack<T>) -> Option<T> {
    if near.is_empty() {
        // The half that stays is rounded down, so that a lone item goes across.
        let staying = far.len() / 2;
        let mut spare = Stack::new();
        pour(far, &mut spare, staying);
        pour(far, near, far.len());
        pour(&mut spare, far, staying);
    }
    near.pop()
}

fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>, count: usize) {
    for _ in 0..count {
        to.push(from.pop().expect("there are enough items"));
    }
}
