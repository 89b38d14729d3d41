struct MyQueue {
    write: Option<Vec<i32>>,
    read: Option<Vec<i32>>,
}

impl MyQueue {
    fn new() -> Self {
        MyQueue { write: None, read: None }
    }
    fn push(&mut self, x: i32) {
        self.write.get_or_insert_with(Vec::new).push(x);
    }
    fn reader(&mut self) -> &mut Vec<i32> {
        if self.read.is_none() {
            let mut moved = self.write.as_mut().unwrap().split_off(0);
            moved.reverse();
            self.read = Some(moved);
        }
        self.read.as_mut().unwrap()
    }
    fn pop(&mut self) -> i32 {
        let r = self.reader();
        let x = r.pop().unwrap();
        if r.is_empty() {
            self.read = None;
        }
        x
    }
    fn peek(&mut self) -> i32 {
        *self.reader().split_last().unwrap().0
    }
    fn empty(&self) -> bool {
        self.read.is_none() && self.write.as_ref().map_or(true, |w| w.is_empty())
    }
}
