// Очередь на двух стеках
struct MyQueue {
    newer: Vec<i32>,
    older: Vec<i32>,
}

impl MyQueue {
    fn new() -> MyQueue {
        MyQueue { newer: Vec::with_capacity(100), older: Vec::with_capacity(100) }
    }
    fn push(&mut self, x: i32) {
        self.newer.push(x);
    }
    // перекладываем, только когда выходной стек пуст
    fn prepare(&mut self) {
        if self.older.len() == 0 {
            self.older.extend(self.newer.iter().rev().cloned());
            self.newer.clear();
        }
    }
    fn pop(&mut self) -> i32 {
        self.prepare();
        return self.older.remove(self.older.len() - 1);
    }
    fn peek(&mut self) -> i32 {
        self.prepare();
        return *self.older.get(self.older.len() - 1).unwrap();
    }
    fn empty(&self) -> bool {
        return self.newer.len() == 0 && self.older.len() == 0;
    }
}
