use kata_kit::Queue;

pub struct OneQueueStack<T> {
    queue: Queue<(usize, T)>,
}

impl<T> OneQueueStack<T> {
    pub fn new() -> Self {
        Self {
            queue: Queue::new(),
        }
    }

    pub fn push(&mut self, item: T) {
        let n = self.queue.len();
        let (mut lo, mut hi) = (0, n);
        while lo < hi {
            let mid = (lo + hi) / 2;
            if self.depth_at(mid) > n {
                lo = mid + 1;
            } else {
                hi = mid;
            }
        }
        self.rotate(lo);
        self.queue.enqueue((n, item));
        self.rotate(n - lo);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.queue.dequeue().map(|(_, x)| x)
    }

    pub fn top(&self) -> Option<&T> {
        self.queue.peek().map(|(_, x)| x)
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

    fn depth_at(&mut self, i: usize) -> usize {
        self.rotate(i);
        let depth = self.queue.peek().unwrap().0;
        self.rotate(self.queue.len() - i);
        depth
    }
}
