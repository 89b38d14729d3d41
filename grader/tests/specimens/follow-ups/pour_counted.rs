//! Counts the items, then moves that many.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    for _ in 0..from.len() {
        to.push(from.pop().unwrap());
    }
}
