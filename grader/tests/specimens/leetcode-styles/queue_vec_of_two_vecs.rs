// 스택 두 개: 0번은 입력, 1번은 출력
struct MyQueue {
    stacks: Vec<Vec<i32>>,
}

impl MyQueue {
    fn new() -> Self {
        MyQueue { stacks: vec![vec![]; 2] }
    }
    fn push(&mut self, x: i32) {
        self.stacks[0].push(x);
    }
    fn pop(&mut self) -> i32 {
        self.peek();
        self.stacks[1].pop().unwrap()
    }
    fn peek(&mut self) -> i32 {
        if self.stacks[1].is_empty() {
            while let Some(v) = self.stacks[0].pop() {
                self.stacks[1].push(v);
            }
        }
        *self.stacks[1].last().unwrap()
    }
    fn empty(&self) -> bool {
        self.stacks.iter().all(|s| s.is_empty())
    }
}
