pub mod design_circular_queue {
    use std::collections::VecDeque;
    pub struct MyCircularQueue { q: VecDeque<i32>, k: usize }
    impl MyCircularQueue {
        pub fn new(k: i32) -> Self { Self { q: VecDeque::with_capacity(k as usize), k: k as usize } }
        pub fn en_queue(&mut self, value: i32) -> bool {
            if self.is_full() { return false; }
            self.q.push_back(value);
            self.q.make_contiguous();
            true
        }
        pub fn de_queue(&mut self) -> bool { self.q.pop_front().is_some() }
        pub fn front(&self) -> i32 { match self.q.as_slices().0 { [x, ..] => *x, _ => -1 } }
        pub fn rear(&self) -> i32 { match self.q.as_slices().0 { [.., x] => *x, _ => -1 } }
        pub fn is_empty(&self) -> bool { self.q.is_empty() }
        pub fn is_full(&self) -> bool { self.q.len() == self.k }
    }
}
