use std::collections::LinkedList;

// Deux piles : on verse, on lit, puis on reverse.
struct MyQueue {
    pile: LinkedList<i32>,
    aide: LinkedList<i32>,
}

fn verser(de: &mut LinkedList<i32>, vers: &mut LinkedList<i32>) {
    while let Some(x) = de.pop_front() {
        vers.push_front(x);
    }
}

impl MyQueue {
    fn new() -> Self { Self { pile: LinkedList::new(), aide: LinkedList::new() } }
    fn push(&mut self, x: i32) { self.pile.push_front(x) }
    fn pop(&mut self) -> i32 {
        verser(&mut self.pile, &mut self.aide);
        let x = self.aide.pop_front().unwrap();
        verser(&mut self.aide, &mut self.pile);
        x
    }
    fn peek(&mut self) -> i32 {
        verser(&mut self.pile, &mut self.aide);
        let x = *self.aide.front().unwrap();
        verser(&mut self.aide, &mut self.pile);
        x
    }
    fn empty(&self) -> bool { self.pile.is_empty() }
}
