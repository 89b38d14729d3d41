/*
 * @lc app=leetcode id=933 lang=rust
 *
 * [933] Number of Recent Calls
 */

// @lc code=start
struct RecentCounter { a: [i32; 10000], l: usize, r: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl RecentCounter {
    fn new() -> Self { RecentCounter { a: [0; 10000], l: 0, r: 0 } }
    fn ping(&mut self, t: i32) -> i32 {
        self.a[self.r] = t; self.r += 1;
        while self.a[self.l] + 3000 < t { self.l += 1; }
        (self.r - self.l) as i32
    }
}

/**
 * Your RecentCounter object will be instantiated and called as such:
 * let obj = RecentCounter::new();
 * obj.ping(1);
 * let ret_2: i32 = obj.ping(100);
 */
// @lc code=end
fn main() {}
