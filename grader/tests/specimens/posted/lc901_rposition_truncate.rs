/*
 * @lc app=leetcode id=901 lang=rust
 *
 * [901] Online Stock Span
 */

// @lc code=start
#[derive(Default, Debug, Clone)]
struct StockSpanner { st: Vec<(i32, i32)>, day: i32 }
impl StockSpanner {
    fn new() -> Self { Self::default() }
    fn next(&mut self, price: i32) -> i32 {
        self.day += 1;
        let keep = self.st.iter().rposition(|e| e.0 > price).map_or(0, |i| i + 1);
        self.st.truncate(keep);
        let ans = self.day - self.st.iter().next_back().map_or(0, |e| e.1);
        self.st.push((price, self.day));
        println!("day {} price {} -> {}", self.day, price, ans);
        ans
    }
}
// @lc code=end

fn main() {
    let mut obj = StockSpanner::new();
    obj.next(100);
    println!("{}", obj.next(80));
}
