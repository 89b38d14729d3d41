//! Pours three times.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    let mut a = Stack::new();
    let mut b = Stack::new();
    while let Some(x) = from.pop() {
        a.push(x);
    }
    while let Some(x) = a.pop() {
        b.push(x);
    }
    while let Some(x) = b.pop() {
        to.push(x);
    }
}
