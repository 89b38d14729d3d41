//! The channel to a process is two pipes. A read of one has no time limit, so a thread does that.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use crate::stopwatch::GLANCE;

/// The grader's end for reading.
pub(crate) struct Incoming(Receiver<Vec<u8>>);

/// Makes a channel the standard input and output of `command`, and returns the grader's ends.
pub(crate) fn connect(command: &mut Command) -> io::Result<(Incoming, impl Write + Send + use<>)> {
    let ((stdin, outgoing), (mut incoming, stdout)) = (io::pipe()?, io::pipe()?);
    command.stdin(stdin).stdout(stdout);
    let (received, chunks) = mpsc::sync_channel(64);
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(len @ 1..) = incoming.read(&mut buffer)
            && received.send(buffer[..len].to_vec()).is_ok()
        {}
    })?;
    Ok((Incoming(chunks), outgoing))
}

impl Incoming {
    /// The next bytes, if any come within a [`GLANCE`]. They are empty once the process has hung up.
    pub(crate) fn glance(&mut self) -> Option<Vec<u8>> {
        match self.0.recv_timeout(GLANCE) {
            Err(RecvTimeoutError::Timeout) => None,
            chunk => Some(chunk.unwrap_or_default()),
        }
    }
}
