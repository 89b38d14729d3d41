#[derive(Debug)]
pub struct Queue<T> {
    elements: Vec<T>,
}

impl<T> Queue<T> {
    pub fn new() -> Queue<T> { Queue { elements: Vec::new() } }
    pub fn enqueue(&mut self, v: T) { self.elements.push(v) }
    pub fn dequeue(&mut self) -> Result<T, &'static str> {
        if self.elements.is_empty() { Err("nothing queued") } else { Ok(self.elements.remove(0usize)) }
    }
    pub fn peek(&self) -> Result<&T, &'static str> { self.elements.first().ok_or("nothing queued") }
    pub fn size(&self) -> usize { self.elements.len() }
}

pub struct MyStack {
    q: Queue<i32>,
}

impl MyStack {
    pub fn new() -> Self { Self { q: Queue::new() } }
    pub fn push(&mut self, x: i32) {
        self.q.enqueue(x);
        for _ in 1..self.q.size() {
            let v = self.q.dequeue().unwrap();
            self.q.enqueue(v);
        }
    }
    pub fn pop(&mut self) -> i32 { self.q.dequeue().unwrap() }
    pub fn top(&self) -> i32 { *self.q.peek().unwrap() }
    pub fn empty(&self) -> bool { self.q.size() == 0 }
}

impl Iterator for MyStack {
    type Item = i32;
    fn next(&mut self) -> Option<i32> { self.q.dequeue().ok() }
}
