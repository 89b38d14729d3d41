//! Pouring one stack into another.
//!
//! The top item leaves first and so lands lowest, which reverses the order. That one fact is what
//! lets two stacks make a queue.

use kata_kit::Stack;

/// Moves every item of `from` onto `to`.
pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    while let Some(item) = from.pop() {
        to.push(item);
    }
}
