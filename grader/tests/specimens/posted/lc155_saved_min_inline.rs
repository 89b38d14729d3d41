// one stack: the old minimum sits under each new one
struct MinStack { s: Vec<i32>, min: i32 }
impl MinStack {
    fn new() -> Self { MinStack { s: Vec::new(), min: std::i32::MAX } }
    fn push(&mut self, x: i32) {
        if x <= self.min { self.s.push(self.min); self.min = x; }
        self.s.push(x);
    }
    fn pop(&mut self) -> () { if self.s.pop() == Some(self.min) { self.min = self.s.pop().unwrap(); } }
    fn top(&mut self) -> i32 { self.s[self.s.len() - 1] }
    fn get_min(&mut self) -> i32 { return self.min; }
}

fn main() {
    let mut obj = MinStack::new();
    obj.push(-2);
    println!("{}", obj.get_min());
}
