//! A real-time queue, after Hood and Melville.
//!
//! When the inbox outgrows the outbox, work starts on the next outbox: the inbox reversed, with the
//! present outbox on top. Every operation does a little of it, while the present outbox goes on
//! serving. Reading a stack empties it, so the outbox is built twice: one to serve from, and a
//! spare to build the next from.

use std::mem;

use kata_kit::Stack;

/// An outbox of n items lasts for n operations, and its successor takes 2n + 1 steps at most.
const STEPS_PER_OPERATION: usize = 2;

/// A first-in, first-out queue.
pub struct RealTimeQueue<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
    /// The same as the outbox, except during a rebuild, which takes it.
    spare: Stack<T>,
    rebuild: Option<Rebuild<T>>,
    len: usize,
}

struct Rebuild<T> {
    old_inbox: Stack<T>,
    old_spare: Stack<T>,
    /// The old spare, turned over so that its newest item comes first.
    turned: Stack<T>,
    /// How many items have gone from `turned` to the new stacks.
    copied: usize,
    new_outbox: Stack<T>,
    new_spare: Stack<T>,
}

impl<T: Clone> RealTimeQueue<T> {
    /// Makes an empty queue.
    pub fn new() -> Self {
        Self {
            inbox: Stack::new(),
            outbox: Stack::new(),
            spare: Stack::new(),
            rebuild: None,
            len: 0,
        }
    }

    /// Adds `item` at the back.
    pub fn enqueue(&mut self, item: T) {
        self.inbox.push(item);
        self.len += 1;
        self.work();
    }

    /// Removes the oldest item.
    pub fn dequeue(&mut self) -> Option<T> {
        let item = self.outbox.pop()?;
        self.spare.pop();
        self.len -= 1;
        self.work();
        Some(item)
    }

    /// Shows the oldest item, and leaves it in the queue.
    pub fn peek(&self) -> Option<&T> {
        self.outbox.peek()
    }

    /// Counts the items.
    pub fn len(&self) -> usize {
        self.len
    }

    fn work(&mut self) {
        if self.rebuild.is_none() && self.inbox.len() > self.outbox.len() {
            let (inbox, spare) = (mem::take(&mut self.inbox), mem::take(&mut self.spare));
            self.rebuild = Some(Rebuild::new(inbox, spare));
        }
        let waiting = self.outbox.len();
        if let Some(rebuild) = &mut self.rebuild {
            for _ in 0..STEPS_PER_OPERATION {
                rebuild.step(waiting);
            }
        }
        if let Some(done) = self.rebuild.take_if(|rebuild| rebuild.is_done(waiting)) {
            (self.outbox, self.spare) = (done.new_outbox, done.new_spare);
        }
    }
}

impl<T: Clone> Rebuild<T> {
    fn new(old_inbox: Stack<T>, old_spare: Stack<T>) -> Self {
        Self {
            old_inbox,
            old_spare,
            turned: Stack::new(),
            copied: 0,
            new_outbox: Stack::new(),
            new_spare: Stack::new(),
        }
    }

    /// Only the newest `waiting` items of the old outbox are copied: the rest have been served.
    fn step(&mut self, waiting: usize) {
        // The old inbox is the longer, so the spare is turned by the time that it runs out.
        if let Some(item) = self.old_spare.pop() {
            self.turned.push(item);
        }
        if let Some(item) = self.old_inbox.pop() {
            self.add(item);
        } else if self.copied < waiting
            && let Some(item) = self.turned.pop()
        {
            self.add(item);
            self.copied += 1;
        }
    }

    fn add(&mut self, item: T) {
        self.new_spare.push(item.clone());
        self.new_outbox.push(item);
    }

    fn is_done(&self, waiting: usize) -> bool {
        self.old_inbox.is_empty() && self.copied == waiting
    }
}
