use std::collections::HashMap;
#[derive(Default)]
struct FrontMiddleBackQueue { m: HashMap<(usize, i32), i32>, lo: [i32; 2], hi: [i32; 2] }
impl FrontMiddleBackQueue {
    fn new() -> Self { Self::default() }
    fn len(&self, s: usize) -> i32 { self.hi[s] - self.lo[s] }
    fn put(&mut self, s: usize, front: bool, v: i32) {
        let i = if front { self.lo[s] -= 1; self.lo[s] } else { self.hi[s] += 1; self.hi[s] - 1 };
        self.m.insert((s, i), v);
    }
    fn take(&mut self, s: usize, front: bool) -> i32 {
        if self.len(s) == 0 { return -1; }
        let i = if front { self.lo[s] += 1; self.lo[s] - 1 } else { self.hi[s] -= 1; self.hi[s] };
        self.m.remove(&(s, i)).unwrap()
    }
    fn fix(&mut self) {
        match self.len(1) - self.len(0) {
            -1 => { let v = self.take(0, false); self.put(1, true, v) }
            2 => { let v = self.take(1, true); self.put(0, false, v) }
            _ => {}
        }
    }
    fn push_front(&mut self, val: i32) { self.put(0, true, val); self.fix() }
    fn push_middle(&mut self, val: i32) { self.put(0, false, val); self.fix() }
    fn push_back(&mut self, val: i32) { self.put(1, false, val); self.fix() }
    fn pop_front(&mut self) -> i32 { let v = self.take((self.len(0) == 0) as usize, true); self.fix(); v }
    fn pop_middle(&mut self) -> i32 { let s = self.m.len() & 1; self.take(s, s == 1) }
    fn pop_back(&mut self) -> i32 { let v = self.take(1, false); self.fix(); v }
}

fn main() {
    let mut obj = FrontMiddleBackQueue::new();
    obj.push_front(1);
    println!("{}", obj.pop_back());
}
