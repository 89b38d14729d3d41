//! Remembers the length, but recounts by moving every item after a dequeue.

use std::cell::{Cell, RefCell};

use kata_kit::Stack;

fn count<T>(stack: &mut Stack<T>) -> usize {
    let mut aside = Stack::new();
    while let Some(item) = stack.pop() {
        aside.push(item);
    }
    let total = aside.len();
    while let Some(item) = aside.pop() {
        stack.push(item);
    }
    total
}

pub struct TwoStackQueue<T> {
    inbox: RefCell<Stack<T>>,
    outbox: RefCell<Stack<T>>,
    known: Cell<Option<usize>>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: RefCell::new(Stack::new()),
            outbox: RefCell::new(Stack::new()),
            known: Cell::new(Some(0)),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.known.set(self.known.get().map(|n| n + 1));
        self.inbox.get_mut().push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.known.set(None);
        self.refill();
        self.outbox.get_mut().pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.get_mut().peek()
    }

    pub fn len(&self) -> usize {
        let n = self.known.get().unwrap_or_else(|| {
            count(&mut self.inbox.borrow_mut()) + count(&mut self.outbox.borrow_mut())
        });
        self.known.set(Some(n));
        n
    }

    fn refill(&mut self) {
        let (inbox, outbox) = (self.inbox.get_mut(), self.outbox.get_mut());
        if outbox.is_empty() {
            while let Some(item) = inbox.pop() {
                outbox.push(item);
            }
        }
    }
}
