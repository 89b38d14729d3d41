//! The books for locks, each of which is known by its address.

use super::Ledger;

pub(super) struct Locks {
    held: Vec<usize>,
    /// In the order that they were first taken, which gives each its number in a drawing.
    seen: Vec<usize>,
}

impl Locks {
    pub(super) const NONE: Self = Self {
        held: Vec::new(),
        seen: Vec::new(),
    };

    pub(super) fn any_is_held(&self) -> bool {
        !self.held.is_empty()
    }

    fn number(&self, lock: usize) -> usize {
        self.seen.iter().take_while(|&&seen| seen != lock).count() + 1
    }
}

impl Ledger {
    pub(crate) fn is_held(&self, lock: usize) -> bool {
        self.locks.held.contains(&lock)
    }

    /// Tells whether the lock was free to take.
    pub(crate) fn take_lock(&mut self, lock: usize) -> bool {
        if self.events.is_some() && !self.locks.seen.contains(&lock) {
            self.locks.seen.push(lock);
        }
        if self.is_held(lock) {
            self.tell(None, |it| {
                format!("stuck on lock {}", it.locks.number(lock))
            });
            return false;
        }
        self.locks.held.push(lock);
        self.custody.locks += 1;
        self.tell(None, |it| format!("takes lock {}", it.locks.number(lock)));
        true
    }

    pub(crate) fn free_lock(&mut self, lock: usize) {
        self.locks.held.retain(|&held| held != lock);
        self.tell(None, |it| format!("frees lock {}", it.locks.number(lock)));
    }
}
