//! Pour one stack into another.
//!
//! Read the task with `kata show pour`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

use kata_kit::Stack;

/// Moves every item of `from` onto `to`.
pub fn pour<T>(from: &mut Stack<T>, to: &mut Stack<T>) {
    todo!()
}
