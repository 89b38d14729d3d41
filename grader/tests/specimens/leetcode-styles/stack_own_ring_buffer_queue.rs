struct Ring<const N: usize> { buf: [i32; N], head: usize, len: usize }

impl<const N: usize> Ring<N> {
    fn offer(&mut self, x: i32) {
        self.buf[(self.head + self.len) % N] = x;
        self.len += 1;
    }
    fn poll(&mut self) -> i32 {
        let x = self.buf[self.head];
        self.head = (self.head + 1) % N;
        self.len -= 1;
        x
    }
}

struct MyStack { q: Ring<128> }

impl MyStack {
    fn new() -> Self { MyStack { q: Ring { buf: [0; 128], head: 0, len: 0 } } }
    fn push(&mut self, x: i32) {
        self.q.offer(x);
        for _ in 1..self.q.len {
            let v = self.q.poll();
            self.q.offer(v);
        }
    }
    fn pop(&mut self) -> i32 { self.q.poll() }
    fn top(&self) -> i32 { self.q.buf[self.q.head] }
    fn empty(&self) -> bool { self.q.len == 0 }
}
