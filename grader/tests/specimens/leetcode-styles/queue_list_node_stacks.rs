#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

fn to_list(v: Vec<i32>) -> Option<Box<ListNode>> {
    v.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
}

#[derive(Default)]
struct MyQueue {
    back: Option<Box<ListNode>>,
    front: Option<Box<ListNode>>,
}

impl MyQueue {
    fn new() -> Self { Self::default() }
    fn push(&mut self, x: i32) {
        self.back = Some(Box::new(ListNode { val: x, next: self.back.take() }));
    }
    fn pop(&mut self) -> i32 {
        let x = self.peek();
        self.front = self.front.take().unwrap().next;
        x
    }
    fn peek(&mut self) -> i32 {
        if self.front.is_none() {
            while let Some(mut n) = self.back.take() {
                self.back = std::mem::replace(&mut n.next, self.front.take());
                self.front = Some(n);
            }
        }
        self.front.as_ref().unwrap().val
    }
    fn empty(&self) -> bool { self.back.is_none() && self.front.is_none() }
}
