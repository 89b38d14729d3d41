//! Pours through a lazy iterator, and prints how many items moved.

use kata_kit::Stack;

pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    let before = to.len();
    std::iter::from_fn(|| from.pop()).for_each(|item| to.push(item));
    println!("poured {}", to.len() - before);
}
