/*
 * @lc app=leetcode id=901 lang=rust
 *
 * [901] Online Stock Span
 */

// @lc code=start
struct StockSpanner { st: Vec<(i32, i32)> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl StockSpanner {
    fn new() -> Self { Self { st: vec![] } }
    fn next(&mut self, price: i32) -> i32 {
        let at = self.st.iter().position(|e| e.0 <= price).unwrap_or(self.st.len());
        let span = 1 + self.st.drain(at..).map(|e| e.1).sum::<i32>();
        self.st.push((price, span));
        span
    }
}

/*
 * Your StockSpanner object will be instantiated and called as such:
 * let obj = StockSpanner::new();
 * obj.next(100);
 * let ret_2: i32 = obj.next(80);
 */
// @lc code=end
