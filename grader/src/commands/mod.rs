//! One module for each command.

mod check;
mod list;

use anyhow::Result;

use crate::Exit;
use crate::cli::Command;

pub(crate) fn run(command: Option<Command>) -> Result<Exit> {
    match command {
        None => check::show_current(),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::List { format }) => list::run(format),
    }
}
