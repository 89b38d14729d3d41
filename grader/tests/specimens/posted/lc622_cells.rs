//! # 622. Design Circular Queue
//! https://leetcode.com/problems/design-circular-queue/
#![allow(dead_code)]

use std::cell::Cell;
struct MyCircularQueue { b: Box<[Cell<Option<i32>>]>, h: Cell<usize>, t: Cell<usize> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { b: (0..k).map(|_| Cell::new(None)).collect(), h: Cell::new(0), t: Cell::new(0) } }
    fn en_queue(&self, value: i32) -> bool {
        if self.is_full() { return false; }
        self.b[self.t.replace((self.t.get() + 1) % self.b.len())].set(Some(value));
        true
    }
    fn de_queue(&self) -> bool {
        if self.b[self.h.get()].take().is_none() { return false; }
        self.h.set((self.h.get() + 1) % self.b.len());
        true
    }
    fn front(&self) -> i32 { self.b[self.h.get()].get().unwrap_or(-1) }
    fn rear(&self) -> i32 { self.b[self.t.get().checked_sub(1).unwrap_or(self.b.len() - 1)].get().unwrap_or(-1) }
    fn is_empty(&self) -> bool { self.b[self.h.get()].get().is_none() }
    fn is_full(&self) -> bool { self.b[self.t.get()].get().is_some() }
}

/*
 * Your MyCircularQueue object will be instantiated and called as such:
 * let obj = MyCircularQueue::new(3);
 * obj.en_queue(1);
 * let ret_2: i32 = obj.rear();
 */
