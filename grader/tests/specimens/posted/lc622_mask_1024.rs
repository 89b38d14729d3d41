pub struct MyCircularQueue { b: [i16; 1024], r: usize, w: usize, k: usize }
impl MyCircularQueue {
    pub fn new(k: i32) -> Self { Self { b: [0; 1024], r: 0, w: 0, k: k as _ } }
    pub fn en_queue(&mut self, value: i32) -> bool { !self.is_full() && { self.b[self.w & 1023] = value as i16; self.w += 1; true } }
    pub fn de_queue(&mut self) -> bool { !self.is_empty() && { self.r += 1; true } }
    pub fn front(&self) -> i32 { if self.is_empty() { !0 } else { self.b[self.r & 1023].into() } }
    pub fn rear(&self) -> i32 { if self.is_empty() { !0 } else { self.b[(self.w - 1) & 1023].into() } }
    #[inline] pub const fn is_empty(&self) -> bool { self.r ^ self.w == 0 }
    #[inline] pub const fn is_full(&self) -> bool { self.w - self.r == self.k }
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
