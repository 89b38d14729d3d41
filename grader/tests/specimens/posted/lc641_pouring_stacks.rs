struct MyCircularDeque { f: Vec<i32>, b: Vec<i32>, k: usize }

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { f: vec![], b: vec![], k: k as usize } }
    fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.f.push(value); true }
    fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.b.push(value); true }
    fn delete_front(&mut self) -> bool { if self.f.is_empty() { self.f.extend(self.b.drain(..).rev()); } self.f.pop().is_some() }
    fn delete_last(&mut self) -> bool { if self.b.is_empty() { self.b.extend(self.f.drain(..).rev()); } self.b.pop().is_some() }
    fn get_front(&self) -> i32 { *self.f.last().or(self.b.first()).unwrap_or(&-1) }
    fn get_rear(&self) -> i32 { *self.b.last().or(self.f.first()).unwrap_or(&-1) }
    fn is_empty(&self) -> bool { self.f.is_empty() && self.b.is_empty() }
    fn is_full(&self) -> bool { self.f.len() + self.b.len() == self.k }
}

/**
 * Your MyCircularDeque object will be instantiated and called as such:
 * let obj = MyCircularDeque::new(3);
 * obj.insert_last(1);
 * let ret_2: i32 = obj.get_front();
 */
fn main() {}
