//! Remembers the reversal in a RefCell that all versions share.

use std::{cell::RefCell, rc::Rc};

use kata_kit::List;

pub struct BankersQueue<T> {
    lists: Rc<RefCell<(List<T>, List<T>)>>,
}

impl<T: Clone> BankersQueue<T> {
    pub fn new() -> Self {
        Self {
            lists: Rc::default(),
        }
    }

    pub fn enqueue(&self, item: T) -> Self {
        let mut l = self.lists.borrow_mut();
        l.1 = l.1.push(item);
        Self {
            lists: self.lists.clone(),
        }
    }

    pub fn dequeue(&self) -> Option<(T, Self)> {
        let mut l = self.lists.borrow_mut();
        if l.0.is_empty() {
            *l = (onto(&l.1, List::new()), List::new());
        }
        let (x, rest) = l.0.pop()?;
        let x = x.clone();
        l.0 = rest;
        Some((
            x,
            Self {
                lists: self.lists.clone(),
            },
        ))
    }

    pub fn len(&self) -> usize {
        let l = self.lists.borrow();
        l.0.len() + l.1.len()
    }
}

fn onto<T: Clone>(from: &List<T>, mut to: List<T>) -> List<T> {
    let mut at = from.clone();
    while let Some((x, rest)) = at.pop() {
        to = to.push(x.clone());
        at = rest;
    }
    to
}
