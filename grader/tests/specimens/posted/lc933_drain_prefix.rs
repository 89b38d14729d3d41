//! # 933. Number of Recent Calls
//! https://leetcode.com/problems/number-of-recent-calls/
#![allow(dead_code)]

struct RecentCounter(Vec<i32>);
impl RecentCounter {
    fn new() -> Self { Self(vec![]) }
    fn ping(&mut self, t: i32) -> i32 {
        let old = self.0.iter().take_while(|&&x| t - x > 3000).count();
        self.0.drain(..old);
        self.0.push(t);
        self.0.len() as _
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
