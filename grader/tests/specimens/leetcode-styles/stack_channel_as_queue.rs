use std::sync::mpsc::{channel, Receiver, Sender};

// A channel is a queue that cannot be cheated on.
struct MyStack { tx: Sender<i32>, rx: Receiver<i32>, len: usize }

impl MyStack {
    fn new() -> Self {
        let (tx, rx) = channel();
        MyStack { tx, rx, len: 0 }
    }
    fn push(&mut self, x: i32) {
        self.tx.send(x).unwrap();
        self.len += 1;
    }
    fn pop(&mut self) -> i32 {
        self.len -= 1;
        for _ in 0..self.len {
            self.tx.send(self.rx.try_recv().unwrap()).unwrap();
        }
        self.rx.try_recv().unwrap()
    }
    fn top(&mut self) -> i32 {
        let x = self.pop();
        self.push(x);
        x
    }
    fn empty(&self) -> bool { self.len == 0 }
}
