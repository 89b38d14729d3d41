pub struct Solution {}

// submission codes start here
#[allow(unused)]
struct MyQueue {
    s1: std::vec::Vec<i32>,
    s2: std::vec::Vec<i32>,
}

#[allow(unused)]
impl MyQueue {
    fn new() -> Self {
        MyQueue { s1: std::vec::Vec::new(), s2: ::std::vec::Vec::<i32>::new() }
    }
    fn push(&mut self, x: i32) {
        self.s1.push(x);
    }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.s2.pop().expect("queue is empty")
    }
    fn peek(&mut self) -> i32 {
        if self.s2.is_empty() {
            self.s2 = self.s1.clone();
            self.s2.reverse();
            self.s1.clear();
        }
        self.s2.iter().last().unwrap().to_owned()
    }
    fn empty(&self) -> bool {
        self.s1.is_empty() & self.s2.is_empty()
    }
}
// submission codes end

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn test_232() {
        assert_eq!(MyQueue::new().empty(), true);
    }
}
