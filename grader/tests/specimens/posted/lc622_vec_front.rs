/*
 * @lc app=leetcode id=622 lang=rust
 *
 * [622] Design Circular Queue
 */

// @lc code=start
struct MyCircularQueue { v: Vec<i32>, k: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { v: Vec::with_capacity(k as usize), k: k as usize } }
    fn en_queue(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.v.push(value); true }
    fn de_queue(&mut self) -> bool { if self.is_empty() { return false; } self.v.remove(0); true }
    fn front(&self) -> i32 { *self.v.first().unwrap_or(&-1) }
    fn rear(&self) -> i32 { *self.v.last().unwrap_or(&-1) }
    fn is_empty(&self) -> bool { self.v.is_empty() }
    fn is_full(&self) -> bool { self.v.len() == self.k }
}

/*
 * Your MyCircularQueue object will be instantiated and called as such:
 * let obj = MyCircularQueue::new(3);
 * obj.en_queue(1);
 * let ret_2: i32 = obj.rear();
 */
// @lc code=end
