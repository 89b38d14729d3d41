//! Compiling one answer.
//!
//! The program has three files. The root holds `main`. The answer is a module, copied with no line
//! shifted. The adapter is a module inside the answer's, so it can reach private items.

use anyhow::{Context, Result, anyhow, bail};
use kata_sandbox::{Child, Deadline, Role, Scratch};
use kata_syntax::UnsafeCode;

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

/// A shared `std` links faster, but only on Linux does it take the program's allocator, which is
/// what caps the heap.
const STD_LINKAGE: &str = if cfg!(target_os = "linux") {
    "-Cprefer-dynamic=yes"
} else {
    "-Cprefer-dynamic=no"
};

const BUILD: &[&str] = &[
    "--crate-type=bin",
    STD_LINKAGE,
    "-Ccodegen-units=1",
    "-Coverflow-checks=on",
    // The answer's own assertions are on. Those that guard `std`'s unsafe insides are off, as they
    // would be a quarter of its time.
    "-Cdebug-assertions=off",
    "--cfg=debug_assertions",
    "-Aexplicit_builtin_cfgs_in_flags",
    "--force-warn=unsafe_code",
    "--json=artifacts",
];

/// How rustc's notice ends once the program is linked. It then takes a tenth as long again to exit.
const LINKED: &str = "\"emit\":\"link\"}\n";

/// Makes each basic block tell the harness that it has run. These are LLVM's flags, and a toolchain
/// may refuse them.
pub(super) const COUNT_STEPS: &[&str] = &[
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
];

/// Sends bulk copies through the harness. Only Linux's linkers can.
const COUNT_BYTES: &str = "-Clink-arg=-Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset,--wrap=memcmp";

/// Nothing reads a program's symbols, and the link is quicker without them.
const STRIP: &str = "-Clink-arg=-Wl,--strip-all,--build-id=none";

/// The metadata goes to standard output, and so nowhere. To make a file of it, rustc would rename
/// it from one folder to another, which Landlock always denies before Linux 5.19.
const CHECK_ONLY: &[&str] = &["--crate-type=lib", "--emit=metadata=-"];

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

