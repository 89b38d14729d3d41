//! Finishes any rebuild at once on every 5,000th operation.

use std::mem;

use kata_kit::Stack;

pub struct RealTimeQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    twin: Stack<T>,
    frozen: Stack<T>,
    reversed: Stack<T>,
    next: Stack<T>,
    next_twin: Stack<T>,
    busy: bool,
    copied: usize,
    len: usize,
    ticks: u64,
}

impl<T: Clone> RealTimeQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            twin: Stack::new(),
            frozen: Stack::new(),
            reversed: Stack::new(),
            next: Stack::new(),
            next_twin: Stack::new(),
            busy: false,
            copied: 0,
            len: 0,
            ticks: 0,
        }
    }

    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        self.len += 1;
        self.work();
    }

    pub fn dequeue(&mut self) -> Option<T> {
        let item = self.outbox.pop()?;
        if !self.busy {
            self.twin.pop();
        }
        self.len -= 1;
        self.work();
        Some(item)
    }

    pub fn peek(&self) -> Option<&T> {
        self.outbox.peek()
    }

    pub fn len(&self) -> usize {
        self.len
    }

    fn work(&mut self) {
        if !self.busy && self.inbox.len() > self.outbox.len() {
            self.frozen = mem::take(&mut self.inbox);
            self.copied = 0;
            self.busy = true;
        }
        self.ticks += 1;
        let steps = if self.ticks % 5000 == 0 {
            usize::MAX
        } else {
            4
        };
        for _ in 0..steps {
            if !self.busy {
                break;
            }
            self.step();
        }
    }

    fn step(&mut self) {
        if let Some(item) = self.twin.pop() {
            self.reversed.push(item);
        }
        if let Some(item) = self.frozen.pop() {
            self.lay(item);
            return;
        }
        if self.copied < self.outbox.len() {
            let item = self.reversed.pop().unwrap();
            self.lay(item);
            self.copied += 1;
        }
        if self.copied == self.outbox.len() {
            self.outbox = mem::take(&mut self.next);
            self.twin = mem::take(&mut self.next_twin);
            self.reversed = Stack::new();
            self.busy = false;
        }
    }

    fn lay(&mut self, item: T) {
        self.next_twin.push(item.clone());
        self.next.push(item);
    }
}
