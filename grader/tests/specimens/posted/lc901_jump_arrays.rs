// 901. Online Stock Span
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
struct StockSpanner { p: [i32; 10001], s: [usize; 10001], n: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl StockSpanner {
    fn new() -> Self { Self { p: [i32::max_value(); 10001], s: [0; 10001], n: 0 } }
    fn next(&mut self, price: i32) -> i32 {
        let mut j = self.n;
        while self.p[j] <= price { j -= self.s[j]; }
        self.n += 1;
        self.p[self.n] = price; self.s[self.n] = self.n - j;
        (self.n - j) as i32
    }
}

/*
 * Your StockSpanner object will be instantiated and called as such:
 * let obj = StockSpanner::new();
 * obj.next(100);
 * let ret_2: i32 = obj.next(80);
 */
//leetcode submit region end(Prohibit modification and deletion)
