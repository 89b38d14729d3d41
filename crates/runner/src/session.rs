//! One life of an answer's process, and the conversation with it.

use std::io::{self, BufRead, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{mem, thread};

use kata_judge::{Options, Run, Trace};
use kata_kit::wire::{Message, Request, Wire};

use crate::child::{Child, Ending};
use crate::confinement::Cell;
use crate::{Cancel, limits, os};

/// The process starts on the first traces while the rest are being encoded.
const TRACES_PER_WRITE: usize = 1024;

/// Threads do the reading and writing, so that the grader itself waits only with a deadline.
pub(crate) struct Session {
    child: Child,
    requests: Sender<Vec<u8>>,
    replies: Replies,
}

impl Session {
    pub(crate) fn start(
        mut command: Command,
        cell: Option<Cell>,
        deadline: Instant,
        cancel: Cancel,
    ) -> io::Result<Self> {
        let os::Channel {
            mut incoming,
            mut outgoing,
        } = os::connect(&mut command)?;
        let child = Child::spawn(command, cell, limits::ANSWER_OUTPUT)?;

        let (requests, to_send) = mpsc::channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || to_send.iter().try_for_each(|it| outgoing.write_all(&it)))?;
        let (received, chunks) = mpsc::sync_channel(64);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(len @ 1..) = incoming.read(&mut buffer)
                && received.send(buffer[..len].to_vec()).is_ok()
            {}
        })?;

        let replies = Replies {
            chunks,
            chunk: Vec::new(),
            position: 0,
            deadline,
            cancel,
        };
        Ok(Self {
            child,
            requests,
            replies,
        })
    }

    /// Asks for `traces` to be performed.
    pub(crate) fn send(&mut self, traces: &[Trace], options: Options, unbuffered: bool) {
        let mut bytes = Vec::new();
        let request = Request {
            options,
            unbuffered,
            traces: traces.len() as u64,
        };
        request.write(&mut bytes);
        for part in traces.chunks(TRACES_PER_WRITE) {
            part.iter().for_each(|trace| trace.write(&mut bytes));
            // If the process has gone, the first read will say so.
            let _ = self.requests.send(mem::take(&mut bytes));
        }
    }

    /// Reads the next run, of `len` operations at most, into `run`. After an error, that has as
    /// much as was reported.
    pub(crate) fn receive(&mut self, len: usize, run: &mut Run) -> io::Result<()> {
        run.created = false;
        run.steps.clear();
        loop {
            match Message::read(&mut self.replies)? {
                Message::Created => run.created = true,
                Message::Step(step) if run.steps.len() < len => run.steps.push(step),
                Message::Step(_) => return Err(io::ErrorKind::InvalidData.into()),
                Message::Ended(outcome) => {
                    run.outcome = outcome;
                    return Ok(());
                }
            }
        }
    }

    /// Whether the process lives on for as long as a stall takes.
    pub(crate) fn lingers(&self) -> bool {
        !self
            .child
            .ends_by(Instant::now() + limits::STALL, &self.replies.cancel)
    }

    /// Ends the process.
    pub(crate) fn stop(self) -> io::Result<Ending> {
        self.child.stop()
    }
}

/// The bytes from the process. A read fails with `TimedOut` after a stall, or past the deadline.
struct Replies {
    chunks: Receiver<Vec<u8>>,
    chunk: Vec<u8>,
    position: usize,
    deadline: Instant,
    cancel: Cancel,
}

impl Replies {
    #[cold]
    fn await_chunk(&mut self) -> io::Result<()> {
        let deadline = self.deadline.min(Instant::now() + limits::STALL);
        self.chunk = match self.cancel.receive(&self.chunks, deadline) {
            Ok(chunk) => chunk,
            Err(RecvTimeoutError::Disconnected) => Vec::new(),
            Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
        };
        self.position = 0;
        Ok(())
    }
}

impl BufRead for Replies {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.position == self.chunk.len() {
            self.await_chunk()?;
        }
        Ok(&self.chunk[self.position..])
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.position += amount;
    }
}

impl Read for Replies {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}
