pub mod tree {
    use std::{cell::RefCell, collections::VecDeque, rc::Rc};

    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode {
        pub val: i32,
        pub left: Option<Rc<RefCell<TreeNode>>>,
        pub right: Option<Rc<RefCell<TreeNode>>>,
    }

    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut out = vec![];
        let mut q: VecDeque<_> = root.into_iter().collect();
        while !q.is_empty() {
            let mut row = vec![];
            for _ in 0..q.len() {
                let node = q.pop_front().unwrap();
                let node = node.borrow();
                row.push(node.val);
                q.extend([node.left.clone(), node.right.clone()].iter().flatten().cloned());
            }
            out.push(row);
        }
        out
    }
}

pub mod design {
    mod p0232 {
        struct MyQueue {
            i: Vec<i32>,
            o: Vec<i32>,
        }
        impl MyQueue {
            fn new() -> Self { Self { i: vec![], o: vec![] } }
            fn push(&mut self, x: i32) { self.i.push(x) }
            fn pop(&mut self) -> i32 {
                self.o.pop().unwrap_or_else(|| {
                    // the oldest one never needs to enter o
                    while self.i.len() > 1 {
                        self.o.push(self.i.pop().unwrap());
                    }
                    self.i.pop().unwrap()
                })
            }
            fn peek(&mut self) -> i32 {
                let x = self.pop();
                self.o.push(x);
                x
            }
            fn empty(&self) -> bool { self.i.is_empty() && self.o.is_empty() }
        }
    }
}
