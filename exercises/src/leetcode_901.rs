//! LeetCode 901: find the span of each day's price.
//!
//! Read the task with `kata show leetcode-901`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

/// A record of daily prices. The fields are yours to choose.
pub struct StockSpanner {}

impl StockSpanner {
    /// Makes a record with no days.
    pub fn new() -> Self {
        todo!()
    }

    /// Records today's `price`, and counts the days in a row, ending today, that were no dearer.
    pub fn next(&mut self, price: i32) -> i32 {
        todo!()
    }
}
