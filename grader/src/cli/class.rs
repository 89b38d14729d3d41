//! The arguments of the instructor's commands.

use std::path::PathBuf;

use clap::Args;
use kata_catalog::Language;

#[derive(Args)]
pub(crate) struct AssignmentFile {
    /// The assignment [default: the five core katas, for 20 points each]
    #[arg(long = "assignment", value_name = "FILE")]
    pub(crate) path: Option<PathBuf>,
    /// The language of the answers [default: the assignment's, or rust]
    #[arg(long, value_parser = super::language(), ignore_case = true)]
    pub(crate) language: Option<Language>,
}

#[derive(Args)]
pub(crate) struct Grade {
    /// A Canvas, Moodle or Blackboard download, or one folder or archive for each student. A later
    /// download replaces an earlier one, for each student and kata
    #[arg(required = true)]
    pub(crate) downloads: Vec<PathBuf>,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    pub(crate) out: PathBuf,
    #[command(flatten)]
    pub(crate) assignment: AssignmentFile,
    /// Your Canvas export or Moodle worksheet, of which a copy is filled in
    #[arg(long, value_name = "CSV")]
    pub(crate) gradebook: Option<PathBuf>,
    /// Its column for the grades [default: the one with the assignment's title]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub(crate) column: Option<String>,
    /// Replace the grades in it that a person gave
    #[arg(long)]
    pub(crate) overwrite: bool,
    /// Your overrides, excusals, waivers, files to grade and group partners [default: those of the
    /// last run]
    #[arg(long, value_name = "CSV")]
    pub(crate) adjustments: Option<PathBuf>,
    /// How many answers to grade at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(crate) jobs: Option<u8>,
    /// Run students' code with your own rights
    #[arg(long)]
    pub(crate) unconfined: bool,
}

#[derive(Args)]
pub(crate) struct Gradescope {
    /// The zip to write
    pub(crate) zip: PathBuf,
    #[command(flatten)]
    pub(crate) assignment: AssignmentFile,
    /// Pack this checkout of Kata into the zip, to be built there
    #[arg(long, value_name = "DIR", default_value = ".", group = "origin")]
    pub(crate) checkout: PathBuf,
    /// Build Kata from this repository
    #[arg(long, value_name = "URL", group = "origin", requires = "rev")]
    pub(crate) git: Option<String>,
    /// At this revision
    #[arg(long, requires = "git")]
    pub(crate) rev: Option<String>,
    /// Pack this built kata into the zip
    #[arg(long, value_name = "FILE", group = "origin")]
    pub(crate) binary: Option<PathBuf>,
}
