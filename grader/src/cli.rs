//! The commands and their arguments. The doc comments are the `--help` text.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

/// Learn, grade and rehearse a queue from two stacks.
#[derive(Parser)]
#[command(name = "kata", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Grade an answer
    ///
    /// Exits with 0 for a pass, 1 for any other verdict, and 2 if it could not grade.
    Check(Check),
    /// List the katas
    List {
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
}

#[derive(Args)]
pub(crate) struct Check {
    /// The kata [default: the current one, or the one that --file is named after]
    pub(crate) kata: Option<String>,
    /// Grade this file. No workspace is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
    /// Grade every kata in the workspace
    #[arg(long, conflicts_with_all = ["kata", "file"])]
    pub(crate) all: bool,
    /// Grade the reference solutions
    #[arg(long, conflicts_with = "file")]
    pub(crate) solutions: bool,
    /// Show all the evidence, even if it does not fit on one screen
    #[arg(long)]
    pub(crate) full: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}
