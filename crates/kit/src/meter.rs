//! The meter that every container carries. Outside the grader it counts nothing.

pub(crate) struct Meter;

impl Meter {
    pub(crate) const fn for_stack() -> Self {
        Self
    }

    pub(crate) const fn for_queue() -> Self {
        Self
    }

    pub(crate) fn pushed<T>(&mut self, _entry: &T) {}

    pub(crate) fn popped(&mut self) {}

    pub(crate) fn read(&self) {}
}
