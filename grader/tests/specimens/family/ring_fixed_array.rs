// An array of the greatest size that LeetCode allows, and two counts that only rise.

struct MyCircularQueue {
    slots: [i32; 1000],
    k: usize,
    added: usize,
    removed: usize,
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularQueue {
    fn new(k: i32) -> Self {
        MyCircularQueue {
            slots: [0; 1000],
            k: k as usize,
            added: 0,
            removed: 0,
        }
    }
    fn en_queue(&mut self, value: i32) -> bool {
        let fits = !self.is_full();
        if fits {
            self.slots[self.added % self.k] = value;
            self.added += 1;
        }
        fits
    }
    fn de_queue(&mut self) -> bool {
        let any = !self.is_empty();
        self.removed += any as usize;
        any
    }
    fn front(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[self.removed % self.k]
    }
    fn rear(&self) -> i32 {
        if self.is_empty() {
            return -1;
        }
        self.slots[(self.added - 1) % self.k]
    }
    fn is_empty(&self) -> bool {
        self.added == self.removed
    }
    fn is_full(&self) -> bool {
        self.added - self.removed == self.k
    }
}

/**
 * Your MyCircularQueue object will be instantiated and called as such:
 * let obj = MyCircularQueue::new(k);
 * let ret_1: bool = obj.en_queue(value);
 * let ret_2: bool = obj.de_queue();
 */
