//! The signals that ask a program to stop.

use std::ffi::c_int;
use std::{io, mem, process, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// A request to stop.
pub(crate) struct Signal(c_int);

impl Signal {
    /// Dies of the signal. That, unlike an exit code, makes a shell stop its loop too.
    pub(crate) fn end_the_program(self) -> ! {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        process::exit(128 + self.0)
    }
}

/// Calls `handler` on another thread for each request to stop.
pub(crate) fn listen(handler: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter();
    let mut signals = Signals::new(wanted.filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || signals.forever().map(Signal).for_each(handler))?;
    Ok(())
}

/// Whether the program was started to outlive `signal`, as `nohup` starts one.
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. Given no new action, the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
