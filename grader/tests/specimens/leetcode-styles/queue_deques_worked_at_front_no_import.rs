struct MyQueue {
    inbox: VecDeque<i32>,
    outbox: VecDeque<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self { inbox: VecDeque::new(), outbox: VecDeque::new() }
    }
    fn push(&mut self, x: i32) {
        self.inbox.push_front(x);
    }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.outbox.pop_front().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop_front() {
                self.outbox.push_front(x);
            }
        }
        self.outbox[0]
    }
    fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }
}

/** Make one with MyQueue::new(), then call the four methods on it. */
