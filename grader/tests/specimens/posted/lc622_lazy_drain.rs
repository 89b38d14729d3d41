// 622. Design Circular Queue
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
struct MyCircularQueue { v: Vec<i32>, h: usize, k: usize }
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { v: vec![], h: 0, k: k as usize } }
    fn en_queue(&mut self, value: i32) -> bool { if self.is_full() { false } else { self.v.push(value); true } }
    fn de_queue(&mut self) -> bool {
        if self.is_empty() { return false; }
        self.h += 1;
        if self.h * 2 >= self.v.len() { self.v.drain(..self.h); self.h = 0; }
        true
    }
    fn front(&self) -> i32 { self.v.get(self.h).cloned().unwrap_or(-1) }
    fn rear(&self) -> i32 { self.v[self.h..].last().cloned().unwrap_or(-1) }
    fn is_empty(&self) -> bool { self.h == self.v.len() }
    fn is_full(&self) -> bool { self.v.len() - self.h == self.k }
}
//leetcode submit region end(Prohibit modification and deletion)
