//! Pours twice, which keeps the order.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    let mut s = Stack::new();
    while let Some(x) = from.pop() {
        s.push(x);
    }
    while let Some(x) = s.pop() {
        to.push(x);
    }
}
