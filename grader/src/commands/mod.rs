//! The commands, a module for each group.

mod author;
mod check;
mod class;
mod drill;
mod interview;
mod list;
mod teach;
mod work;

use anyhow::Result;
use clap::CommandFactory;
use kata_grading::{interrupt, parser};

use crate::cli::{Cli, Command};
use crate::{Exit, console, watch};

pub(crate) fn run(command: Option<Command>) -> Result<Exit> {
    interrupt::clean_up_first()?;
    match command {
        None if console::is_interactive() => watch::run(None),
        None => check::show_current(),
        Some(Command::Init { dir, language }) => work::init(&dir, language),
        Some(Command::Watch(named)) => watch::run(named.kata),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Next) => work::next(),
        Some(Command::Drill(arguments)) => drill::run(&arguments),
        Some(Command::List { full, format }) => list::run(full, format),
        Some(Command::Show(reading)) => teach::show(&reading),
        Some(Command::Hint {
            target,
            level,
            language,
        }) => teach::hint(&target, level, language),
        Some(Command::Trace { kata, trace, file }) => teach::trace(kata, trace, file),
        Some(Command::Cost(target)) => teach::cost(&target),
        Some(Command::Review(target)) => teach::review(&target),
        Some(Command::Solution { reading, reveal }) => teach::solution(&reading, reveal),
        Some(Command::Reset(arguments)) => work::reset(&arguments),
        Some(Command::New {
            dir,
            from,
            type_name,
        }) => author::new(&dir, &from, type_name.as_deref()),
        Some(Command::Verify { dir }) => author::verify(&dir),
        Some(Command::Grade(arguments)) => class::grade(&arguments),
        Some(Command::Handout { dir, assignment }) => class::handout(&dir, &assignment),
        Some(Command::Gradescope(arguments)) => class::gradescope(arguments),
        Some(Command::Interview(command)) => interview::run(command),
        Some(Command::Autograde { root }) => class::autograde(&root),
        Some(Command::PrepareAutograder { source }) => class::prepare_autograder(&source),
        Some(Command::ParseAnswer) => parser::serve().map(|()| Exit::Success),
        Some(Command::Completions { shell }) => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kata", &mut script);
    console::print(&[String::from_utf8(script)?])?;
    Ok(Exit::Success)
}
