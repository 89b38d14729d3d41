//! The channel to a process is a socket. Unlike a pipe, that cannot be opened again through `/proc`
//! or `/dev/fd`.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Command;

use crate::stopwatch::GLANCE;

/// The grader's end for reading.
pub(crate) struct Incoming {
    socket: UnixStream,
    buffer: Vec<u8>,
}

/// Makes a channel the standard input and output of `command`, and returns the grader's ends.
pub(crate) fn connect(command: &mut Command) -> io::Result<(Incoming, impl Write + Send + use<>)> {
    let (ours, theirs) = UnixStream::pair()?;
    let theirs = OwnedFd::from(theirs);
    command.stdin(theirs.try_clone()?).stdout(theirs);
    ours.set_read_timeout(Some(GLANCE))?;
    let incoming = Incoming {
        socket: ours.try_clone()?,
        buffer: vec![0; 64 << 10],
    };
    Ok((incoming, ours))
}

impl Incoming {
    /// The next bytes, if any come within a [`GLANCE`]. They are empty once the process has hung up.
    pub(crate) fn glance(&mut self) -> Option<Vec<u8>> {
        match self.socket.read(&mut self.buffer) {
            Err(error)
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) =>
            {
                None
            }
            len => Some(self.buffer[..len.unwrap_or(0)].to_vec()),
        }
    }
}
