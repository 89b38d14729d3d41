pub mod one_queue {
    use std::collections::VecDeque;

    #[derive(Default)]
    pub struct MyStack { q: VecDeque<i32> }

    impl MyStack {
        pub fn new() -> Self { Self::default() }
        pub fn push(&mut self, x: i32) {
            self.q.push_back(x);
            (1..self.q.len()).for_each(|_| {
                let v = self.q.pop_front().unwrap();
                self.q.push_back(v);
            });
        }
        pub fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
        pub fn top(&self) -> i32 { *self.q.iter().next().unwrap() }
        pub fn empty(&self) -> bool { self.q.is_empty() }
    }
}

pub mod two_queues {
    use std::collections::VecDeque;

    #[derive(Default)]
    pub struct MyStack { q: VecDeque<i32> }

    impl MyStack {
        pub fn new() -> Self { Self::default() }
        pub fn push(&mut self, x: i32) {
            let old = std::mem::replace(&mut self.q, VecDeque::from(vec![x]));
            self.q.extend(old);
        }
        pub fn pop(&mut self) -> i32 { self.q.pop_front().unwrap() }
        pub fn top(&self) -> i32 { self.q[0] }
        pub fn empty(&self) -> bool { self.q.is_empty() }
    }
}
