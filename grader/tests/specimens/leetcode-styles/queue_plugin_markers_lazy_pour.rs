/*
 * @lc app=leetcode.cn id=232 lang=rust
 *
 * [232] 用栈实现队列
 */

// @lc code=start
struct MyQueue {
    stack_in: Vec<i32>,  // 只进
    stack_out: Vec<i32>, // 只出
}

/**
 * 需要修改字段的方法要改成可变借用。
 */
impl MyQueue {
    /** 建立空队列 */
    fn new() -> Self {
        MyQueue { stack_in: Vec::new(), stack_out: Vec::new() }
    }

    fn push(&mut self, x: i32) {
        self.stack_in.push(x);
    }

    fn pop(&mut self) -> i32 {
        if self.stack_out.is_empty() {
            while !self.stack_in.is_empty() {
                self.stack_out.push(self.stack_in.pop().unwrap());
            }
        }
        self.stack_out.pop().unwrap()
    }

    fn peek(&mut self) -> i32 {
        let res = self.pop(); // 先弹出，再放回去
        self.stack_out.push(res);
        res
    }

    fn empty(&self) -> bool {
        self.stack_in.is_empty() && self.stack_out.is_empty()
    }
}

/**
 * 调用方式：
 * let mut q = MyQueue::new();
 * q.push(3);
 */
// @lc code=end
