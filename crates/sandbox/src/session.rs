//! One life of an answer's process, and the conversation with it.

use std::io::{self, Write};
use std::process::Command;
use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::os::channel::{self, Incoming};
use crate::stopwatch::Stopwatch;
use crate::{Cancel, Child, Deadline, Ending, Rights, limits};

/// A running process, and a channel of bytes to its standard input and from its standard output.
///
/// A thread does the writing, so that the grader itself waits only with a deadline.
pub struct Session {
    // Dropped first, while there is still a process to read.
    stopwatch: Stopwatch,
    child: Child,
    requests: Sender<Vec<u8>>,
    incoming: Incoming,
    cancel: Cancel,
}

impl Session {
    /// Starts `command`. On Linux the process dies with the thread that calls this.
    pub fn start(
        mut command: Command,
        rights: Rights,
        deadline: Deadline,
        cancel: Cancel,
    ) -> io::Result<Self> {
        let (incoming, mut outgoing) = channel::connect(&mut command)?;
        let child = Child::spawn(command, Some(rights), limits::ANSWER_OUTPUT)?;

        let (requests, to_send) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new().spawn(move || {
            to_send
                .iter()
                .try_for_each(|bytes| outgoing.write_all(&bytes))
        })?;

        Ok(Self {
            stopwatch: child.stopwatch(deadline, cancel.clone()),
            child,
            requests,
            incoming,
            cancel,
        })
    }

    /// Queues `bytes` for the process. This never waits.
    pub fn send(&mut self, bytes: Vec<u8>) {
        // If the process has gone, the next `receive` will say so.
        let _ = self.requests.send(bytes);
    }

    /// The next bytes from the process, of which there is at least one.
    ///
    /// It fails with `UnexpectedEof` once the process has hung up. Any other error carries a
    /// [`Cutoff`](crate::Cutoff).
    pub fn receive(&mut self) -> io::Result<Vec<u8>> {
        let chunk = self
            .stopwatch
            .wait(limits::STALL, || self.incoming.glance())?;
        if chunk.is_empty() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(chunk)
    }

    /// Whether the process lives on for as long as a stall takes, whatever is left of its deadline.
    pub fn lingers(&self) -> bool {
        let mut stopwatch = self
            .child
            .stopwatch(Deadline::after(limits::STALL), self.cancel.clone());
        let glance = || self.child.closes_at_a_glance().then_some(());
        stopwatch.wait(limits::STALL, glance).is_err()
    }

    /// Ends the process.
    pub fn stop(self) -> io::Result<Ending> {
        drop(self.stopwatch);
        self.child.stop()
    }
}
