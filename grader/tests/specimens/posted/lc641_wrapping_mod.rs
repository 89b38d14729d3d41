/*
 * @lc app=leetcode id=641 lang=rust
 *
 * [641] Design Circular Deque
 */

// @lc code=start
struct MyCircularDeque { b: Vec<i32>, h: usize, n: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { b: vec![0; k as usize], h: 0, n: 0 } }
    fn ix(&self, i: usize) -> usize { self.h.wrapping_add(i) % self.b.len() }
    fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.h = self.h.wrapping_sub(1); let i = self.ix(0); self.b[i] = value; self.n += 1; true }
    fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } let i = self.ix(self.n); self.b[i] = value; self.n += 1; true }
    fn delete_front(&mut self) -> bool { if self.is_empty() { return false; } self.h = self.h.wrapping_add(1); self.n -= 1; true }
    fn delete_last(&mut self) -> bool { if self.is_empty() { return false; } self.n -= 1; true }
    fn get_front(&self) -> i32 { if self.is_empty() { -1 } else { self.b[self.ix(0)] } }
    fn get_rear(&self) -> i32 { if self.is_empty() { -1 } else { self.b[self.ix(self.n - 1)] } }
    fn is_empty(&self) -> bool { self.n == 0 }
    fn is_full(&self) -> bool { self.n == self.b.len() }
}

/**
 * Your MyCircularDeque object will be instantiated and called as such:
 * let obj = MyCircularDeque::new(3);
 * obj.insert_last(1);
 * let ret_2: i32 = obj.get_front();
 */
// @lc code=end
fn main() {}
