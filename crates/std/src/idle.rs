//! What takes the place of the harness's meter under Cargo. It keeps only a count of entries, by
//! which the tests know that every change is reported.

use kata_protocol::End;

#[derive(Default)]
pub(crate) struct StdMeter {
    pub(crate) entries: usize,
}

impl StdMeter {
    pub(crate) const fn new() -> Self {
        Self { entries: 0 }
    }

    pub(crate) fn join<T>(&mut self, _: End, _: &T) {
        self.entries += 1;
    }

    pub(crate) fn join_in_bulk<T>(&mut self, _: &T) {
        self.entries += 1;
    }

    pub(crate) fn leave(&mut self, _: End) {
        self.entries = self.entries.saturating_sub(1);
    }

    pub(crate) fn leave_all(&mut self) {
        self.entries = 0;
    }

    pub(crate) fn look(&self, _: Option<End>) {}

    pub(crate) fn left_together(&self) {}

    pub(crate) fn reversing(&self) {}

    pub(crate) fn read(&self) {}

    pub(crate) fn escape(&self, _: bool) {}

    pub(crate) fn blank(&mut self) {}

    pub(crate) fn copying(&self) {}

    pub(crate) fn copied(&self) {}

    pub(crate) fn walker(&self) -> Walker {
        Walker
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Walker;

impl Walker {
    pub(crate) fn step(&mut self, _: End, _: usize) {}

    pub(crate) fn jump(&mut self, _: Option<End>) {}

    pub(crate) fn take_from_back(&mut self) {}

    pub(crate) fn is_fresh(&self) -> bool {
        true
    }
}

pub(crate) fn begin_free_work() {}

pub(crate) fn end_free_work() {}
