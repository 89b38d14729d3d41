/*
 * @lc app=leetcode.cn id=225 lang=rust
 * [225] 用队列实现栈
 */
// @lc code=start
struct MyStack {
    queue: Vec<i32>,
}

impl MyStack {
    fn new() -> Self { MyStack { queue: vec![] } }
    fn push(&mut self, x: i32) { self.queue.push(x); }
    // 把前面的元素依次挪到队尾
    fn pop(&mut self) -> i32 {
        for _ in 1..self.queue.len() {
            let head = self.queue.remove(0);
            self.queue.push(head);
        }
        self.queue.remove(0)
    }
    fn top(&mut self) -> i32 {
        let x = self.pop();
        self.queue.push(x);
        x
    }
    fn empty(&self) -> bool { self.queue.is_empty() }
}

/**
 * 用法：let mut s = MyStack::new(); s.push(1);
 */
// @lc code=end
