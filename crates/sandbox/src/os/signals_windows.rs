//! The console events that ask a program to stop.

use std::{io, process};

const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

/// A request to stop.
pub(crate) struct Signal;

impl Signal {
    /// Exits with the code that Windows gives an interrupted program.
    pub(crate) fn end_the_program(self) -> ! {
        process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    }
}

/// Calls `handler` on another thread for each request to stop.
pub(crate) fn listen(handler: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handler(Signal)).map_err(io::Error::other)
}
