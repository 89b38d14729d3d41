//! # 146. LRU Cache
//! https://leetcode.com/problems/lru-cache/
#![allow(dead_code)]

const S: usize = 10001;
struct LRUCache { val: [i32; S + 1], l: [u16; S + 1], r: [u16; S + 1], room: i32 }
impl LRUCache {
    fn new(capacity: i32) -> Self { Self { val: [-1; S + 1], l: [S as u16; S + 1], r: [S as u16; S + 1], room: capacity } }
    fn cut(&mut self, k: usize) { let (l, r) = (self.l[k], self.r[k]); self.r[l as usize] = r; self.l[r as usize] = l; }
    fn add(&mut self, k: usize) {
        let f = self.r[S];
        self.r[k] = f; self.l[k] = S as u16; self.l[f as usize] = k as u16; self.r[S] = k as u16;
    }
    fn get(&mut self, key: i32) -> i32 { let k = key as usize; if self.val[k] >= 0 { self.cut(k); self.add(k); } self.val[k] }
    fn put(&mut self, key: i32, value: i32) {
        let k = key as usize;
        if self.val[k] >= 0 { self.cut(k); } else if self.room > 0 { self.room -= 1; } else {
            let o = self.l[S] as usize; self.cut(o); self.val[o] = -1;
        }
        self.val[k] = value; self.add(k);
    }
}
