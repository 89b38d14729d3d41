pub struct Solution;

const N: usize = 30000;
pub struct MinStack { a: [i32; N], at: [u16; N], n: usize }
impl MinStack {
    pub fn new() -> MinStack { MinStack { a: [0; N], at: [0; N], n: 0 } }
    pub fn push(&mut self, val: i32) {
        let n = self.n;
        self.a[n] = val;
        self.at[n] = if n > 0 && self.get_min() <= val { self.at[n - 1] } else { n as u16 };
        self.n += 1;
    }
    pub fn pop(&mut self) { self.n -= 1 }
    pub fn top(&self) -> i32 { self.a[self.n - 1] }
    pub fn get_min(&self) -> i32 { self.a[self.at[self.n - 1] as usize] }
}
