//! Compiling one answer.
//!
//! The program has three files. The root holds `main`. The answer is a module, copied with no line
//! shifted. The adapter is a module inside the answer's, so it can reach private items.

use anyhow::{Result, bail};
use kata_sandbox::{Deadline, Scratch};
use kata_syntax::UnsafeCode;

use super::attempt::{Attempt, Goal, fault_of_the_machine};
use super::diagnostics::{CompileError, Diagnostic};
use super::{ANSWER_FILE, Compiler, Executable};
use crate::{Program, limits};

pub(super) const PROGRAM_NAME: &str = "answer";

const ADAPTER_FILE: &str = "kata-adapter.rs";
const ROOT_FILE: &str = "kata-main.rs";
const CONTROL_FILE: &str = "kata-control.rs";

/// A program with none of the answer in it. If this cannot be built, the machine is at fault.
const CONTROL: &str = "extern crate kata_kit; fn main() { kata_kit::harness::serve(|_| {}) }";

/// `macro_use` brings in the kit's printing macros, and the glob makes `crate::` paths work.
const ROOT: &str = r#"#[macro_use] extern crate kata_kit;
#[path = "kata-answer.rs"] mod kata_answer;
use kata_answer::*;
"#;

/// The adapter adds `drive` to this type, which works however deep and private its module is.
const MAIN: &str = "struct KataMain; fn main() { kata_kit::harness::serve(KataMain::drive) }";
const INSTANCES: &str = "extern crate kata_instances;";
const ADAPTER_MODULE: &str = "kata_adapter";
const DECLARE_ADAPTER: &str = r#"mod kata_adapter { include!("kata-adapter.rs"); }"#;

/// Why an answer did not become a program.
#[derive(Clone, Debug, PartialEq)]
pub enum Rejection {
    /// It uses `unsafe`, at this line if that is known.
    Unsafe(Option<usize>),
    /// It has these errors.
    Errors(Vec<CompileError>),
    /// It compiles alone, but not with the adapter. These errors are placed in the adapter.
    Mismatch(Vec<CompileError>),
    /// It cannot be linked, though a program without it can. This is what the linker said.
    Unlinkable(String),
    /// The compiler ran out of time or memory.
    Endless,
}

/// An answer, and how to compile it.
#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    /// Its text.
    pub(super) answer: &'a str,
    /// Code that defines `KataMain::drive`.
    pub(super) adapter: &'a str,
    /// Where in the text the adapter's module goes. `None` is the end.
    pub(super) adapter_at: Option<usize>,
    /// The edition of Rust, such as `2024`.
    pub(super) edition: &'a str,
    /// Whether `std` is the stand-in that counts.
    pub(super) stand_in_std: bool,
    /// Whether arithmetic that overflows wraps, where it would panic.
    pub(super) overflow_wraps: bool,
    /// Whether it is linked to the generic code that was compiled ahead.
    pub(super) has_instances: bool,
    /// Whether it may use `unsafe`.
    pub(super) may_be_unsafe: bool,
    /// When the time to compile runs out. Several attempts may share it.
    pub(super) deadline: &'a Deadline,
}

impl<'a> Unit<'a> {
    /// An answer in today's edition, with the real `std`.
    pub(super) fn new(answer: &'a str, adapter: &'a str, deadline: &'a Deadline) -> Self {
        Self {
            answer,
            adapter,
            adapter_at: None,
            edition: "2024",
            stand_in_std: false,
            overflow_wraps: false,
            has_instances: false,
            may_be_unsafe: false,
            deadline,
        }
    }

    pub(super) fn with_text(self, answer: &'a str) -> Self {
        Self { answer, ..self }
    }
}

/// What came of compiling a unit.
pub(super) enum Compiled {
    /// It is ready to run.
    Ready(Box<Program>),
    /// It has errors. [`Compiler::explain`] says whose they are.
    Failed(Errors),
    /// No other way of building it would help.
    Rejected(Rejection),
}

/// The errors from one build.
pub(super) struct Errors(Vec<Diagnostic>);

impl Errors {
    /// Whether each is placed in the answer, and shows nothing that has been added to it. An error
    /// of syntax, which has no code, may be about what follows the answer's last line.
    fn are_the_answers_own(&self, unit: Unit<'_>) -> bool {
        let is_own = |error: &Diagnostic| {
            let added = [ADAPTER_FILE, ADAPTER_MODULE, ROOT_FILE];
            error.has_a_code()
                && error.place_in(ANSWER_FILE).is_some()
                && !added.iter().any(|name| error.rendered.contains(name))
        };
        unit.adapter_at.is_none() && self.0.iter().all(is_own)
    }

    /// The lines of the answer that have names which are defined nowhere in the file.
    pub(super) fn unresolved_lines(&self) -> Vec<usize> {
        const CODES: [&str; 9] = [
            "E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0463", "E0531", "E0583",
        ];
        let is_unresolved = |error: &&Diagnostic| {
            CODES.iter().any(|code| error.has_code(code))
                || error.message.starts_with("cannot find")
        };
        let unresolved = self.0.iter().filter(is_unresolved);
        unresolved
            .filter_map(|error| Some(error.place_in(ANSWER_FILE)?.line))
            .collect()
    }
}

