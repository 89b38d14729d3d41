//! Every process that the grader starts: capped in what it may print, and killed when dropped.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::ChildWrapper;

use crate::stopwatch::{GLANCE, Stopwatch};
use crate::{Cancel, Cutoff, Deadline, Rights, leftovers, os};

/// The end of a long output is kept too, because that is where a crash explains itself.
const TAIL: usize = 1024;

/// For how many glances the output is awaited once the process has ended.
const GLANCES_FOR_OUTPUT: usize = 25;

/// About how long a process takes from closing its files to having a status.
const EXITING: Duration = Duration::from_micros(200);

/// A process, together with any that it starts.
pub struct Child {
    /// Its group's key in [`leftovers`]. `None` once it has been stopped.
    id: Option<u32>,
    stderr: Arc<Mutex<Output>>,
    /// Disconnects when standard error closes, or has had the process's last words.
    stderr_open: Receiver<()>,
}

/// How a process that was stopped had fared.
pub struct Ending {
    /// Its own if it had already ended, and otherwise that of being killed.
    pub status: ExitStatus,
    /// What it wrote to standard error.
    pub output: Output,
    /// The name of the program that it ran last, where the system tells it.
    pub program: Option<String>,
}

/// What a process wrote to standard error.
#[derive(Clone, Default)]
pub struct Output {
    head: Vec<u8>,
    tail: Vec<u8>,
    has_last_words: bool,
}

impl Output {
    /// The part that fits the cap.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.head).into_owned()
    }

    /// Whether there was more than fits the cap.
    pub fn is_cut(&self) -> bool {
        !self.tail.is_empty()
    }

    /// Whether `words` are in the part that fits the cap, or near the end.
    pub fn mentions(&self, words: &str) -> bool {
        String::from_utf8_lossy(&[&self.head[..], &self.tail].concat()).contains(words)
    }

    fn add(&mut self, bytes: &[u8], cap: usize) {
        let (head, tail) = bytes.split_at(bytes.len().min(cap - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL));
    }
}

impl Child {
    /// Starts `command`, and keeps the first `cap` bytes of its standard error.
    pub fn spawn(command: Command, rights: Option<Rights>, cap: usize) -> io::Result<Self> {
        Self::spawn_until(command, rights, cap, None)
    }

    /// The same for a program whose `last_words` there say that it has succeeded. Then
    /// [`finish`](Self::finish) does not wait for it to clear up, and to give its memory back.
    pub fn spawn_until(
        mut command: Command,
        rights: Option<Rights>,
        cap: usize,
        last_words: Option<&'static str>,
    ) -> io::Result<Self> {
        command.stderr(Stdio::piped());
        let (id, mut pipe) = leftovers::uninterrupted(|| {
            let mut group = os::spawn_group(command, rights)?;
            let pipe = group.stderr().take().expect("standard error is piped");
            let id = group.id();
            leftovers::edit(|leftovers| leftovers.groups.insert(id, group));
            io::Result::Ok((id, pipe))
        })?;

        let stderr = Arc::<Mutex<Output>>::default();
        let (open, stderr_open) = mpsc::channel();
        let child = Self {
            id: Some(id),
            stderr: Arc::clone(&stderr),
            stderr_open,
        };
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(len @ 1..) = pipe.read(&mut buffer) {
                let mut output = stderr.lock().unwrap_or_else(PoisonError::into_inner);
                output.add(&buffer[..len], cap);
                if last_words.is_some_and(|words| output.head.ends_with(words.as_bytes())) {
                    output.has_last_words = true;
                    break;
                }
            }
            drop(open);
        })?;
        Ok(child)
    }

    /// Lets the process run to its end. The status is `None` if `deadline` came first.
    ///
    /// Nothing that it has started is waited for: a linker may leave helpers running. Being
    /// cancelled or starved is an error, which carries its [`Cutoff`].
    pub fn finish(
        mut self,
        deadline: &Deadline,
        cancel: &Cancel,
    ) -> io::Result<(Option<ExitStatus>, Output)> {
        let mut stopwatch = self.stopwatch(deadline.clone(), cancel.clone());
        match stopwatch.wait(Duration::MAX, || self.status_at_a_glance()) {
            Ok(status) => {
                self.end(dismiss);
                Ok((Some(status?), self.last_output()))
            }
            Err(Cutoff::OutOfTime) => Ok((None, self.stop()?.output)),
            Err(cutoff) => Err(cutoff.into()),
        }
    }

    pub(crate) fn stopwatch(&self, deadline: Deadline, cancel: Cancel) -> Stopwatch {
        Stopwatch::start(self.id.expect("a running child"), deadline, cancel)
    }

    /// How the process itself ended, if it does so within about a [`GLANCE`].
    fn status_at_a_glance(&self) -> Option<io::Result<ExitStatus>> {
        // Standard error closes as the process ends, unless a helper holds it open.
        if self.closes_at_a_glance() {
            if self.output().has_last_words {
                return Some(Ok(ExitStatus::default()));
            }
            thread::sleep(EXITING);
        }
        leftovers::uninterrupted(|| {
            leftovers::edit(|leftovers| {
                let group = leftovers.groups.get_mut(&self.id?)?;
                group.inner_mut().try_wait().transpose()
            })
        })
    }

    /// Whether standard error closes within a [`GLANCE`].
    pub(crate) fn closes_at_a_glance(&self) -> bool {
        self.stderr_open.recv_timeout(GLANCE) == Err(RecvTimeoutError::Disconnected)
    }

    /// Kills the process.
    pub fn stop(mut self) -> io::Result<Ending> {
        let (program, status) = self.end(|mut group| {
            kill(&mut *group);
            (os::name_at_death(group.id()), group.wait())
        });
        Ok(Ending {
            status: status?,
            output: self.last_output(),
            program,
        })
    }

    /// Takes the process off the list of leftovers, and hands it to `ending`.
    fn end<T>(&mut self, ending: impl FnOnce(Box<dyn ChildWrapper>) -> T) -> T {
        let id = self.id.take().expect("a running child");
        leftovers::uninterrupted(|| {
            let group = leftovers::edit(|leftovers| leftovers.groups.remove(&id));
            ending(group.expect("a running child is listed"))
        })
    }

    fn last_output(&self) -> Output {
        let _ = (0..GLANCES_FOR_OUTPUT).find(|_| self.closes_at_a_glance());
        self.output().clone()
    }

    fn output(&self) -> MutexGuard<'_, Output> {
        self.stderr.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.id.is_some() {
            // Nothing more can be done about a process that cannot be waited for.
            let _ = self.end(|mut group| {
                kill(&mut *group);
                group.wait()
            });
        }
    }
}

/// Lets go of a group whose work is done. If its first process is still there, a thread reaps it.
fn dismiss(mut group: Box<dyn ChildWrapper>) {
    os::dismiss_helpers(&mut *group);
    if let Ok(None) = group.inner_mut().try_wait() {
        let _ = thread::Builder::new().spawn(move || group.inner_mut().wait());
    }
}

fn kill(group: &mut dyn ChildWrapper) {
    // Some systems report an error if the whole group has ended already.
    let _ = group.start_kill();
}
