/*
 * @lc app=leetcode id=155 lang=rust
 *
 * [155] Min Stack
 */

// @lc code=start
struct Node { val: i32, min: i32, next: Option<Box<Node>> }

struct MinStack { head: Option<Box<Node>> }


/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MinStack {
    /** initialize your data structure here. */
    fn new() -> Self { MinStack { head: None } }
    fn push(&mut self, x: i32) {
        let min = match self.head { Some(ref n) => ::std::cmp::min(n.min, x), None => x };
        let next = self.head.take();
        self.head = Some(Box::new(Node { val: x, min: min, next: next }));
    }
    fn pop(&mut self) { if let Some(n) = self.head.take() { self.head = n.next; } }
    fn top(&self) -> i32 { self.head.as_ref().unwrap().val }
    fn get_min(&self) -> i32 { self.head.as_ref().unwrap().min }
}

/**
 * Your MinStack object will be instantiated and called as such:
 * let obj = MinStack::new();
 * obj.push(-2);
 * let ret_2: i32 = obj.get_min();
 */
// @lc code=end
fn main() {}