impl Compiler {
    /// Compiles an answer together with its adapter.
    ///
    /// An error means that the compiler could not do its job, through no fault of the answer.
    pub(super) fn compile(&self, unit: Unit<'_>) -> Result<Compiled> {
        let unsafe_code = match unit.may_be_unsafe {
            true => UnsafeCode::Absent,
            false => self.parser().find_unsafe(unit.answer)?,
        };
        match unsafe_code {
            UnsafeCode::Absent => {}
            UnsafeCode::AtLine(line) => {
                return Ok(Compiled::Rejected(Rejection::Unsafe(Some(line))));
            }
            UnsafeCode::Suspected => return Ok(Compiled::Rejected(Rejection::Unsafe(None))),
        }
        let whole = match unit.adapter_at.map(|at| unit.answer.split_at(at)) {
            Some((before, after)) => [before, DECLARE_ADAPTER, after].concat(),
            None => format!("{}\n{DECLARE_ADAPTER}\n", unit.answer),
        };
        let instances = if unit.has_instances { INSTANCES } else { "" };
        let scratch = prepare(&[ROOT, MAIN, instances].concat(), &whole, unit.adapter)?;
        Ok(match self.make_program(unit, &scratch)? {
            Attempt::Succeeded => Compiled::Ready(self.program(Executable(scratch.into())).into()),
            Attempt::Failed(errors) => Compiled::Failed(Errors(errors)),
            Attempt::Unplaced(errors) => {
                let complaints: Vec<_> = errors.iter().map(Diagnostic::without_command).collect();
                Compiled::Rejected(Rejection::Unlinkable(complaints.join("\n")))
            }
            Attempt::Rejected(rejection) => Compiled::Rejected(rejection),
        })
    }

    /// If the early linker has any trouble, rustc links the program in its own way, and says why.
    fn make_program(&self, unit: Unit<'_>, scratch: &Scratch) -> Result<Attempt> {
        if let Some(attempt) = self.attempt_with_an_early_linker(unit, scratch, ROOT_FILE)? {
            return Ok(attempt);
        }
        match self.attempt(unit, scratch, ROOT_FILE, Goal::Program)? {
            Attempt::Unplaced(errors) => self.retry_after_control(unit, scratch, errors),
            attempt => Ok(attempt),
        }
    }

    /// Unless the `errors` are plainly its own, the answer is compiled again, alone and untouched,
    /// for errors with no trace of the adapter.
    pub(super) fn explain(&self, unit: Unit<'_>, errors: Errors) -> Result<Rejection> {
        if errors.are_the_answers_own(unit) {
            return Ok(Rejection::Errors(placed_in(ANSWER_FILE, &errors.0)));
        }
        let scratch = prepare(ROOT, unit.answer, unit.adapter)?;
        Ok(
            match self.attempt(unit, &scratch, ROOT_FILE, Goal::Errors)? {
                Attempt::Failed(own) => Rejection::Errors(placed_in(ANSWER_FILE, &own)),
                Attempt::Unplaced(errors) => return Err(fault_of_the_machine(&errors)),
                Attempt::Rejected(rejection) => rejection,
                Attempt::Succeeded => blame_adapter(&errors.0),
            },
        )
    }

    /// The program with none of the answer in it.
    pub(super) fn control(&self) -> Result<Program> {
        let (scratch, deadline) = (Scratch::new()?, Deadline::after(limits::COMPILE_TIME));
        scratch.write(CONTROL_FILE, CONTROL)?;
        match self.attempt(
            Unit::new("", "", &deadline),
            &scratch,
            CONTROL_FILE,
            Goal::Program,
        )? {
            Attempt::Succeeded => Ok(self.program(Executable(scratch.into()))),
            _ => bail!("rustc cannot build an empty program"),
        }
    }

    /// Errors that point at no code are the answer's only if a program without it builds in the same
    /// folder, and they then come back.
    fn retry_after_control(
        &self,
        unit: Unit<'_>,
        scratch: &Scratch,
        errors: Vec<Diagnostic>,
    ) -> Result<Attempt> {
        let unit = Unit {
            deadline: &Deadline::after(limits::COMPILE_TIME),
            ..unit
        };
        scratch.write(CONTROL_FILE, CONTROL)?;
        match self.attempt(unit, scratch, CONTROL_FILE, Goal::Program)? {
            Attempt::Succeeded => self.attempt(unit, scratch, ROOT_FILE, Goal::Program),
            _ => Err(fault_of_the_machine(&errors)),
        }
    }
}

fn prepare(root: &str, answer: &str, adapter: &str) -> Result<Scratch> {
    let scratch = Scratch::new()?;
    scratch.write(ROOT_FILE, root)?;
    scratch.write(ANSWER_FILE, answer)?;
    scratch.write(ADAPTER_FILE, adapter)?;
    Ok(scratch)
}

fn placed_in(file: &str, errors: &[Diagnostic]) -> Vec<CompileError> {
    errors.iter().map(|error| error.to_error(file)).collect()
}

/// Sorts out errors that appear only once the answer is put to use.
fn blame_adapter(errors: &[Diagnostic]) -> Rejection {
    let mut in_adapter = placed_in(ADAPTER_FILE, errors);
    in_adapter.retain(|error| error.place.is_some());
    if in_adapter.is_empty()
        && errors
            .iter()
            .all(|error| error.place_in(ROOT_FILE).is_none())
    {
        // Some errors wait until generic code is instantiated.
        Rejection::Errors(placed_in(ANSWER_FILE, errors))
    } else {
        Rejection::Mismatch(in_adapter)
    }
}
