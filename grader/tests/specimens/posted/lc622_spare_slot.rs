const SIZE: usize = 1000;
struct MyCircularQueue { b: [i32; SIZE], h: usize, t: usize, k: usize }
impl MyCircularQueue {
    fn new(k: i32) -> Self { Self { b: [0; SIZE], h: 0, t: 0, k: k as usize } }
    fn en_queue(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.b[self.t] = value; self.t = (self.t + 1) % SIZE; true }
    fn de_queue(&mut self) -> bool { if self.is_empty() { return false; } self.h = (self.h + 1) % SIZE; true }
    fn front(&self) -> i32 { if self.is_empty() { -1 } else { self.b[self.h] } }
    fn rear(&self) -> i32 { if self.is_empty() { -1 } else { self.b[(self.t + SIZE - 1) % SIZE] } }
    fn is_empty(&self) -> bool { self.h == self.t }
    fn is_full(&self) -> bool { (self.t + SIZE - self.h) % SIZE == self.k }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_622() {
        let mut obj = MyCircularQueue::new(3);
        obj.en_queue(1);
        assert_eq!(obj.rear(), 1);
    }
}
