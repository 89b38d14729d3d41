use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut q, mut out) = (VecDeque::<usize>::new(), Vec::new());
        for (i, &x) in nums.iter().enumerate() {
            while q.back().is_some_and(|&j| nums[j] <= x) { q.pop_back(); }
            q.push_back(i);
            if q[0] + k <= i { q.pop_front(); }
            if i + 1 >= k { out.push(nums[q[0]]); }
        }
        out
    }
    pub fn sort_array(nums: Vec<i32>) -> Vec<i32> {
        BinaryHeap::from(nums).into_sorted_vec()
    }
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let Some((&x, rest)) = nums.split_first() else { return vec![vec![]] };
        let mut all = Self::subsets(rest.to_vec());
        for i in 0..all.len() {
            all.push([&all[i][..], &[x]].concat());
        }
        all
    }
    pub fn sort_letters(s: String) -> String {
        let mut b: Vec<u8> = s.into_bytes();
        b.sort_by_key(|&c| std::cmp::Reverse(c));
        b.dedup();
        String::from_utf8(b).unwrap()
    }
}

pub struct MyStack { q: VecDeque<i32> }

impl MyStack {
    pub fn new() -> Self { MyStack { q: VecDeque::new() } }
    pub fn push(&mut self, x: i32) {
        let n = self.q.len();
        self.q.push_back(x);
        for _ in 0..n {
            self.q.push_back(self.q[0]);
            self.q.pop_front();
        }
    }
    pub fn pop(&mut self) -> i32 { self.q.remove(0).unwrap() }
    pub fn top(&self) -> i32 { self.q[0] }
    pub fn empty(&self) -> bool { self.q.is_empty() }
}
