pub struct Solution;

use std::collections::HashMap;
#[derive(Default)]
struct MyCircularQueue { m: HashMap<i32, i32>, lo: i32, hi: i32, k: i32 }
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { k, ..Default::default() } }
    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() { return false; }
        println!("enqueue {} at {}", value, self.hi);
        self.m.insert(self.hi, value); self.hi += 1; true
    }
    fn de_queue(&mut self) -> bool { let ok = self.m.remove(&self.lo).is_some(); self.lo += ok as i32; ok }
    fn front(&self) -> i32 { *self.m.get(&self.lo).unwrap_or(&-1) }
    fn rear(&self) -> i32 { *self.m.get(&(self.hi - 1)).unwrap_or(&-1) }
    fn is_empty(&self) -> bool { self.m.is_empty() }
    fn is_full(&self) -> bool { self.m.len() as i32 == self.k }
}

fn main() {
    let mut obj = MyCircularQueue::new(3);
    obj.en_queue(1);
    println!("{}", obj.rear());
}
