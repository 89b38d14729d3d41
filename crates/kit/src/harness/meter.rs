//! The meter that every container carries. Under the grader it reports each call to the ledger.

use crate::harness::item::Content;
use crate::harness::ledger::{self, Account, Kind};
use crate::wire::End;

pub(crate) struct Meter {
    kind: Kind,
    /// Opened by the first push, which lets constructors be `const`.
    account: Option<Account>,
}

impl Meter {
    pub(crate) const fn for_stack() -> Self {
        Self {
            kind: Kind::Stack,
            account: None,
        }
    }

    pub(crate) const fn for_queue() -> Self {
        Self {
            kind: Kind::Queue,
            account: None,
        }
    }

    pub(crate) fn pushed<T>(&mut self, entry: &T) {
        self.count_push(Content::of(entry));
    }

    /// Apart from `pushed`, so that none of it is compiled again for an answer's own entry type.
    fn count_push(&mut self, content: Content) {
        ledger::with(|it| it.push(&mut self.account, self.kind, End::Back, content));
    }

    pub(crate) fn popped(&mut self) {
        let end = match self.kind {
            Kind::Stack => End::Back,
            Kind::Queue => End::Front,
        };
        ledger::with(|it| it.pop(self.account, end));
    }

    pub(crate) fn read(&self) {
        ledger::with(|it| it.read(self.account));
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.account.is_some() {
            ledger::with(|it| it.discard(self.account));
        }
    }
}
