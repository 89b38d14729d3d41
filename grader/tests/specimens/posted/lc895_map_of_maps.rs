pub struct Solution;

use std::collections::HashMap;
#[derive(Default)]
struct FreqStack { f: HashMap<i32, usize>, g: HashMap<usize, HashMap<usize, i32>> }
impl FreqStack {
    fn new() -> Self { Default::default() }
    fn push(&mut self, x: i32) {
        let c = *self.f.entry(x).and_modify(|c| *c += 1).or_insert(1);
        let level = self.g.entry(c).or_insert_with(HashMap::new);
        level.insert(level.len(), x);
    }
    fn pop(&mut self) -> i32 {
        let c = self.g.len();
        let level = self.g.get_mut(&c).unwrap();
        let x = level.remove(&(level.len() - 1)).unwrap();
        if level.is_empty() { self.g.remove(&c); }
        self.f.insert(x, c - 1);
        x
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
