//! Uses the standard Mutex.

use std::sync::Mutex;

use kata_kit::Stack;

pub struct SharedQueue<T> {
    inbox: Mutex<Stack<T>>,
    outbox: Mutex<Stack<T>>,
}

impl<T> SharedQueue<T> {
    pub fn new() -> Self {
        Self {
            inbox: Mutex::new(Stack::new()),
            outbox: Mutex::new(Stack::new()),
        }
    }

    pub fn enqueue(&self, item: T) {
        self.inbox.lock().unwrap().push(item);
    }

    pub fn dequeue(&self) -> Option<T> {
        let mut o = self.outbox.lock().unwrap();
        if o.is_empty() {
            let mut i = self.inbox.lock().unwrap();
            while let Some(x) = i.pop() {
                o.push(x);
            }
        }
        o.pop()
    }
}
