const WINDOW: usize = 3000;
struct RecentCounter { b: Vec<i32>, h: usize, n: usize }
impl RecentCounter {
    fn new() -> Self { Self { b: vec![0; WINDOW], h: 0, n: 0 } }
    fn ping(&mut self, t: i32) -> i32 {
        while self.n > 0 && (self.n == WINDOW || self.b[self.h] < t - 3000) { self.h = (self.h + 1) % WINDOW; self.n -= 1; }
        self.b[(self.h + self.n) % WINDOW] = t;
        self.n += 1;
        self.n as i32
    }
}

fn main() {
    let mut obj = RecentCounter::new();
    obj.ping(1);
    println!("{}", obj.ping(100));
}
