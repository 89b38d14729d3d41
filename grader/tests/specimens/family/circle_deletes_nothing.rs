// `delete_last` says that it worked on an empty deque. No named mistake fits.

use std::collections::VecDeque;

struct MyCircularDeque {
    all: VecDeque<i32>,
    k: usize,
}

impl MyCircularDeque {
    fn new(k: i32) -> Self {
        Self {
            all: VecDeque::new(),
            k: k as usize,
        }
    }
    fn insert_front(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.all.push_front(value);
        true
    }
    fn insert_last(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.all.push_back(value);
        true
    }
    fn delete_front(&mut self) -> bool {
        self.all.pop_front().is_some()
    }
    fn delete_last(&mut self) -> bool {
        self.all.pop_back();
        true
    }
    fn get_front(&self) -> i32 {
        *self.all.front().unwrap_or(&-1)
    }
    fn get_rear(&self) -> i32 {
        *self.all.back().unwrap_or(&-1)
    }
    fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
    fn is_full(&self) -> bool {
        self.all.len() == self.k
    }
}
