//! The private channel to the grader. This is the kit's only system-specific code.
//!
//! The channel arrives as standard input and output. Before the answer runs, it moves to handles
//! that only the harness knows, so printing and reading cannot disturb it.

#![allow(unsafe_code)]

use std::fs::File;
use std::time::Duration;
use std::{io, thread};

/// Returns the incoming and outgoing ends. Afterwards standard input is empty, and standard
/// output goes where standard error does.
#[cfg(unix)]
pub(super) fn take_over() -> io::Result<(File, File)> {
    use std::os::fd::{AsFd, AsRawFd, RawFd};

    unsafe extern "C" {
        safe fn dup2(from: RawFd, to: RawFd) -> RawFd;
    }

    let incoming = io::stdin().as_fd().try_clone_to_owned()?;
    let outgoing = io::stdout().as_fd().try_clone_to_owned()?;
    let (empty, _) = io::pipe()?;
    if dup2(empty.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((incoming.into(), outgoing.into()))
}

/// Returns the incoming and outgoing ends. Afterwards standard input is empty, and standard
/// output goes where standard error does.
#[cfg(windows)]
pub(super) fn take_over() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};

    const STD_INPUT_HANDLE: i32 = -10;
    const STD_OUTPUT_HANDLE: i32 = -11;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
    }

    let incoming = io::stdin().as_handle().try_clone_to_owned()?;
    let outgoing = io::stdout().as_handle().try_clone_to_owned()?;
    let (empty, _) = io::pipe()?;
    if SetStdHandle(STD_INPUT_HANDLE, empty.into_raw_handle()) == 0
        || SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) == 0
    {
        return Err(io::Error::last_os_error());
    }
    Ok((incoming.into(), outgoing.into()))
}

/// Returns if the grader has been killed, and so cannot end this process itself. The grader may
/// also be paused for any length of time, except on Windows.
pub(super) fn wait_until_orphaned() {
    let minute = Duration::from_secs(60);
    // Linux has been asked to kill this process along with the grader.
    #[cfg(unix)]
    while cfg!(target_os = "linux") || std::os::unix::process::parent_id() != 1 {
        thread::sleep(minute);
    }
    #[cfg(windows)]
    thread::sleep(minute);
}
