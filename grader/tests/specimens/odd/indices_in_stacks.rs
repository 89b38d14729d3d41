//! Keeps indices in the stacks, and the items in a `Vec`.

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: Stack<usize>,
    outbox: Stack<usize>,
    store: Vec<Option<T>>,
    free: Vec<usize>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            store: Vec::new(),
            free: Vec::new(),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        let at = self.free.pop().unwrap_or_else(|| {
            self.store.push(None);
            self.store.len() - 1
        });
        self.store[at] = Some(item);
        self.inbox.push(at);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        let at = self.outbox.pop()?;
        self.free.push(at);
        self.store[at].take()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.store[*self.outbox.peek()?].as_ref()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
