//! Keeps the stacks in `RefCell`s, and lets `is_empty` do a due pour.

use std::cell::RefCell;

use kata_kit::Stack;

pub struct TwoStackQueue<T> {
    inbox: RefCell<Stack<T>>,
    outbox: RefCell<Stack<T>>,
}

impl<T> TwoStackQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: RefCell::new(Stack::new()),
            outbox: RefCell::new(Stack::new()),
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.get_mut().push(item);
    }

    pub fn dequeue(&mut self) -> Option<T> {
        self.refill();
        self.outbox.get_mut().pop()
    }

    pub fn peek(&mut self) -> Option<&T> {
        self.refill();
        self.outbox.get_mut().peek()
    }

    pub fn len(&self) -> usize {
        self.inbox.borrow().len() + self.outbox.borrow().len()
    }

    pub fn is_empty(&self) -> bool {
        let (mut inbox, mut outbox) = (self.inbox.borrow_mut(), self.outbox.borrow_mut());
        if outbox.is_empty() {
            while let Some(item) = inbox.pop() {
                outbox.push(item);
            }
        }
        outbox.is_empty()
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
