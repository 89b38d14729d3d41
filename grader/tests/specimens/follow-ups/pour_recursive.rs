//! Pushes on the way out of a recursion.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    if let Some(x) = from.pop() {
        pour(from, to);
        to.push(x);
    }
}
