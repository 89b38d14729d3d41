use std::collections::VecDeque;
struct RecentCounter { q: VecDeque<i32> }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl RecentCounter {
    fn new() -> Self { Self { q: VecDeque::new() } }
    fn ping(&mut self, t: i32) -> i32 {
        self.q.push_back(t);
        if self.q[0] < t - 3000 { self.q.retain(|&x| x >= t - 3000); }
        self.q.len() as i32
    }
}

/**
 * Your RecentCounter object will be instantiated and called as such:
 * let obj = RecentCounter::new();
 * obj.ping(1);
 * let ret_2: i32 = obj.ping(100);
 */
fn main() {}
