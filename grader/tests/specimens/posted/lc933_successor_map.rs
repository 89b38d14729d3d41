// 933. Number of Recent Calls
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::HashMap;
struct RecentCounter { next: HashMap<i32, i32>, first: i32, last: i32 }
impl RecentCounter {
    fn new() -> Self { Self { next: HashMap::new(), first: -5000, last: -5000 } }
    fn ping(&mut self, t: i32) -> i32 {
        self.next.insert(self.last, t);
        self.last = t;
        while self.first < t - 3000 { self.first = self.next.remove(&self.first).unwrap(); }
        // println!("{:?}", self.next);
        self.next.len() as i32 + 1
    }
}
//leetcode submit region end(Prohibit modification and deletion)
