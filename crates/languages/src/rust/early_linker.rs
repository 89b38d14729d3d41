//! Starting the linker while the compiler is still at work.
//!
//! Left to itself, rustc ends by starting `cc`, which starts three more programs to reach LLD. That
//! is a quarter of a check, and most of it needs nothing of the answer's. So where LLD is what rustc
//! would use, it is started at once, and waits for the object file. The program is the same.

use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};

use anyhow::Result;
use kata_sandbox::{Child, Confinement, Role, Scratch};

use super::attempt::{Attempt, FOR_THE_LINKER, Goal};
use super::compile::{PROGRAM_NAME, Unit};
use super::{Compiler, linker, toolchain};
use crate::limits;

/// Where the libraries are, on the one target whose toolchain links with its own LLD.
const TARGET: &str = "x86_64-unknown-linux-gnu/lib";

/// What rustc asks of `cc` there, besides the files.
const AS_RUSTC_LINKS: &str = "-pie -nodefaultlibs -Wl,--as-needed,--eh-frame-hdr,--gc-sections,-z,noexecstack,-z,relro,-z,now \
    -lgcc_s -lutil -lrt -lpthread -lm -ldl -lc";

/// LLD reads its files in order. It waits at this one, and finds it empty once the pipe is closed.
const GATE: &str = "/dev/stdin";

/// LLD, and the `cc` that knows where the system's libraries are.
struct Tools {
    lld: PathBuf,
    cc: PathBuf,
    /// The compiler's `PATH`.
    path: OsString,
}

impl Compiler {
    /// Makes the program, or finds that it has errors. `None` if rustc is to do the linking.
    pub(super) fn attempt_with_an_early_linker(
        &self,
        unit: Unit<'_>,
        scratch: &Scratch,
        root: &str,
    ) -> Result<Option<Attempt>> {
        // Only rustc knows which other libraries an answer has asked for.
        let Some(tools) = self.tools().filter(|_| !unit.answer.contains("extern")) else {
            return Ok(None);
        };
        let rustc = self.start_rustc(unit, scratch, root, Goal::Object)?;
        let Some((lld, gate)) = self.start_lld(&tools, unit, scratch) else {
            return Ok(None);
        };
        match self.await_rustc(rustc, unit)? {
            Attempt::Succeeded => drop(gate),
            Attempt::Unplaced(_) => return Ok(None),
            attempt => return Ok(Some(attempt)),
        }
        let (status, _) = lld.finish(unit.deadline, &self.cancel)?;
        Ok((status.is_some_and(|status| status.success())).then_some(Attempt::Succeeded))
    }

    /// A `cc` that is not the system's may be a script, which does more than it says.
    fn tools(&self) -> Option<Tools> {
        let libraries = &self.kit.toolchain.libraries;
        let lld = libraries.with_file_name("bin").join("rust-lld");
        let path = match &self.linker {
            Some(linker) => linker.path.clone(),
            None => env::var_os("PATH")?,
        };
        let cc = which::which_in("cc", Some(&path), "/").ok()?;
        // Another user could not open the gate.
        let is_fit = self.confinement != Confinement::Account
            && libraries.ends_with(TARGET)
            && lld.is_file()
            && linker::is_the_systems(&cc);
        is_fit.then_some(Tools { lld, cc, path })
    }

    /// The linker, which goes on once the pipe is dropped.
    fn start_lld(
        &self,
        tools: &Tools,
        unit: Unit<'_>,
        scratch: &Scratch,
    ) -> Option<(Child, PipeWriter)> {
        let arguments = || arguments(tools, &self.kit.toolchain.libraries);
        let mut lld = toolchain::command(&tools.lld, scratch.path());
        lld.args(["-flavor", "gnu", "--threads=1"]);
        lld.args(self.link_arguments.get_or_init(arguments).as_ref()?);
        for (_, library) in self.libraries(unit).ok()? {
            lld.args(library.files());
        }
        let (waits_on, gate) = io::pipe().ok()?;
        lld.args([GATE, &format!("{PROGRAM_NAME}.o")]);
        lld.stdin(Stdio::from(waits_on));
        let rights = self.rights(Role::Compiler, scratch.path());
        Some((
            Child::spawn(lld, Some(rights), limits::COMPILER_OUTPUT).ok()?,
            gate,
        ))
    }
}

/// What `cc` would pass to the linker, with the files of `std` from among the toolchain's `libraries`.
fn arguments(tools: &Tools, libraries: &Path) -> Option<Vec<OsString>> {
    let find = |start: &str, end: &str| {
        let names = fs::read_dir(libraries).ok()?.flatten();
        let mut names = names.filter_map(|file| file.file_name().into_string().ok());
        let name = names.find(|name| name.starts_with(start) && name.ends_with(end))?;
        libraries.join(name).into_os_string().into_string().ok()
    };
    let (std, builtins) = (
        find("libstd-", ".so")?,
        find("libcompiler_builtins-", ".rlib")?,
    );
    let mut question = vec!["-###", "-o", PROGRAM_NAME, FOR_THE_LINKER, &std, &builtins];
    question.extend(AS_RUSTC_LINKS.split_whitespace());

    // Of what it prints, only the command is indented.
    let printed = linker::ask(&tools.cc, &tools.path, &question);
    let command = printed.lines().find(|line| line.starts_with(' '))?;
    let words = shell_words::split(command).ok()?;
    Some(words.into_iter().skip(1).map(OsString::from).collect())
}
