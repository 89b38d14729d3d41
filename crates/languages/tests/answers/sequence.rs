use std::collections::VecDeque;

struct Subject(VecDeque<i32>);

impl Subject {
    fn new() -> Self {
        Self(VecDeque::new())
    }

    fn put(&mut self, number: i32) {
        self.0.push_back(number);
    }

    fn take(&mut self) -> i32 {
        let oldest = self.0[0];
        self.0.pop_front();
        oldest
    }
}
