/*
 * @lc app=leetcode id=155 lang=rust
 *
 * [155] Min Stack
 */

// @lc code=start
struct MinStack { s: Vec<i32>, mins: Vec<i32> }
impl MinStack {
    fn new() -> Self { Self { s: vec![], mins: vec![] } }
    fn push(&mut self, val: i32) {
        self.s.push(val);
        if self.mins.is_empty() || val <= self.mins[0] { self.mins.insert(0, val); }
    }
    fn pop(&mut self) { if self.s.pop().unwrap() == self.mins[0] { self.mins.remove(0); } }
    fn top(&self) -> i32 { *self.s.last().unwrap() }
    fn get_min(&self) -> i32 { self.mins[0] }
}
// @lc code=end
