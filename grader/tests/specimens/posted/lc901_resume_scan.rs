#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
struct StockSpanner { p: Vec<i32>, last: usize }
impl StockSpanner {
    fn new() -> Self { Self { p: vec![], last: 0 } }
    fn next(&mut self, price: i32) -> i32 {
        let mut i = self.p.len();
        if i > 0 && self.p[i - 1] <= price {
            i -= self.last; // skip yesterday's span
            while i > 0 && self.p[i - 1] <= price { i -= 1; }
        }
        self.p.push(price);
        self.last = self.p.len() - i;
        self.last as i32
    }
}
