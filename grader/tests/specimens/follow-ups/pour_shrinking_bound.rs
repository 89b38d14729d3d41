//! Compares a counter with a shrinking length.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    let mut i = 0;
    while i < from.len() {
        to.push(from.pop().unwrap());
        i += 1;
    }
}
