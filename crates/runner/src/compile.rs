//! Compiling one answer.
//!
//! The program has three files. The root holds `main`. The answer is a module, copied with no line
//! shifted. The adapter is a module inside the answer's, so it can reach private items.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail};

use crate::child::Child;
use crate::diagnostics::Diagnostic;
use crate::{Program, Runner, cache, limits, unsafe_code};

/// What the answer's file is called in the compiler's messages and in panics.
pub const ANSWER_FILE: &str = "kata-answer.rs";
const ADAPTER_FILE: &str = "kata-adapter.rs";
const ROOT_FILE: &str = "kata-main.rs";

/// `macro_use` brings in the kit's printing macros, and the glob makes `crate::` paths work.
const ROOT: &str = r#"#[macro_use] extern crate kata_kit;
#[path = "kata-answer.rs"] mod kata_answer;
use kata_answer::*;
"#;
const MAIN: &str = "fn main() { kata_kit::harness::serve(kata_answer::kata_adapter::drive) }";
const DECLARE_ADAPTER: &str = r#"#[path = "kata-adapter.rs"] pub(crate) mod kata_adapter;"#;

const BUILD: &[&str] = &[
    "--crate-type=bin",
    "-Cprefer-dynamic",
    "-Ccodegen-units=1",
    "-Coverflow-checks=on",
    "-Cdebug-assertions=on",
    "--force-warn=unsafe_code",
];
const CHECK_ONLY: &[&str] = &["--crate-type=lib", "--emit=metadata"];

/// Why an answer did not become a program.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    /// It uses `unsafe`, at this line if that is known.
    Unsafe(Option<usize>),
    /// It has these errors, as rustc renders them.
    Errors(Vec<String>),
    /// It compiles alone, but not with the adapter. These are the adapter's lines that failed, each
    /// with the first line of rustc's complaint.
    Mismatch(Vec<(usize, String)>),
    /// The compiler ran out of time or memory.
    Endless,
}

/// What came of one compiler run.
enum Attempt {
    Succeeded,
    Failed(Vec<Diagnostic>),
    Rejected(Rejection),
}

impl Runner {
    /// Compiles `answer` together with `adapter`, which must define `drive`.
    ///
    /// The outer error means that the compiler could not do its job, through no fault of the answer.
    pub fn compile(&self, answer: &str, adapter: &str) -> Result<Result<Program, Rejection>> {
        if let Some(line) = unsafe_code::find(answer) {
            return Ok(Err(Rejection::Unsafe(Some(line))));
        }
        let scratch = cache::scratch()?;
        let deadline = Instant::now() + limits::COMPILE_TIME;
        let attempt = |root: &str, answer: &str, flags| {
            let files = [
                (ROOT_FILE, root),
                (ANSWER_FILE, answer),
                (ADAPTER_FILE, adapter),
            ];
            for (name, text) in files {
                fs::write(scratch.path().join(name), text)
                    .context("cannot write a scratch file")?;
            }
            self.attempt(self.command(scratch.path(), flags), deadline)
        };

        let whole = format!("{answer}\n{DECLARE_ADAPTER}\n");
        let errors = match attempt(&[ROOT, MAIN].concat(), &whole, BUILD)? {
            Attempt::Succeeded => return Ok(Ok(Program::new(self.clone(), scratch))),
            Attempt::Rejected(rejection) => return Ok(Err(rejection)),
            Attempt::Failed(errors) => errors,
        };
        // Compiled alone and untouched, the answer gives errors with no trace of the adapter.
        Ok(Err(match attempt(ROOT, answer, CHECK_ONLY)? {
            Attempt::Failed(own) => Rejection::Errors(rendered(own)),
            Attempt::Rejected(rejection) => rejection,
            Attempt::Succeeded => blame_adapter(errors),
        }))
    }

    fn command(&self, scratch: &Path, flags: &[&str]) -> Command {
        let mut kit = OsString::from("--extern=kata_kit=");
        kit.push(&self.kit.library);
        let mut rustc = self.kit.toolchain.rustc(scratch);
        rustc.args([ROOT_FILE, "--crate-name=answer", "--edition=2024"]);
        rustc.arg("--error-format=json").arg(kit).args(flags);
        rustc
    }

    fn attempt(&self, rustc: Command, deadline: Instant) -> Result<Attempt> {
        let rustc = Child::spawn(rustc, limits::COMPILER_OUTPUT).context("cannot run rustc")?;
        let (status, output) = rustc.finish(deadline, &self.cancel)?;
        if self.cancel.is_set() {
            bail!("the check was cancelled");
        }
        let Some(status) = status else {
            return Ok(Attempt::Rejected(Rejection::Endless));
        };
        let mut diagnostics = Diagnostic::parse_all(&output.text());
        if let Some(found) = diagnostics.iter().find(|it| it.has_code("unsafe_code")) {
            return Ok(Attempt::Rejected(Rejection::Unsafe(
                found.line_in(ANSWER_FILE),
            )));
        }
        diagnostics.retain(Diagnostic::is_error);

        if status.success() {
            Ok(Attempt::Succeeded)
        } else if diagnostics.iter().any(Diagnostic::is_about_code) {
            Ok(Attempt::Failed(diagnostics))
        } else if (EXHAUSTED.iter())
            .any(|it| output.mentions(it) || status.to_string().contains(it))
        {
            Ok(Attempt::Rejected(Rejection::Endless))
        } else if diagnostics.is_empty() {
            bail!("rustc failed ({status}):\n{}", output.text().trim())
        } else {
            bail!("rustc failed:\n{}", rendered(diagnostics).concat().trim())
        }
    }
}

/// What rustc says when code is too large, or nested too deeply, for it.
const EXHAUSTED: &[&str] = &[
    "memory allocation of",
    "out of memory",
    "overflowed its stack",
    "RUST_MIN_STACK",
    "File size limit exceeded",
    "SIGXFSZ",
];

fn rendered(errors: Vec<Diagnostic>) -> Vec<String> {
    errors.into_iter().map(|error| error.rendered).collect()
}

/// Sorts out errors that appear only once the answer is put to use.
fn blame_adapter(errors: Vec<Diagnostic>) -> Rejection {
    let in_adapter =
        |error: &Diagnostic| Some((error.line_in(ADAPTER_FILE)?, error.message.clone()));
    let lines: Vec<_> = errors.iter().filter_map(in_adapter).collect();
    if lines.is_empty() && errors.iter().all(|it| it.line_in(ROOT_FILE).is_none()) {
        // Some errors wait until generic code is instantiated.
        Rejection::Errors(rendered(errors))
    } else {
        Rejection::Mismatch(lines)
    }
}
