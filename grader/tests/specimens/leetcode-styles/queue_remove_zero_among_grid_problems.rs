impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (m, n) = (m as usize, n as usize);
        let mut dp = vec![vec![1; n]; m];
        for i in 1..m {
            for j in 1..n { dp[i][j] = dp[i - 1][j] + dp[i][j - 1]; }
        }
        dp[m - 1][n - 1]
    }
    pub fn reverse_words(s: String) -> String {
        s.split_whitespace().rev().collect::<Vec<_>>().join(" ")
    }
    pub fn matrix_reshape(mat: Vec<Vec<i32>>, c: i32) -> Vec<Vec<i32>> {
        mat.concat().chunks(c as usize).map(Vec::from).collect()
    }
}
struct Solution;

struct MyQueue { items: Vec<i32> }

impl MyQueue {
    fn new() -> Self { MyQueue { items: vec![] } }
    fn push(&mut self, x: i32) { self.items.push(x) }
    fn pop(&mut self) -> i32 { self.items.remove(0) }
    fn peek(&self) -> i32 { self.items[0] }
    fn empty(&self) -> bool { self.items.len() < 1 }
}
