//! Parsing an answer in a process of its own, so that no text can crash or stall the grader.

mod request;

use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_sandbox::{Cancel, Child, Deadline, os};
use kata_syntax::{Outline, Tidied, UnsafeCode, Unsupported};
use serde::de::DeserializeOwned;

use self::request::{GREETING, Request};
use crate::limits;

pub use self::request::serve;

/// The argument on which this program must call [`serve`].
pub const COMMAND: &str = "parse-answer";

/// Time to parse an answer, each time that is needed.
const PARSE_TIME: Duration = Duration::from_secs(10);

/// Does the work of [`kata_syntax`] in a supervised copy of this program.
///
/// A text that is too much for that process comes back as it was, for the compiler to judge. An
/// error means that the process could not be run.
#[derive(Default)]
pub struct Parser {
    pub(super) cancel: Cancel,
}

impl Parser {
    /// As [`kata_syntax::tidy`].
    pub fn tidy(&self, answer: &str, type_name: &str) -> Result<Tidied> {
        let tidied = self.ask(&Request::Tidy {
            answer: answer.to_owned(),
            type_name: type_name.to_owned(),
        })?;
        Ok(tidied.unwrap_or_else(|| Tidied {
            text: answer.to_owned(),
            adapter_at: None,
            chosen_line: None,
        }))
    }

    /// As [`kata_syntax::prune`].
    pub fn prune(&self, answer: &str, roots: &[&str]) -> Result<String> {
        let pruned = self.ask(&Request::Prune {
            answer: answer.to_owned(),
            roots: roots.iter().map(|&root| root.to_owned()).collect(),
        })?;
        Ok(pruned.unwrap_or_else(|| answer.to_owned()))
    }

    /// As [`kata_syntax::detach`].
    pub(super) fn detach(&self, answer: &str, lines: Vec<usize>) -> Result<String> {
        let detached = self.ask(&Request::Detach {
            answer: answer.to_owned(),
            lines,
        })?;
        Ok(detached.unwrap_or_else(|| answer.to_owned()))
    }

    /// As [`kata_syntax::carry`].
    pub fn carry(&self, answer: &str, old_skeleton: &str, new_skeleton: &str) -> Result<String> {
        let carried = self.ask(&Request::Carry {
            answer: answer.to_owned(),
            old_skeleton: old_skeleton.to_owned(),
            new_skeleton: new_skeleton.to_owned(),
        })?;
        Ok(carried.unwrap_or_else(|| answer.to_owned()))
    }

    /// As [`kata_syntax::extend`].
    pub fn extend(&self, answer: &str, skeleton: &str) -> Result<String> {
        let extended = self.ask(&Request::Extend {
            answer: answer.to_owned(),
            skeleton: skeleton.to_owned(),
        })?;
        Ok(extended.unwrap_or_else(|| answer.to_owned()))
    }

    /// As [`kata_syntax::find_unsafe`]. An answer without the word starts no process.
    pub(super) fn find_unsafe(&self, answer: &str) -> Result<UnsafeCode> {
        if !kata_syntax::mentions_unsafe(answer) {
            return Ok(UnsafeCode::Absent);
        }
        let found = self.ask(&Request::FindUnsafe {
            answer: answer.to_owned(),
        })?;
        Ok(found.unwrap_or(UnsafeCode::Suspected))
    }

    /// As [`kata_syntax::outline`].
    pub fn outline(
        &self,
        solution: &str,
        wanted: Option<&str>,
    ) -> Result<Result<Outline, Vec<Unsupported>>> {
        let outline = self.ask(&Request::Outline {
            solution: solution.to_owned(),
            wanted: wanted.map(String::from),
        })?;
        Ok(outline.unwrap_or_else(|| {
            let problem = "the code is nested too deeply to be read".to_owned();
            Err(vec![Unsupported { line: 1, problem }])
        }))
    }

    /// `None` if the process died or stalled on the text.
    fn ask<Reply: DeserializeOwned>(&self, request: &Request) -> Result<Option<Reply>> {
        let reply = self.run(request).context("cannot run the parser")?;
        Ok(serde_json::from_str(&reply).ok())
    }

    /// What the process wrote after its greeting.
    fn run(&self, request: &Request) -> Result<String> {
        // Unlike pipes, nameless files never fill up and leave each side waiting for the other.
        let (mut input, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(&serde_json::to_vec(request)?)?;
        input.rewind()?;

        let mut command = Command::new(os::own_program()?);
        command
            .arg(COMMAND)
            .stdin(input)
            .stdout(output.try_clone()?);
        let child = Child::spawn(command, None, limits::ANSWER_OUTPUT)?;
        let (_, complaint) = child.finish(&Deadline::after(PARSE_TIME), &self.cancel)?;

        output.rewind()?;
        match io::read_to_string(output)?.strip_prefix(GREETING) {
            Some(reply) => Ok(reply.to_owned()),
            None => bail!("it did not start. {}", complaint.text().trim()),
        }
    }
}
