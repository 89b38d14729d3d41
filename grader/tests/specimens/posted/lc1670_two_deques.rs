// 1670. Design Front Middle Back Queue
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
use std::collections::VecDeque;
#[derive(Default)]
struct FrontMiddleBackQueue { a: VecDeque<i32>, b: VecDeque<i32> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl FrontMiddleBackQueue {
    fn new() -> Self { Self::default() }
    fn fix(&mut self) {
        while self.a.len() > self.b.len() { self.b.push_front(self.a.pop_back().unwrap()); }
        while self.b.len() > self.a.len() + 1 { self.a.push_back(self.b.pop_front().unwrap()); }
    }
    fn push_front(&mut self, val: i32) { self.a.push_front(val); self.fix() }
    fn push_middle(&mut self, val: i32) { self.fix(); self.a.push_back(val); self.fix() }
    fn push_back(&mut self, val: i32) { self.b.push_back(val); self.fix() }
    fn pop_front(&mut self) -> i32 { let v = self.a.pop_front().or_else(|| self.b.pop_front()); self.fix(); v.unwrap_or(-1) }
    fn pop_middle(&mut self) -> i32 { self.fix(); (if self.a.len() == self.b.len() { self.a.pop_back() } else { self.b.pop_front() }).unwrap_or(-1) }
    fn pop_back(&mut self) -> i32 { self.b.pop_back().unwrap_or(-1) }
}

/**
 * Your FrontMiddleBackQueue object will be instantiated and called as such:
 * let obj = FrontMiddleBackQueue::new();
 * obj.push_front(1);
 * let ret_2: i32 = obj.pop_back();
 */
//leetcode submit region end(Prohibit modification and deletion)
fn main() {}
