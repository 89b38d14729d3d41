// LeetCode's template with `&self`, and a stack of day numbers above a sentinel.

use std::cell::RefCell;

struct StockSpanner {
    peaks: RefCell<Vec<(i32, i32)>>,
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl StockSpanner {
    fn new() -> Self {
        StockSpanner {
            peaks: RefCell::new(vec![(0, 100_001)]),
        }
    }
    fn next(&self, price: i32) -> i32 {
        let mut peaks = self.peaks.borrow_mut();
        let today = peaks.last().unwrap().0 + 1;
        while peaks.last().unwrap().1 <= price {
            peaks.pop();
        }
        let span = today - peaks.last().unwrap().0;
        peaks.push((today, price));
        span
    }
}

/**
 * Your StockSpanner object will be instantiated and called as such:
 * let obj = StockSpanner::new();
 * let ret_1: i32 = obj.next(price);
 */
