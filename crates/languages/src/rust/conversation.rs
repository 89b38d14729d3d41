//! The messages that pass between the grader and the harness.

use std::io::{self, BufRead, Read};
use std::mem;

use kata_judge::{Options, Run, Trace};
use kata_kit::wire::{Message, Request, Wire};
use kata_sandbox::Session;

/// The process starts on the first traces while the rest are being encoded.
const TRACES_PER_WRITE: usize = 1024;

/// A session, read as one stream of messages.
pub(super) struct Conversation {
    pub(super) session: Session,
    chunk: Vec<u8>,
    position: usize,
}

impl Conversation {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            chunk: Vec::new(),
            position: 0,
        }
    }

    /// Asks for `traces` to be performed.
    pub(super) fn send(&mut self, traces: &[Trace], options: Options, unbuffered: bool) {
        let mut bytes = Vec::new();
        let request = Request {
            options,
            unbuffered,
            traces: traces.len() as u64,
        };
        request.write(&mut bytes);
        for part in traces.chunks(TRACES_PER_WRITE) {
            part.iter().for_each(|trace| trace.write(&mut bytes));
            self.session.send(mem::take(&mut bytes));
        }
    }

    /// Reads the next run, of `len` operations at most, into `run`. After an error, that has as
    /// much as was reported.
    pub(super) fn receive(&mut self, len: usize, run: &mut Run) -> io::Result<()> {
        run.created = false;
        run.steps.clear();
        loop {
            match Message::read(self)? {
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

    /// Whether the process has sent anything.
    pub(super) fn has_begun(&self) -> bool {
        !self.chunk.is_empty()
    }

    #[cold]
    fn await_chunk(&mut self) -> io::Result<()> {
        self.chunk = self.session.receive()?;
        self.position = 0;
        Ok(())
    }
}

impl BufRead for Conversation {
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

impl Read for Conversation {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}
