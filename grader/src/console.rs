//! The one place that prints lines. A whole screen is drawn by `live`.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use colored::{Color, Colorize};
use serde::Serialize;

use crate::screen::Room;
use crate::screen::text::inert;

/// Windows consoles show colour only when asked to.
pub(crate) fn prepare() {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true);
}

/// Whether someone is there to read a screen and press keys.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// One screen, narrowed to fit a narrow terminal.
pub(crate) fn room() -> Room {
    Room::SCREEN.narrowed(columns())
}

/// The terminal's whole width, or else that of one screen.
pub(crate) fn columns() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size);
    let columns = size
        .and_then(Result::ok)
        .map(|(columns, _)| usize::from(columns));
    columns.map_or(Room::SCREEN.width, |columns| columns.max(40))
}

/// Prints `lines`. A reader that has seen enough, such as `head`, is no error.
pub(crate) fn print(lines: &[String]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match lines.iter().try_for_each(|line| writeln!(stdout, "{line}")) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints `text`, wrapped.
pub(crate) fn say(text: &str) -> Result<()> {
    print(&crate::screen::text::wrap(text, room().width))
}

pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    print(&[serde_json::to_string_pretty(value)?])
}

/// Asks a question whose default answer is no.
pub(crate) fn confirm(question: &str) -> Result<bool> {
    write!(io::stderr(), "{} [y/N] ", inert(question))?;
    let mut reply = String::new();
    io::stdin().read_line(&mut reply)?;
    Ok(["y", "yes"].contains(&&*reply.trim().to_lowercase()))
}

pub(crate) fn error(error: &anyhow::Error) {
    complain("error:", Color::Red, &format!("{error:#}"));
}

/// Tells the user something, and leaves standard output as it would be.
pub(crate) fn note(message: &str) {
    complain("note:", Color::Cyan, message);
}

/// The value, if there is one. An error becomes a warning, which is not repeated.
pub(crate) fn or_warn<T>(result: Result<T>) -> Option<T> {
    static LAST: Mutex<String> = Mutex::new(String::new());
    let warn = |error: &anyhow::Error| {
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let message = format!("{error:#}");
        if *last != message {
            complain("warning:", Color::Yellow, &message);
            *last = message;
        }
    };
    result.inspect_err(warn).ok()
}

fn complain(label: &str, colour: Color, message: &str) {
    let label = match io::stderr().is_terminal() {
        true => label.color(colour).bold(),
        false => label.normal(),
    };
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "{label} {}", inert(message.trim_end()));
}
