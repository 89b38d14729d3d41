//! # 641. Design Circular Deque
//! https://leetcode.com/problems/design-circular-deque/
#![allow(dead_code)]

// at most 2000 calls, so start in the middle and never wrap
struct MyCircularDeque { a: [i32; 4005], l: usize, r: usize, k: usize }
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { a: [0; 4005], l: 2002, r: 2002, k: k as usize } }
    fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.l -= 1; self.a[self.l] = value; true }
    fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.a[self.r] = value; self.r += 1; true }
    fn delete_front(&mut self) -> bool { if self.is_empty() { return false; } self.l += 1; true }
    fn delete_last(&mut self) -> bool { if self.is_empty() { return false; } self.r -= 1; true }
    fn get_front(&self) -> i32 { if self.is_empty() { -1 } else { self.a[self.l] } }
    fn get_rear(&self) -> i32 { if self.is_empty() { -1 } else { self.a[self.r - 1] } }
    fn is_empty(&self) -> bool { self.l == self.r }
    fn is_full(&self) -> bool { self.r - self.l == self.k }
}
