//! Leaves served items in its copy, so a rebuild can outlast the outbox.

use std::mem::take;

use kata_kit::Stack;

pub struct RealTimeQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    len: usize,
    copy: Stack<T>,
    frozen: Stack<T>,
    old: Stack<T>,
    turned: Stack<T>,
    next: Stack<T>,
    next_copy: Stack<T>,
    copied: usize,
    busy: bool,
}

impl<T: Clone> RealTimeQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            len: 0,
            copy: Stack::new(),
            frozen: Stack::new(),
            old: Stack::new(),
            turned: Stack::new(),
            next: Stack::new(),
            next_copy: Stack::new(),
            copied: 0,
            busy: false,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        self.len += 1;
        self.work();
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let x = self.outbox.pop()?;
        self.len -= 1;
        self.work();
        Some(x)
    }

    pub fn peek(&self) -> Option<&T> {
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    fn work(&mut self) {
        if !self.busy && self.inbox.len() > self.outbox.len() {
            self.frozen = take(&mut self.inbox);
            self.old = take(&mut self.copy);
            self.turned = Stack::new();
            self.copied = 0;
            self.busy = true;
        }
        for _ in 0..4 {
            self.step();
        }
    }

    fn step(&mut self) {
        if !self.busy {
            return;
        }
        if let Some(x) = self.frozen.pop() {
            self.next_copy.push(x.clone());
            self.next.push(x);
        } else if let Some(x) = self.old.pop() {
            self.turned.push(x);
        } else if self.copied < self.outbox.len() {
            let x = self.turned.pop().unwrap();
            self.next_copy.push(x.clone());
            self.next.push(x);
            self.copied += 1;
        }
        if self.frozen.is_empty() && self.copied == self.outbox.len() {
            self.outbox = take(&mut self.next);
            self.copy = take(&mut self.next_copy);
            self.busy = false;
        }
    }
}
