extern crate core;
use std::fmt::Debug;

fn show(item: &Debug) -> String {
    format!("{:?}", item)
}

fn parse(s: &str) -> Result<i32, Box<::std::error::Error>> {
    let async = try!(s.parse::<i32>());
    Ok(match async { 1...9 => async, _ => 0 })
}

struct MyQueue {
    head: Vec<i32>,
    tail: Vec<i32>,
}

impl MyQueue {
    fn new() -> MyQueue {
        MyQueue { head: Vec::new(), tail: Vec::new() }
    }
    fn push(&mut self, x: i32) {
        self.tail.push(x);
    }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.head.pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.head.is_empty() {
            let gen = ::std::mem::replace(&mut self.tail, Vec::new());
            for &x in gen.iter().rev() {
                self.head.push(x);
            }
        }
        match self.head.last() {
            Some(&x) => x,
            None => panic!(show(&self.tail)),
        }
    }
    fn empty(&self) -> bool {
        self.head.is_empty() && self.tail.is_empty()
    }
}
