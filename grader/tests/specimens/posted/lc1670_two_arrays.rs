// 1670. Design Front Middle Back Queue
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
struct Half { a: [i32; 4096], l: usize, r: usize }
impl Half {
    fn new() -> Half { Half { a: [0; 4096], l: 2048, r: 2048 } }
    fn len(&self) -> usize { self.r - self.l }
    fn unshift(&mut self, v: i32) { self.l -= 1; self.a[self.l] = v; }
    fn push(&mut self, v: i32) { self.a[self.r] = v; self.r += 1; }
    fn shift(&mut self) -> i32 { if self.len() == 0 { return -1; } self.l += 1; self.a[self.l - 1] }
    fn pop(&mut self) -> i32 { if self.len() == 0 { return -1; } self.r -= 1; self.a[self.r] }
}
struct FrontMiddleBackQueue { x: Half, y: Half }
impl FrontMiddleBackQueue {
    fn new() -> Self { Self { x: Half::new(), y: Half::new() } }
    fn fix(&mut self) {
        if self.x.len() > self.y.len() { self.y.unshift(self.x.pop()); }
        if self.y.len() > self.x.len() + 1 { self.x.push(self.y.shift()); }
    }
    fn push_front(&mut self, val: i32) { self.x.unshift(val); self.fix(); }
    fn push_middle(&mut self, val: i32) { self.x.push(val); self.fix(); }
    fn push_back(&mut self, val: i32) { self.y.push(val); self.fix(); }
    fn pop_front(&mut self) -> i32 { let v = if self.x.len() > 0 { self.x.shift() } else { self.y.shift() }; self.fix(); v }
    fn pop_middle(&mut self) -> i32 { if self.x.len() == self.y.len() { self.x.pop() } else { self.y.shift() } }
    fn pop_back(&mut self) -> i32 { let v = self.y.pop(); self.fix(); v }
}
//leetcode submit region end(Prohibit modification and deletion)
