#[allow(unused_imports)]
use std::collections::HashSet;
use std::cmp::{max, min};
use std::collections::HashMap;
#[derive(Default)]
struct FreqStack { f: HashMap<i32, i32>, g: HashMap<i32, Vec<i32>>, top: i32 }
impl FreqStack {
    fn new() -> Self { Self::default() }
    fn push(&mut self, val: i32) {
        let c = self.f.entry(val).or_default();
        *c += 1;
        self.top = self.top.max(*c);
        self.g.entry(*c).or_default().push(val);
    }
    fn pop(&mut self) -> i32 {
        let s = self.g.get_mut(&self.top).unwrap();
        let v = s.pop().unwrap();
        if s.is_empty() { self.g.remove(&self.top); self.top = *self.g.keys().max().unwrap_or(&0); }
        *self.f.get_mut(&v).unwrap() -= 1;
        v
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_895() {
        let mut obj = FreqStack::new();
        obj.push(5);
        assert_eq!(obj.pop(), 5);
    }
}
