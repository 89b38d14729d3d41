use std::collections::*;

struct MyStack(LinkedList<i32>);

impl MyStack {
    fn new() -> Self { MyStack(LinkedList::new()) }
    fn push(&mut self, x: i32) {
        let mut fresh = LinkedList::from([x]);
        fresh.append(&mut self.0);
        self.0 = fresh;
    }
    fn pop(&mut self) -> i32 { self.0.pop_front().unwrap_or_default() }
    fn top(&self) -> i32 { self.0.front().copied().unwrap_or_default() }
    fn empty(&self) -> bool { self.0.front().is_none() }
}

#[test]
fn newest_first() {
    let mut s = MyStack::new();
    s.push(1);
    s.push(2);
    assert_eq!(s.top(), 2);
}
