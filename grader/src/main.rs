//! The `kata` command: arguments, screens and wiring. It never knows how a verdict is reached.

mod asking;
mod cli;
mod commands;
mod console;
mod interview;
mod live;
mod screen;
mod study;
mod unnamed;
mod watch;

use std::process::ExitCode;

use clap::Parser;

/// How a command ended. Scripts depend on the codes.
#[derive(Clone, Copy)]
enum Exit {
    Success = 0,
    NotPassed = 1,
    CouldNotGrade = 2,
}

impl Exit {
    fn of(has_passed: bool) -> Self {
        if has_passed {
            Self::Success
        } else {
            Self::NotPassed
        }
    }
}

fn main() -> ExitCode {
    console::prepare();
    let exit = commands::run(cli::Cli::parse().command).unwrap_or_else(|error| {
        console::error(&error);
        Exit::CouldNotGrade
    });
    ExitCode::from(exit as u8)
}
