//! The meters that the containers carry. Outside the grader they count nothing.

pub(crate) struct Meter;

impl Meter {
    pub(crate) const fn for_stack() -> Self {
        Self
    }

    pub(crate) const fn for_queue() -> Self {
        Self
    }

    pub(crate) fn pushed<T>(&mut self, _entry: &T) -> Inside {
        Inside
    }

    pub(crate) fn popped(&mut self) {}

    pub(crate) fn read(&self) {}
}

pub(crate) struct Inside;

impl Inside {
    pub(crate) fn enter() -> Self {
        Self
    }
}

pub(crate) struct BeforeItems;

pub(crate) enum Touch {
    Looked,
    Popped,
    Followed,
    Linked,
    Unlinked,
}

pub(crate) struct Mark;

impl Mark {
    pub(crate) fn in_slot<T>(_entry: &T, _index: usize, _capacity: usize) -> Self {
        Self
    }

    pub(crate) fn in_node<T>(_entry: &T) -> Self {
        Self
    }

    pub(crate) fn in_list<T>(_entry: &T, _next: Option<&Self>) -> Self {
        Self
    }

    pub(crate) fn suspension() -> Self {
        Self
    }

    pub(crate) fn empty_slot(_index: usize) {}

    pub(crate) fn link(&self, _next: Option<&Self>) {}

    pub(crate) fn touched(&self, _how: Touch) {}

    pub(crate) fn emptied(&self) {}

    pub(crate) fn resolved(&self, _result: Option<&Self>) {}
}

pub(crate) fn drop_began() {}

pub(crate) fn drop_ended() {}

pub(crate) struct Hold;

impl Hold {
    pub(crate) fn acquire(_lock: usize) -> Self {
        Self
    }
}
