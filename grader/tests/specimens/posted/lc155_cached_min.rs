// 155. Min Stack
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
struct MinStack { s: Vec<i32>, min: i32 }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MinStack {
    fn new() -> Self { Self { s: vec![], min: i32::MAX } }
    fn push(&mut self, val: i32) { self.min = self.min.min(val); self.s.push(val); }
    fn pop(&mut self) {
        let v = self.s.pop().unwrap();
        if v == self.min { self.min = self.s.iter().copied().min().unwrap_or(i32::MAX); }
    }
    fn top(&self) -> i32 { *self.s.last().unwrap() }
    fn get_min(&self) -> i32 { self.min }
}

/**
 * Your MinStack object will be instantiated and called as such:
 * let obj = MinStack::new();
 * obj.push(-2);
 * let ret_2: i32 = obj.get_min();
 */
//leetcode submit region end(Prohibit modification and deletion)
fn main() {}
