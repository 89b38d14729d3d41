//! Drains through an iterator.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    std::iter::from_fn(|| from.pop()).for_each(|x| to.push(x));
}
