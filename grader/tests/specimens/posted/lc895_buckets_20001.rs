/*
 * @lc app=leetcode id=895 lang=rust
 *
 * [895] Maximum Frequency Stack
 */

// @lc code=start
use std::collections::HashMap;
struct FreqStack { f: HashMap<i32, usize>, g: Vec<Vec<i32>>, top: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl FreqStack {
    fn new() -> Self { Self { f: HashMap::new(), g: vec![Vec::new(); 20001], top: 0 } }
    fn push(&mut self, val: i32) {
        let c = self.f.entry(val).or_insert(0);
        *c += 1;
        self.g[*c].push(val);
        self.top = self.top.max(*c);
    }
    fn pop(&mut self) -> i32 {
        while self.g[self.top].is_empty() { self.top -= 1; }
        let v = self.g[self.top].pop().unwrap();
        *self.f.get_mut(&v).unwrap() -= 1;
        v
    }
}

/*
 * Your FreqStack object will be instantiated and called as such:
 * let obj = FreqStack::new();
 * obj.push(5);
 * let ret_2: i32 = obj.pop();
 */
// @lc code=end
