// 146. LRU Cache
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
pub struct Solution;

// one slot for each call; `oldest` only moves forward
struct LRUCache { who: Vec<i32>, kv: Vec<Option<(i32, usize)>>, now: usize, oldest: usize, free: i32 }
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { who: vec![-1; 200_001], kv: vec![None; 10_001], now: 0, oldest: 0, free: capacity } }
    fn get(&mut self, key: i32) -> i32 { if let Some((v, _)) = self.kv[key as usize] { self.put(key, v); v } else { -1 } }
    fn put(&mut self, key: i32, value: i32) {
        match self.kv[key as usize].replace((value, self.now)) { Some((_, t)) => self.who[t] = -1, None => self.free -= 1 }
        self.who[self.now] = key;
        self.now += 1;
        if self.free < 0 {
            while self.who[self.oldest] < 0 { self.oldest += 1; }
            self.kv[self.who[self.oldest] as usize] = None;
            self.oldest += 1; self.free = 0;
        }
    }
}
//leetcode submit region end(Prohibit modification and deletion)
