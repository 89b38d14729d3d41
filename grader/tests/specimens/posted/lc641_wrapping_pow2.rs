pub mod design_circular_deque {
    pub struct Solution;

    use std::num::Wrapping;
    pub struct MyCircularDeque { b: Vec<i32>, h: Wrapping<usize>, t: Wrapping<usize>, k: usize }
    impl MyCircularDeque {
        pub fn new(k: i32) -> Self { let k = k as usize; Self { b: vec![0; k.next_power_of_two()], h: Wrapping(0), t: Wrapping(0), k } }
        fn ix(&self, i: Wrapping<usize>) -> usize { i.0 & (self.b.len() - 1) }
        pub fn insert_front(&mut self, value: i32) -> bool { if self.is_full() { return false; } self.h -= 1; let i = self.ix(self.h); self.b[i] = value; true }
        pub fn insert_last(&mut self, value: i32) -> bool { if self.is_full() { return false; } let i = self.ix(self.t); self.b[i] = value; self.t += 1; true }
        pub fn delete_front(&mut self) -> bool { let ok = !self.is_empty(); self.h += ok as usize; ok }
        pub fn delete_last(&mut self) -> bool { let ok = !self.is_empty(); self.t -= ok as usize; ok }
        pub fn get_front(&self) -> i32 { if self.is_empty() { -1 } else { self.b[self.ix(self.h)] } }
        pub fn get_rear(&self) -> i32 { if self.is_empty() { -1 } else { self.b[self.ix(self.t - Wrapping(1))] } }
        pub fn is_empty(&self) -> bool { self.h == self.t }
        pub fn is_full(&self) -> bool { (self.t - self.h).0 == self.k }
    }
}
