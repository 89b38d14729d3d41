// Right. It cannot be sent to another thread, and it looks at the buffer under a lock of its own.
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use kata_kit::{Lock, Queue};

pub struct Consumer<T> {
    buffer: Arc<Lock<Queue<T>>>,
    batch: Rc<RefCell<Queue<T>>>,
}

impl<T> Consumer<T> {
    pub fn new(buffer: Arc<Lock<Queue<T>>>) -> Self {
        let batch = Rc::new(RefCell::new(Queue::new()));
        Self { buffer, batch }
    }

    pub fn receive(&mut self) -> Option<T> {
        let mut batch = self.batch.borrow_mut();
        if batch.is_empty() && !self.buffer.lock().is_empty() {
            std::mem::swap(&mut *batch, &mut *self.buffer.lock());
        }
        batch.dequeue()
    }
}
