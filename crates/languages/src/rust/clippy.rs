//! Asking Clippy about an answer.

use anyhow::{Context, Result};
use kata_sandbox::{Child, Deadline, Scratch};

use super::diagnostics::{CompileError, Diagnostic};
use super::{ANSWER_FILE, Compiler};
use crate::limits;

const FLAGS: &[&str] = &[
    "--edition=2024",
    "--crate-type=lib",
    "--crate-name=answer",
    "--emit=metadata=-",
    "--error-format=json",
    "--cap-lints=warn",
    // The kata chooses which methods there are, and their names.
    "-Aclippy::len_without_is_empty",
    "-Aclippy::new_without_default",
    "-Aclippy::should_implement_trait",
    "-Aclippy::upper_case_acronyms",
];

/// What Clippy made of an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Lints {
    /// Its remarks, if it had any.
    Remarks(Vec<CompileError>),
    /// The toolchain has no Clippy.
    NotInstalled,
    /// The file does not compile as it stands, as one from LeetCode may not.
    Unreadable,
}

impl Compiler {
    /// Runs Clippy on `answer`.
    pub fn lint(&self, answer: &str) -> Result<Lints> {
        let scratch = Scratch::new()?;
        let Some(mut clippy) = self.kit.toolchain.clippy(scratch.path()) else {
            return Ok(Lints::NotInstalled);
        };
        scratch.write(ANSWER_FILE, answer)?;
        clippy.arg(ANSWER_FILE).args(FLAGS);
        clippy.args(self.kit.flags("kata_kit"));
        let child = Child::spawn(clippy, None, limits::COMPILER_OUTPUT);
        let child = child.context("cannot run Clippy")?;
        let (status, output) =
            child.finish(&Deadline::after(limits::COMPILE_TIME), &self.cancel)?;
        if !status.is_some_and(|status| status.success()) {
            return Ok(Lints::Unreadable);
        }
        let all = Diagnostic::parse_all(&output.text()).into_iter();
        let remarks = all.map(|diagnostic| diagnostic.to_error(ANSWER_FILE));
        let is_clippys = |remark: &CompileError| {
            (remark.code.as_deref()).is_some_and(|code| code.starts_with("clippy::"))
        };
        Ok(Lints::Remarks(remarks.filter(is_clippys).collect()))
    }
}
