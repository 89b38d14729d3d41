//! # 901. Online Stock Span
//! https://leetcode.com/problems/online-stock-span/
#![allow(dead_code)]

struct StockSpanner { st: Vec<(i32, i32)>, day: i32 }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl StockSpanner {
    fn new() -> Self { Self { st: vec![(100_000, 0)], day: 0 } }
    fn next(&mut self, price: i32) -> i32 {
        self.day += 1;
        while self.st.last().map_or(false, |e| e.0 <= price) { self.st.pop(); }
        let ans = self.day - self.st.last().map_or(1, |e| e.1);
        self.st.push((price, self.day));
        ans.max(1)
    }
}

/*
 * Your StockSpanner object will be instantiated and called as such:
 * let obj = StockSpanner::new();
 * obj.next(100);
 * let ret_2: i32 = obj.next(80);
 */
