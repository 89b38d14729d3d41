//! Takes the whole inbox under a short lock, and pours it while holding the outbox.

use kata_kit::{Lock, Stack};

pub struct SharedQueue<T> {
    inbox: Lock<Stack<T>>,
    outbox: Lock<(Stack<T>, Stack<T>)>,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Lock::default(),
            outbox: Lock::default(),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        let mut guard = self.outbox.lock();
        let (outbox, batch) = &mut *guard;
        if outbox.is_empty() {
            std::mem::swap(batch, &mut *self.inbox.lock());
            while let Some(item) = batch.pop() {
                outbox.push(item);
            }
        }
        outbox.pop()
    }
}
