use std::fmt::{self, Debug, Formatter};
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::meter::Hold;

/// A mutex. The grader counts how often it is taken, and switches threads only where one is taken
/// or freed, so it can try one schedule after another.
#[derive(Default)]
pub struct Lock<T>(Mutex<T>);

/// Access to what a [`Lock`] protects. Dropping it frees the lock.
pub struct Guard<'a, T> {
    // Dropped first, so the mutex is free by the time that another thread is let run.
    contents: MutexGuard<'a, T>,
    _hold: Hold,
}

impl<T> Lock<T> {
    /// Makes a free lock around `contents`.
    pub const fn new(contents: T) -> Self {
        Self(Mutex::new(contents))
    }

    /// Waits until the lock is free, and takes it.
    #[track_caller]
    pub fn lock(&self) -> Guard<'_, T> {
        Guard {
            _hold: Hold::acquire(std::ptr::from_ref(self).addr()),
            contents: self.0.lock().unwrap_or_else(PoisonError::into_inner),
        }
    }
}

impl<T: Debug> Debug for Lock<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.contents
    }
}
