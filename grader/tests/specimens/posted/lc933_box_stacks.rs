pub struct Solution;

use std::cell::Cell;
struct Node(i32, Option<Box<Node>>);
#[derive(Default)]
struct RecentCounter { inbox: Cell<Option<Box<Node>>>, outbox: Cell<Option<Box<Node>>>, n: Cell<i32> }
impl RecentCounter {
    fn new() -> Self { Self::default() }
    fn ping(&self, t: i32) -> i32 {
        self.inbox.set(Some(Box::new(Node(t, self.inbox.take()))));
        self.n.set(self.n.get() + 1);
        let mut out = self.outbox.take();
        loop {
            if out.is_none() {
                while let Some(mut x) = self.inbox.take() { self.inbox.set(x.1.take()); x.1 = out; out = Some(x); }
            }
            if out.as_ref().unwrap().0 >= t - 3000 { break; }
            out = out.unwrap().1;
            self.n.set(self.n.get() - 1);
        }
        self.outbox.set(out);
        self.n.get()
    }
}
