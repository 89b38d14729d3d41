use std::ops::{Deref, DerefMut};

#[derive(Default)]
struct Queue<T>(Vec<T>);

impl<T> Deref for Queue<T> {
    type Target = Vec<T>;
    fn deref(&self) -> &Vec<T> { &self.0 }
}
impl<T> DerefMut for Queue<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> { &mut self.0 }
}

#[derive(Default)]
struct MyStack { q1: Queue<i32>, q2: Queue<i32> }

impl MyStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.q1.push(x) }
    fn pop(&mut self) -> i32 { self.q1.pop().unwrap() }
    fn top(&self) -> i32 { self.q1.last().copied().unwrap() }
    fn empty(&self) -> bool { self.q1.is_empty() && self.q2.is_empty() }
}
