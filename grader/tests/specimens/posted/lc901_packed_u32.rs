//! # 901. Online Stock Span
//! https://leetcode.com/problems/online-stock-span/
#![allow(dead_code)]

pub struct Solution;

use std::cell::RefCell;
// 17 bits of price, 14 bits of span
struct StockSpanner(RefCell<Vec<u32>>);
impl StockSpanner {
    fn new() -> Self { Self(RefCell::new(Vec::with_capacity(10_000))) }
    fn next(&self, price: i32) -> i32 {
        let mut s = self.0.borrow_mut();
        let mut x = (price as u32) << 14 | 1;
        while s.last().is_some_and(|y| y >> 14 <= x >> 14) { x += s.pop().unwrap() & 0x3fff; }
        s.push(x);
        (x & 0x3fff) as i32
    }
}
