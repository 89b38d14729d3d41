//! One run of the compiler on an answer, and what came of it.

use anyhow::{Context, Result, anyhow, bail};
use kata_sandbox::{Child, Role, Scratch};

use super::compile::{PROGRAM_NAME, Unit};
use super::diagnostics::Diagnostic;
use super::library::Library;
use super::{ANSWER_FILE, Compiler, Rejection};
use crate::limits;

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

/// Makes each basic block tell the harness that it has run. These are LLVM's flags, and a toolchain
/// may refuse them.
pub(super) const COUNT_STEPS: &[&str] = &[
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
];

/// These send bulk copies through the harness, which only Linux's linkers can. Nothing reads a
/// program's symbols, and the link is quicker without them.
pub(super) const FOR_THE_LINKER: &str =
    "-Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset,--wrap=memcmp,--strip-all,--build-id=none";

/// The metadata goes to standard output, and so nowhere. To make a file of it, rustc would rename
/// it from one folder to another, which Landlock always denies before Linux 5.19.
const CHECK_ONLY: &[&str] = &["--crate-type=lib", "--emit=metadata=-"];

/// What the compiler is run for.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Only to hear of any errors.
    Errors,
    /// An object file, which is still to be linked.
    Object,
    Program,
}

impl Goal {
    fn flags(self) -> Vec<&'static str> {
        match self {
            Self::Errors => CHECK_ONLY.to_vec(),
            Self::Object => [BUILD, &["--emit=obj"]].concat(),
            Self::Program => BUILD.to_vec(),
        }
    }

    /// How rustc's notice ends once the file is made. It then takes a tenth as long again to exit.
    fn last_words(self) -> Option<&'static str> {
        match self {
            Self::Errors => None,
            Self::Object => Some("\"emit\":\"obj\"}\n"),
            Self::Program => Some("\"emit\":\"link\"}\n"),
        }
    }
}

/// What came of one compiler run.
pub(super) enum Attempt {
    Succeeded,
    Failed(Vec<Diagnostic>),
    /// It failed with errors that point at no code, as a linker's do.
    Unplaced(Vec<Diagnostic>),
    Rejected(Rejection),
}

impl Compiler {
    /// Compiles the file called `root` in `scratch`.
    pub(super) fn attempt(
        &self,
        unit: Unit<'_>,
        scratch: &Scratch,
        root: &str,
        goal: Goal,
    ) -> Result<Attempt> {
        self.await_rustc(self.start_rustc(unit, scratch, root, goal)?, unit)
    }

    pub(super) fn start_rustc(
        &self,
        unit: Unit<'_>,
        scratch: &Scratch,
        root: &str,
        goal: Goal,
    ) -> Result<Child> {
        let mut rustc = self.kit.toolchain.rustc(scratch.path());
        rustc.args([root, "--crate-name", PROGRAM_NAME, "--error-format=json"]);
        rustc.args(["--edition", unit.edition]).args(goal.flags());
        for (name, library) in self.libraries(unit)? {
            rustc.args(library.flags(name));
        }
        if cfg!(target_os = "linux") {
            rustc.arg(format!("-Clink-arg={FOR_THE_LINKER}"));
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
        let rights = Some(self.rights(Role::Compiler, scratch.path()));
        Child::spawn_until(rustc, rights, limits::COMPILER_OUTPUT, goal.last_words())
            .context("cannot run rustc")
    }

    /// The libraries that `unit` imports, and the name that it knows each by.
    pub(super) fn libraries(&self, unit: Unit<'_>) -> Result<Vec<(&'static str, &Library)>> {
        let mut libraries = vec![("kata_kit", &self.kit)];
        if unit.has_instances {
            libraries.push(("kata_instances", self.instances()?));
        }
        if unit.stand_in_std {
            libraries.push(("std", self.stand_in_std()?));
        }
        Ok(libraries)
    }

    pub(super) fn await_rustc(&self, rustc: Child, unit: Unit<'_>) -> Result<Attempt> {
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

pub(super) fn fault_of_the_machine(errors: &[Diagnostic]) -> anyhow::Error {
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
