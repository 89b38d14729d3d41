//! The one place that prints.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use colored::Colorize;
use serde::Serialize;

use crate::screen::text::inert;

/// Prints `lines`. A reader that has seen enough, such as `head`, is no error.
pub(crate) fn print(lines: &[String]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match lines.iter().try_for_each(|line| writeln!(stdout, "{line}")) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    print(&[serde_json::to_string_pretty(value)?])
}

pub(crate) fn error(error: &anyhow::Error) {
    let label = if io::IsTerminal::is_terminal(&io::stderr()) {
        "error:".red().bold()
    } else {
        "error:".normal()
    };
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "{label} {}", inert(&format!("{error:#}")));
}
