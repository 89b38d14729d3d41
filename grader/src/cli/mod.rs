//! The commands and their arguments. The doc comments are the `--help` text.

mod class;
mod interview;

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use kata_catalog::{Kata, Language};

pub(crate) use self::class::{AssignmentFile, Grade, Gradescope};
pub(crate) use self::interview::{InterviewCommand, ScorecardFormat};

const EXAMPLES: &str = "\
Examples:
  kata init practice                      Make a workspace
  kata init practice --language python    The same in Python, or in java
  kata                                    Inside it: grade the current kata on every save
  kata drill                              Write what is due from memory, against the clock
  kata check peek --file answer.rs        Grade one file, anywhere
  kata trace peek \"enqueue 1 2, peek\"     Watch your own stacks, move by move
  kata new my-kata --from solution.rs     Make a kata of your own
  kata grade class.zip --out graded       Grade a class
  kata interview start mock               Rehearse, against the clock
  kata completions bash                   Print a completion script";

/// Learn, grade and rehearse a queue from two stacks.
///
/// With no command, kata watches the current kata. Without a terminal it shows it once.
#[derive(Parser)]
#[command(name = "kata", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make a workspace, or bring one up to date
    ///
    /// Adds what is missing and refreshes untouched skeletons. It never overwrites an edit.
    Init {
        /// The folder
        dir: PathBuf,
        /// The language of your answers [default: the workspace's, or rust for a new one]
        #[arg(long, value_parser = language(), ignore_case = true)]
        language: Option<Language>,
    },
    /// Grade a kata on every save
    Watch(Named),
    /// Grade an answer
    ///
    /// Exits with 0 for a pass, 1 for any other verdict, and 2 if it could not grade.
    Check(Check),
    /// Move on from a kata that passes, carrying your code into the next
    Next,
    /// Write a kata that is due from a blank file, against the clock
    ///
    /// A quick, clean pass comes back in three days, and each one in a row doubles the wait.
    /// Anything else comes back the next day. Your saved answer is never touched.
    Drill(DrillArguments),
    /// List the katas, with your progress
    List {
        /// Give every kata a line, even if they do not fit on one screen
        #[arg(long)]
        full: bool,
        /// How to print the list
        #[arg(long, value_enum, default_value_t)]
        format: Format,
    },
    /// Show a kata's task
    Show(Reading),
    /// Give the next hint on what your answer does now
    Hint {
        #[command(flatten)]
        target: Target,
        /// Give this many hints, whatever has been given before
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        level: Option<u8>,
        /// The language of the hints [default: that of --file, or the workspace's, or rust]
        #[arg(long, value_parser = language(), ignore_case = true)]
        language: Option<Language>,
    },
    /// Draw your answer's containers, move by move
    Trace {
        /// The kata, or its folder [default: the current one]
        kata: Option<String>,
        /// Such as "enqueue 1 2 3, dequeue x2, peek" [default: the trace that breaks your answer]
        #[arg(allow_negative_numbers = true)]
        trace: Vec<String>,
        /// Draw this file. No workspace is needed
        #[arg(long, value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// Show where your answer's moves go
    Cost(Target),
    /// Show an answer that passes beside the solution, with remarks on its style
    Review(Target),
    /// Show the reference solution
    Solution {
        #[command(flatten)]
        reading: Reading,
        /// Show it before you have passed. Your progress records this
        #[arg(long)]
        reveal: bool,
    },
    /// Go back to a kata's skeleton. Your answer is kept
    Reset(Reset),
    /// Make a kata of your own, from a solution
    ///
    /// The kata's methods are the type's `pub` ones. Their arguments are integers or `bool`s, and
    /// their replies are nothing, one of those, or an `Option` of one. No file is overwritten.
    New {
        /// The kata's folder
        dir: PathBuf,
        /// A Rust file with a right answer
        #[arg(long, value_name = "SOLUTION.rs")]
        from: PathBuf,
        /// The type that the kata is about [default: the one that the others serve]
        #[arg(long = "type", value_name = "NAME")]
        type_name: Option<String>,
    },
    /// Check a kata's folder, and show what it will enforce
    ///
    /// Exits with 0 if the kata is fit to set, 1 if it is not, and 2 if it could not be loaded.
    Verify {
        /// The kata's folder
        dir: PathBuf,
    },
    /// Grade a class
    ///
    /// Exits with 0 if every student was graded, and 2 if any could not be, or if the gradebook
    /// could not be filled in. Run again, it grades only what has changed.
    Grade(Grade),
    /// Write the students' workspace for an assignment
    Handout {
        /// A new folder
        dir: PathBuf,
        #[command(flatten)]
        assignment: AssignmentFile,
    },
    /// Write a Gradescope autograder
    Gradescope(Gradescope),
    /// Run a mock interview, alone or with a partner
    #[command(subcommand)]
    Interview(InterviewCommand),
    /// What the Gradescope autograder runs
    #[command(hide = true)]
    Autograde { root: PathBuf },
    /// What the Gradescope autograder's setup runs
    #[command(hide = true)]
    PrepareAutograder { source: PathBuf },
    /// What the grader runs to parse an answer
    #[command(name = kata_grading::parser::COMMAND, hide = true)]
    ParseAnswer,
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct Named {
    /// The kata, or its folder [default: the current one]
    #[arg(value_parser = KataName, hide_possible_values = true)]
    pub(crate) kata: Option<&'static Kata>,
}

#[derive(Args)]
pub(crate) struct DrillArguments {
    /// The kata, or its folder [default: the drill under way, or else the kata that is due]
    #[arg(value_parser = KataName, hide_possible_values = true)]
    pub(crate) kata: Option<&'static Kata>,
    /// Grade the drill under way, with no screen. Exits as `kata check` does
    #[arg(long, conflicts_with_all = ["kata", "hint"])]
    pub(crate) check: bool,
    /// Give the next hint on it
    #[arg(long, conflicts_with = "kata")]
    pub(crate) hint: bool,
}

#[derive(Args)]
pub(crate) struct Reset {
    #[command(flatten)]
    pub(crate) named: Named,
    /// Go back to the code that `kata next` carried into it
    #[arg(long, conflicts_with_all = ["all", "undo"])]
    pub(crate) carried: bool,
    /// Reset every kata
    #[arg(long, conflicts_with = "kata")]
    pub(crate) all: bool,
    /// Do not ask first
    #[arg(long, short)]
    pub(crate) yes: bool,
    /// Bring back the answer that was kept last. With --all, undo the last reset of them all
    #[arg(long)]
    pub(crate) undo: bool,
}

#[derive(Args)]
pub(crate) struct Reading {
    #[command(flatten)]
    pub(crate) named: Named,
    /// The language to show it in [default: the workspace's, or rust]
    #[arg(long, value_parser = language(), ignore_case = true)]
    pub(crate) language: Option<Language>,
}

#[derive(Args, Default)]
pub(crate) struct Target {
    /// The kata, or its folder [default: the current one, or the one that --file is named after or
    /// answers]
    #[arg(value_parser = KataName, hide_possible_values = true)]
    pub(crate) kata: Option<&'static Kata>,
    /// Use this file. No workspace is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) target: Target,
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

/// Reads a language's name. Its files' extension will do too.
fn language() -> impl TypedValueParser<Value = Language> {
    let value = |language: Language| PossibleValue::new(language.id()).alias(language.extension());
    PossibleValuesParser::new(Language::ALL.map(value))
        .try_map(|name| Language::called(&name).ok_or("there is no such language"))
}

/// Looks a kata up, and tells the completion scripts which there are.
#[derive(Clone)]
struct KataName;

impl TypedValueParser for KataName {
    type Value = &'static Kata;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let look_up =
            |name: String| crate::study::open(&name).map_err(|error| format!("{error:#}"));
        let parser = StringValueParser::new().try_map(look_up);
        parser.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = kata_catalog::all().iter().map(|kata| kata.name.into());
        Some(Box::new(names))
    }
}
