use std::collections::HashMap;
struct FreqStack { f: HashMap<i32, u8>, g: Vec<Vec<i32>>, top: usize }
impl FreqStack {
    fn new() -> Self { Self { f: HashMap::new(), g: vec![vec![]; 256], top: 0 } }
    fn push(&mut self, val: i32) {
        let c = self.f.entry(val).or_insert(0);
        *c = c.saturating_add(1);
        self.g[*c as usize].push(val);
        self.top = self.top.max(*c as usize);
    }
    fn pop(&mut self) -> i32 {
        while self.g[self.top].is_empty() { self.top -= 1; }
        let v = self.g[self.top].pop().unwrap();
        self.f.insert(v, self.top as u8 - 1);
        v
    }
}

fn main() {
    let mut obj = FreqStack::new();
    obj.push(5);
    println!("{}", obj.pop());
}
