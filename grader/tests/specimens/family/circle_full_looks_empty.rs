// Two indices into k slots, which meet when the deque is full.

struct MyCircularDeque {
    slots: Vec<i32>,
    head: usize,
    tail: usize,
}

impl MyCircularDeque {
    fn new(k: i32) -> Self {
        Self {
            slots: vec![0; k as usize],
            head: 0,
            tail: 0,
        }
    }
    fn insert_front(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.head = (self.head + self.slots.len() - 1) % self.slots.len();
        self.slots[self.head] = value;
        true
    }
    fn insert_last(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.slots[self.tail] = value;
        self.tail = (self.tail + 1) % self.slots.len();
        true
    }
    fn delete_front(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.head = (self.head + 1) % self.slots.len();
        true
    }
    fn delete_last(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.tail = (self.tail + self.slots.len() - 1) % self.slots.len();
        true
    }
    fn get_front(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[self.head]
    }
    fn get_rear(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[(self.tail + self.slots.len() - 1) % self.slots.len()]
    }
    fn is_empty(&self) -> bool {
        self.head == self.tail
    }
    fn is_full(&self) -> bool {
        self.tail.abs_diff(self.head) == self.slots.len()
    }
}
