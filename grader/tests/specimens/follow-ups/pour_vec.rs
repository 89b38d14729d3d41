//! Collects into a Vec first.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    let mut v = Vec::new();
    while let Some(x) = from.pop() {
        v.push(x);
    }
    for x in v {
        to.push(x);
    }
}
