//! One life of an answer's process, and the conversation with it.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use crate::{Cancel, Child, Ending, Rights, limits, os};

/// A running process, and a channel of bytes to its standard input and from its standard output.
///
/// Threads do the reading and writing, so that the grader itself waits only with a deadline.
pub struct Session {
    child: Child,
    requests: Sender<Vec<u8>>,
    chunks: Receiver<Vec<u8>>,
    deadline: Instant,
    cancel: Cancel,
}

impl Session {
    /// Starts `command`. On Linux the process dies with the thread that calls this.
    pub fn start(
        mut command: Command,
        rights: Rights,
        deadline: Instant,
        cancel: Cancel,
    ) -> io::Result<Self> {
        let os::Channel {
            mut incoming,
            mut outgoing,
        } = os::connect(&mut command)?;
        let child = Child::spawn(command, Some(rights), limits::ANSWER_OUTPUT)?;

        let (requests, to_send) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new().spawn(move || {
            to_send
                .iter()
                .try_for_each(|bytes| outgoing.write_all(&bytes))
        })?;
        let (received, chunks) = mpsc::sync_channel(64);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(len @ 1..) = incoming.read(&mut buffer)
                && received.send(buffer[..len].to_vec()).is_ok()
            {}
        })?;

        Ok(Self {
            child,
            requests,
            chunks,
            deadline,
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
    /// It fails with `UnexpectedEof` once the process has hung up, and with `TimedOut` after a
    /// stall or past the deadline.
    pub fn receive(&mut self) -> io::Result<Vec<u8>> {
        let deadline = self.deadline.min(Instant::now() + limits::STALL);
        self.cancel
            .receive(&self.chunks, deadline)
            .map_err(|error| match error {
                RecvTimeoutError::Disconnected => io::ErrorKind::UnexpectedEof.into(),
                RecvTimeoutError::Timeout => io::ErrorKind::TimedOut.into(),
            })
    }

    /// Whether the process lives on for as long as a stall takes.
    pub fn lingers(&self) -> bool {
        !self
            .child
            .ends_by(Instant::now() + limits::STALL, &self.cancel)
    }

    /// Ends the process.
    pub fn stop(self) -> io::Result<Ending> {
        self.child.stop()
    }
}
