//! Grading on another thread, so that keys and saves are never kept waiting.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use kata_grading::{Cancel, Grader};

use super::Event;

/// Work in progress. Dropping it cancels the work, and waits for its processes to be gone.
pub(crate) struct Job<T> {
    result: Receiver<Result<T>>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and sends an event once its result can be taken.
    pub(crate) fn start(
        grader: &Grader,
        events: Sender<Event>,
        work: impl FnOnce(&Grader) -> Result<T> + Send + 'static,
    ) -> Self {
        let cancel = Cancel::default();
        let grader = grader.with_cancel(cancel.clone());
        let (sender, result) = mpsc::channel();
        let thread = thread::spawn(move || {
            if sender.send(work(&grader)).is_ok() {
                let _ = events.send(Event::Finished);
            }
        });
        Self {
            result,
            cancel,
            thread: Some(thread),
        }
    }

    /// Empties `slot` if its job has finished, and returns the result.
    pub(crate) fn take_result(slot: &mut Option<Self>) -> Option<Result<T>> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.set();
        // A panic there has been reported already.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
