/*
 * @lc app=leetcode id=895 lang=rust
 *
 * [895] Maximum Frequency Stack
 */

// @lc code=start
use std::collections::*;
#[derive(Default)]
struct FreqStack { f: HashMap<i32, u16>, h: BinaryHeap<(u16, u32, i32)>, t: u32 }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl FreqStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, val: i32) { let c = self.f.entry(val).or_default(); *c += 1; self.t += 1; self.h.push((*c, self.t, val)); }
    fn pop(&mut self) -> i32 { let (c, _, v) = self.h.pop().unwrap(); self.f.insert(v, c - 1); v }
}

/*
 * Your FreqStack object will be instantiated and called as such:
 * let obj = FreqStack::new();
 * obj.push(5);
 * let ret_2: i32 = obj.pop();
 */
// @lc code=end
