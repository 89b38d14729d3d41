// Right replies. `remove(0)` shifts every value.

struct MyCircularQueue {
    all: Vec<i32>,
    k: usize,
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        Self {
            all: vec![],
            k: k as usize,
        }
    }
    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        self.all.push(value);
        true
    }
    fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.all.remove(0);
        true
    }
    fn front(&self) -> i32 {
        *self.all.first().unwrap_or(&-1)
    }
    fn rear(&self) -> i32 {
        *self.all.last().unwrap_or(&-1)
    }
    fn is_empty(&self) -> bool {
        self.all.is_empty()
    }
    fn is_full(&self) -> bool {
        self.all.len() == self.k
    }
}
