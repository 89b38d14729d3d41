use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

struct Solution;

impl Solution {
    // 49
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<Vec<u8>, Vec<String>> = HashMap::new();
        for s in strs {
            let mut key = s.clone().into_bytes();
            key.sort_unstable();
            groups.entry(key).or_default().push(s);
        }
        groups.into_values().collect()
    }
    // 1047
    pub fn remove_duplicates(s: String) -> String {
        let mut st = Vec::new();
        for b in s.bytes() {
            if st.last() == Some(&b) { st.pop(); } else { st.push(b); }
        }
        String::from_utf8(st).unwrap()
    }
    // 1046
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut heap = BinaryHeap::from(stones);
        while heap.len() > 1 {
            let d = heap.pop().unwrap() - heap.pop().unwrap();
            heap.push(d);
        }
        heap.pop().unwrap_or(0)
    }
    // 1200
    pub fn minimum_abs_difference(mut arr: Vec<i32>) -> Vec<Vec<i32>> {
        arr.sort();
        let best = arr.windows(2).map(|w| w[1] - w[0]).min().unwrap();
        arr.windows(2).filter(|w| w[1] - w[0] == best).map(|w| w.to_vec()).collect()
    }
    // 1929
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        [nums.clone(), nums].concat()
    }
}

// 232
struct MyQueue {
    l: Vec<i32>,
    r: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self { Self { l: vec![], r: vec![] } }
    fn push(&mut self, x: i32) { self.r.push(x) }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.l.pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.l.is_empty() {
            self.l.extend(self.r.drain(..).rev());
        }
        self.l[self.l.len() - 1]
    }
    fn empty(&self) -> bool { self.l.is_empty() && self.r.is_empty() }
}
