//! The commands under `kata interview`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use kata_catalog::Language;

use super::Format;

#[derive(Subcommand)]
pub(crate) enum InterviewCommand {
    /// Start the clock, or resume. On a terminal, this opens the candidate's screen
    Start {
        #[command(flatten)]
        folder: Folder,
        /// `junior`, `senior`, or the path of your own plan
        #[arg(long, default_value = "junior")]
        plan: String,
        /// Your own question bank
        #[arg(long, value_name = "FILE")]
        bank: Option<PathBuf>,
        /// The language of the answer [default: the plan's, or rust]
        #[arg(long, value_parser = super::language(), ignore_case = true)]
        language: Option<Language>,
    },
    /// Follow as the interviewer, from a second terminal
    Watch(Folder),
    /// Grade the current stage, and record the attempt
    Check {
        #[command(flatten)]
        folder: Folder,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Give a hint on the latest attempt, and record that
    Hint(Folder),
    /// Move on to the next stage, keeping your code
    Next(Folder),
    /// Add a note to the record
    Note {
        #[command(flatten)]
        folder: Folder,
        /// The note
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
    /// Stop the clock, print a summary, and write scorecard.html
    Finish(Folder),
    /// Print the scorecard
    Report {
        #[command(flatten)]
        folder: Folder,
        /// How to print it
        #[arg(long, value_enum, default_value_t)]
        format: ScorecardFormat,
    },
}

#[derive(Args)]
pub(crate) struct Folder {
    /// The interview's folder
    pub(crate) dir: PathBuf,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(crate) enum ScorecardFormat {
    #[default]
    Text,
    Json,
    #[value(alias = "md")]
    Markdown,
    Html,
}
