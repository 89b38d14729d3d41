//! Leaves the bottom item behind.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    for _ in 1..from.len() {
        to.push(from.pop().unwrap());
    }
}
