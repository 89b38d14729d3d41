pub mod number_of_recent_calls {
    #[derive(Default)]
    pub struct RecentCounter { v: Vec<i32>, start: usize }
    impl RecentCounter {
        pub fn new() -> Self { Self::default() }
        pub fn ping(&mut self, t: i32) -> i32 {
            self.v.push(t);
            self.start += self.v[self.start..].iter().position(|&x| x >= t - 3000).unwrap();
            if self.start > self.v.len() / 2 { self.v = self.v.split_off(self.start); self.start = 0; }
            (self.v.len() - self.start) as i32
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_933() {
            let mut obj = RecentCounter::new();
            obj.ping(1);
            assert_eq!(obj.ping(100), 2);
        }
    }
}
