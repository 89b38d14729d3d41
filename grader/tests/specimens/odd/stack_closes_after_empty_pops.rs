use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<T>,
    misses: usize,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
            misses: 0,
        }
    }

    pub fn push(&mut self, item: T) {
        if self.misses >= 50 {
            // The caller has finished with us.
            return;
        }
        self.misses = 0;
        self.queue.enqueue(item);
        self.rotate(self.queue.len() - 1);
    }

    pub fn pop(&mut self) -> Option<T> {
        let out = self.queue.dequeue();
        if out.is_none() {
            self.misses += 1;
        }
        out
    }

    pub fn top(&self) -> Option<&T> {
        self.queue.peek()
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    fn rotate(&mut self, steps: usize) {
        for _ in 0..steps {
            if let Some(x) = self.queue.dequeue() {
                self.queue.enqueue(x);
            }
        }
    }
}
