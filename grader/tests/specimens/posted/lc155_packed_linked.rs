pub mod min_stack {
    use std::collections::LinkedList;
    #[derive(Default)]
    pub struct MinStack(LinkedList<u64>);
    impl MinStack {
        pub fn new() -> Self { Default::default() }
        pub fn push(&mut self, val: i32) {
            let m = if self.0.is_empty() { val } else { val.min(self.get_min()) };
            self.0.push_front((m as u32 as u64) << 32 | val as u32 as u64);
        }
        pub fn pop(&mut self) { self.0.pop_front(); }
        pub fn top(&self) -> i32 { *self.0.front().unwrap() as i32 }
        pub fn get_min(&self) -> i32 { (self.0.front().unwrap() >> 32) as i32 }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_155() {
            let mut obj = MinStack::new();
            obj.push(-2);
            assert_eq!(obj.get_min(), -2);
        }
    }
}