/// What came of one compiler run.
enum Attempt {
    Succeeded,
    Failed(Vec<Diagnostic>),
    /// It failed with errors that point at no code, as a linker's do.
    Unplaced(Vec<Diagnostic>),
    Rejected(Rejection),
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
        let attempt = match self.attempt(unit, &scratch, ROOT_FILE, BUILD)? {
            Attempt::Unplaced(errors) => self.retry_after_control(unit, &scratch, errors)?,
            attempt => attempt,
        };
        Ok(match attempt {
            Attempt::Succeeded => Compiled::Ready(self.program(Executable(scratch.into())).into()),
            Attempt::Failed(errors) => Compiled::Failed(Errors(errors)),
            Attempt::Unplaced(errors) => {
                let complaints: Vec<_> = errors.iter().map(Diagnostic::without_command).collect();
                Compiled::Rejected(Rejection::Unlinkable(complaints.join("\n")))
            }
            Attempt::Rejected(rejection) => Compiled::Rejected(rejection),
        })
    }

    /// Unless the `errors` are plainly its own, the answer is compiled again, alone and untouched,
    /// for errors with no trace of the adapter.
    pub(super) fn explain(&self, unit: Unit<'_>, errors: Errors) -> Result<Rejection> {
        if errors.are_the_answers_own(unit) {
            return Ok(Rejection::Errors(placed_in(ANSWER_FILE, &errors.0)));
        }
        let scratch = prepare(ROOT, unit.answer, unit.adapter)?;
        Ok(match self.attempt(unit, &scratch, ROOT_FILE, CHECK_ONLY)? {
            Attempt::Failed(own) => Rejection::Errors(placed_in(ANSWER_FILE, &own)),
            Attempt::Unplaced(errors) => return Err(fault_of_the_machine(&errors)),
            Attempt::Rejected(rejection) => rejection,
            Attempt::Succeeded => blame_adapter(&errors.0),
        })
    }

    /// The program with none of the answer in it.
    pub(super) fn control(&self) -> Result<Program> {
        let (scratch, deadline) = (Scratch::new()?, Deadline::after(limits::COMPILE_TIME));
        scratch.write(CONTROL_FILE, CONTROL)?;
        match self.attempt(Unit::new("", "", &deadline), &scratch, CONTROL_FILE, BUILD)? {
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
        match self.attempt(unit, scratch, CONTROL_FILE, BUILD)? {
            Attempt::Succeeded => self.attempt(unit, scratch, ROOT_FILE, BUILD),
            _ => Err(fault_of_the_machine(&errors)),
        }
    }

    fn attempt(
        &self,
        unit: Unit<'_>,
        scratch: &Scratch,
        root: &str,
        flags: &[&str],
    ) -> Result<Attempt> {
        let mut rustc = self.kit.toolchain.rustc(scratch.path());
        rustc.args([root, "--crate-name", PROGRAM_NAME, "--error-format=json"]);
        rustc.args(["--edition", unit.edition]).args(flags);
        rustc.args(self.kit.flags("kata_kit"));
        if cfg!(target_os = "linux") {
            rustc.args([COUNT_BYTES, STRIP]);
        }
        if self.counts_steps() {
            rustc.args(COUNT_STEPS);
        }
        if let Some(linker) = &self.linker {
            rustc.env("PATH", &linker.path);
        }
        if unit.overflow_wraps {
            rustc.arg("-Coverflow-checks=off");
        }
        if unit.has_instances {
            rustc.args(self.instances()?.flags("kata_instances"));
        }
        if unit.stand_in_std {
            rustc.args(self.stand_in_std()?.flags("std"));
        }
        let rights = Some(self.rights(Role::Compiler, scratch.path()));
        let rustc = Child::spawn_until(rustc, rights, limits::COMPILER_OUTPUT, Some(LINKED))
            .context("cannot run rustc")?;
        let (status, output) = rustc.finish(unit.deadline, &self.cancel)?;
        let Some(status) = status else {
            return Ok(Attempt::Rejected(Rejection::Endless));
        };
        let mut diagnostics = Diagnostic::parse_all(&output.text());
        if let Some(found) = diagnostics
            .iter()
            .find(|diagnostic| diagnostic.has_code("unsafe_code") && !unit.may_be_unsafe)
        {
            return Ok(Attempt::Rejected(Rejection::Unsafe(
                found.place_in(ANSWER_FILE).map(|place| place.line),
            )));
        }
        diagnostics.retain(Diagnostic::is_error);

        if diagnostics.iter().any(Diagnostic::is_about_code) {
            Ok(Attempt::Failed(diagnostics))
        } else if output.is_cut() {
            // Each diagnostic quotes whole lines, so long lines can push the one that matters out.
            Ok(Attempt::Rejected(Rejection::Endless))
        } else if status.success() {
            Ok(Attempt::Succeeded)
        } else if (EXHAUSTED.iter())
            .any(|words| output.mentions(words) || status.to_string().contains(words))
        {
            Ok(Attempt::Rejected(Rejection::Endless))
        } else if diagnostics.is_empty() {
            bail!("rustc failed ({status}):\n{}", output.text().trim())
        } else if STARVED.iter().any(|words| output.mentions(words)) {
            Err(fault_of_the_machine(&diagnostics))
        } else {
            Ok(Attempt::Unplaced(diagnostics))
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

fn fault_of_the_machine(errors: &[Diagnostic]) -> anyhow::Error {
    let rendered: String = errors.iter().map(|error| &*error.rendered).collect();
    anyhow!("rustc failed:\n{}", rendered.trim())
}

/// What is said when the machine is short of disk or memory. The control is small, and may still fit.
const STARVED: &[&str] = &[
    "No space left on device",
    "quota exceeded",
    "SIGKILL",
    "signal 9",
    "Killed",
];

/// What rustc says when code is too large, or nested too deeply, for it.
const EXHAUSTED: &[&str] = &[
    "memory allocation of",
    "out of memory",
    "failed to allocate stack",
    "overflowed its stack",
    "RUST_MIN_STACK",
    "File size limit exceeded",
    "SIGXFSZ",
];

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
