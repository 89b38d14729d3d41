//! The commands under `kata interview`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand, ValueEnum};
use kata_catalog::Language;
use kata_grading::Complexity;

use super::Format;

#[derive(Subcommand)]
pub(crate) enum InterviewCommand {
    /// Start the clock, or resume. On a terminal, this opens the candidate's screen
    Start {
        #[command(flatten)]
        folder: Folder,
        /// `junior`, `senior`, `onsite`, or the path of your own plan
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
    /// In an onsite, list the clarifying questions, or ask one
    Clarify {
        #[command(flatten)]
        folder: Folder,
        /// The number of the question to ask
        #[arg(value_parser = clap::value_parser!(u8).range(1..))]
        number: Option<u8>,
    },
    /// Run a trace of your own. It shows your replies, and no verdict
    Trace {
        #[command(flatten)]
        folder: Folder,
        /// Such as "enqueue 1 2, dequeue"
        #[arg(required = true, allow_negative_numbers = true)]
        trace: Vec<String>,
    },
    /// Grade the current stage, and record the attempt
    #[command(visible_alias = "submit")]
    Check {
        #[command(flatten)]
        folder: Folder,
        /// The mean cost of your costliest method. Without it, an onsite shows no measurement
        #[arg(long, value_parser = bound(), ignore_case = true)]
        bound: Option<Complexity>,
        /// How to print the result
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Give a hint on the latest attempt, and record that
    Hint(Folder),
    /// Move on to the next stage, keeping your code
    Next(Folder),
    /// Add the stubs of any methods that the answer lacks
    Stubs(Folder),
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

/// Reads a bound. Each has a name that a shell needs no quotes for.
fn bound() -> impl TypedValueParser<Value = Complexity> {
    const NAMES: [[&str; 2]; 5] = [
        ["1", "O(1)"],
        ["log", "O(log n)"],
        ["sqrt", "O(sqrt n)"],
        ["n", "O(n)"],
        ["worse", "O(n^2)"],
    ];
    let values = NAMES.map(|[short, long]| PossibleValue::new(short).alias(long));
    PossibleValuesParser::new(values).try_map(|typed| {
        let is_typed =
            |names: &[&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(&typed));
        let index = NAMES.iter().position(is_typed);
        index
            .map(|index| Complexity::ALL[index])
            .ok_or("there is no such bound")
    })
}
