//leetcode submit region begin(Prohibit modification and deletion)
struct MyQueue {
    q: std::collections::VecDeque<i32>,
}

impl MyQueue {
    fn new() -> Self { Self { q: std::collections::VecDeque::new() } }
    fn push(&mut self, x: i32) { self.q.push_back(x); }
    fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
    fn peek(&self) -> i32 { *self.q.front().unwrap() }
    fn empty(&self) -> bool { self.q.is_empty() }
}

/**
 * The judge builds a queue and calls it:
 * let q = MyQueue::new();
 */
//leetcode submit region end(Prohibit modification and deletion)
