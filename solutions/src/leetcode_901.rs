//! LeetCode 901: the span of a stock's price.
//!
//! A later span that reaches today also covers all of today's span. So the days in it need never
//! be looked at again, and today stands for them all. What is left is a stack of falling prices.
//! One call may pop the whole stack, but each day is popped once, so the cost is amortised O(1).

/// A record of daily prices.
pub struct StockSpanner {
    /// The days that no later price has matched, dearest first.
    peaks: Vec<Peak>,
}

struct Peak {
    price: i32,
    /// The days that this one stands for, itself included.
    span: i32,
}

impl StockSpanner {
    /// Makes a record with no days.
    pub fn new() -> Self {
        Self { peaks: Vec::new() }
    }

    /// Records today's `price`, and counts the days in a row, ending today, that were no dearer.
    pub fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some(covered) = self.peaks.pop_if(|peak| peak.price <= price) {
            span += covered.span;
        }
        self.peaks.push(Peak { price, span });
        span
    }
}
