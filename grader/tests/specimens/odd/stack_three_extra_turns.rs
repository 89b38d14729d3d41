use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<T>,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
        }
    }

    pub fn push(&mut self, item: T) {
        self.queue.enqueue(item);
        let n = self.queue.len();
        for _ in 0..3 {
            self.rotate(n);
        }
        self.rotate(n - 1);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.queue.dequeue()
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
