mod p225 {
    use std::collections::VecDeque;

    struct MyStack { q: VecDeque<i32> }

    impl MyStack {
        fn new() -> Self { MyStack { q: VecDeque::new() } }
        fn push(&mut self, x: i32) { self.q.push_back(x) }
        fn pop(&mut self) -> i32 { self.q.split_off(self.q.len() - 1)[0] }
        fn top(&self) -> i32 { self.q[self.q.len() - 1] }
        fn empty(&self) -> bool { self.q.is_empty() }
    }
}
