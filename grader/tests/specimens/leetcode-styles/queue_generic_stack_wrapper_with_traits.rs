use std::fmt;

trait Lifo<T> {
    fn put(&mut self, item: T);
    fn take(&mut self) -> Option<T>;
    fn top(&self) -> Option<&T>;
}

#[derive(Debug, Clone)]
struct Stack<T> {
    items: Vec<T>,
}

impl<T> Lifo<T> for Stack<T> {
    fn put(&mut self, item: T) { self.items.push(item) }
    fn take(&mut self) -> Option<T> { self.items.pop() }
    fn top(&self) -> Option<&T> { self.items.last() }
}

impl<T> From<Vec<T>> for Stack<T> {
    fn from(items: Vec<T>) -> Self { Stack { items } }
}

impl<T> IntoIterator for Stack<T> {
    type Item = T;
    type IntoIter = std::iter::Rev<std::vec::IntoIter<T>>;
    fn into_iter(self) -> Self::IntoIter { self.items.into_iter().rev() }
}

impl<T> Stack<T> {
    fn iter(&self) -> std::slice::Iter<'_, T> { self.items.iter() }
}

struct MyQueue {
    back: Stack<i32>,
    front: Stack<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self { back: vec![].into(), front: vec![].into() }
    }
    fn push(&mut self, x: i32) { self.back.put(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.front.take().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.front.top().is_none() {
            while let Some(v) = self.back.take() {
                self.front.put(v);
            }
        }
        *self.front.top().unwrap()
    }
    fn empty(&self) -> bool {
        self.front.top().or(self.back.top()).is_none()
    }
}

impl fmt::Display for MyQueue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let all: Vec<String> = self.front.iter().rev().chain(self.back.iter()).map(i32::to_string).collect();
        write!(f, "[{}]", all.join(", "))
    }
}
