//! One lock around both stacks.

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    both: Lock<(Stack<T>, Stack<T>)>,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            both: Lock::default(),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.both.lock().0.push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        let mut g = self.both.lock();
        let (i, o) = &mut *g;
        if o.is_empty() {
            while let Some(x) = i.pop() {
                o.push(x);
            }
        }
        o.pop()
    }
}
