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
        match self.queue.len() {
            0 => self.queue.enqueue(item),
            1 => {
                let a = self.queue.dequeue().unwrap();
                self.queue.enqueue(item);
                self.queue.enqueue(a);
            }
            2 => {
                let a = self.queue.dequeue().unwrap();
                let b = self.queue.dequeue().unwrap();
                self.queue.enqueue(item);
                self.queue.enqueue(a);
                self.queue.enqueue(b);
            }
            n => {
                self.queue.enqueue(item);
                self.rotate(n);
            }
        }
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
