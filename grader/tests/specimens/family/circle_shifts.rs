// Right replies. Work at the front shifts every value.

struct MyCircularDeque {
    all: Vec<i32>,
    k: usize,
}

impl MyCircularDeque {
    fn new(k: i32) -> Self {
        Self {
            all: Vec::new(),
            k: k as usize,
        }
    }
    fn insert_front(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.all.insert(0, value);
        true
    }
    fn insert_last(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.all.push(value);
        true
    }
    fn delete_front(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.all.remove(0);
        true
    }
    fn delete_last(&mut self) -> bool {
        self.all.pop().is_some()
    }
    fn get_front(&self) -> i32 {
        *self.all.first().unwrap_or(&-1)
    }
    fn get_rear(&self) -> i32 {
        *self.all.last().unwrap_or(&-1)
    }
    fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
    fn is_full(&self) -> bool {
        self.all.len() == self.k
    }
}
