use std::sync::mpsc::{channel, Receiver, Sender};
struct RecentCounter { tx: Sender<i32>, rx: Receiver<i32>, oldest: i32, n: i32 }
impl RecentCounter {
    fn new() -> Self { let (tx, rx) = channel(); Self { tx, rx, oldest: i32::MIN, n: 1 } }
    fn ping(&mut self, t: i32) -> i32 {
        self.tx.send(t).unwrap();
        self.n += 1;
        while self.oldest < t - 3000 { self.oldest = self.rx.recv().unwrap(); self.n -= 1; }
        self.n
    }
}

fn main() {
    let mut obj = RecentCounter::new();
    obj.ping(1);
    println!("{}", obj.ping(100));
}
