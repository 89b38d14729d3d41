#[derive(Default)]
struct MyStack { list: LinkedList<i32> }

impl MyStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) { self.list.push_front(x) }
    fn pop(&mut self) -> i32 { self.list.pop_front().unwrap() }
    fn top(&self) -> i32 { *self.list.front().unwrap() }
    fn empty(&self) -> bool { self.list.is_empty() }
}
