#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::BTreeMap;
#[derive(Default, Debug)]
struct MinStack { s: Vec<i32>, c: BTreeMap<i32, usize> }
impl MinStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, val: i32) { self.s.push(val); *self.c.entry(val).or_insert(0) += 1; }
    fn pop(&mut self) {
        let v = self.s.pop().unwrap();
        let c = self.c.get_mut(&v).unwrap();
        *c -= 1;
        if *c == 0 { self.c.remove(&v); }
    }
    fn top(&self) -> i32 { *self.s.last().unwrap() }
    fn get_min(&self) -> i32 { *self.c.keys().next().unwrap() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_155() {
        let mut obj = MinStack::new();
        obj.push(-2);
        assert_eq!(obj.get_min(), -2);
    }
}
