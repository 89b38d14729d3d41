// Two indices, and one slot that is never used.

struct MyCircularQueue {
    slots: Vec<i32>,
    head: usize,
    tail: usize,
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        Self {
            slots: vec![0; k as usize + 1],
            head: 0,
            tail: 0,
        }
    }
    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.slots[self.tail] = value;
        self.tail = (self.tail + 1) % self.slots.len();
        true
    }
    fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.head = (self.head + 1) % self.slots.len();
        true
    }
    fn front(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[self.head]
    }
    fn rear(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[(self.tail + self.slots.len() - 1) % self.slots.len()]
    }
    fn is_empty(&self) -> bool {
        self.head == self.tail
    }
    fn is_full(&self) -> bool {
        (self.tail + 1) % self.slots.len() == self.head
    }
}
