pub mod design_front_middle_back_queue {
    // node 0 is the sentinel; `cur` is the node at 1-based position `pos`
    pub struct FrontMiddleBackQueue { v: Vec<i32>, l: Vec<usize>, r: Vec<usize>, cur: usize, pos: usize, n: usize }
    impl FrontMiddleBackQueue {
        pub fn new() -> Self { Self { v: vec![-1], l: vec![0], r: vec![0], cur: 0, pos: 0, n: 0 } }
        fn seek(&mut self, p: usize) {
            while self.pos < p { self.cur = self.r[self.cur]; self.pos += 1; }
            while self.pos > p { self.cur = self.l[self.cur]; self.pos -= 1; }
        }
        fn after(&mut self, p: usize, val: i32) {
            let (i, q) = (self.v.len(), self.r[p]);
            self.v.push(val); self.l.push(p); self.r.push(q);
            self.r[p] = i; self.l[q] = i; self.n += 1;
        }
        fn cut(&mut self, i: usize) -> i32 {
            let (p, q) = (self.l[i], self.r[i]);
            if i == self.cur { self.cur = p; self.pos -= 1; }
            self.r[p] = q; self.l[q] = p; self.n -= 1;
            self.v[i]
        }
        pub fn push_front(&mut self, val: i32) { self.after(0, val); if self.pos > 0 { self.pos += 1; } }
        pub fn push_middle(&mut self, val: i32) { self.seek(self.n / 2); self.after(self.cur, val); }
        pub fn push_back(&mut self, val: i32) { self.after(self.l[0], val); }
        pub fn pop_front(&mut self) -> i32 {
            if self.n == 0 { return -1; }
            if self.pos > 1 { self.pos -= 1; }
            self.cut(self.r[0])
        }
        pub fn pop_middle(&mut self) -> i32 { if self.n == 0 { return -1; } self.seek((self.n + 1) / 2); self.cut(self.cur) }
        pub fn pop_back(&mut self) -> i32 { if self.n == 0 { -1 } else { self.cut(self.l[0]) } }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_1670() {
            let mut obj = FrontMiddleBackQueue::new();
            obj.push_front(1);
            assert_eq!(obj.pop_back(), 1);
        }
    }
}
