// Every ping is kept, with the index of the first recent one.

#[derive(Default)]
struct RecentCounter {
    all: Vec<i32>,
    start: usize,
}

/**
 * `&self` means the method takes an immutable reference.
 * If you need a mutable reference, change it to `&mut self` instead.
 */
impl RecentCounter {
    fn new() -> Self {
        Default::default()
    }
    fn ping(&mut self, t: i32) -> i32 {
        self.all.push(t);
        while self.all[self.start] + 3000 < t {
            self.start += 1;
        }
        (self.all.len() - self.start) as i32
    }
}

/**
 * Your RecentCounter object will be instantiated and called as such:
 * let obj = RecentCounter::new();
 * let ret_1: i32 = obj.ping(t);
 */
