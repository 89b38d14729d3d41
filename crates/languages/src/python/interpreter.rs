//! Finding Python, and composing its commands.

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use kata_protocol::Wire;
use kata_sandbox::{Cancel, Child, Deadline, Scratch, os};

use super::harness::{Harness, MODULES};
use crate::cache::{Key, stamp};
use crate::limits;

const OLDEST: (u32, u32) = (3, 9);

const REMEDY: &str = "Install it from https://www.python.org, or name it in KATA_PYTHON";

/// Has Python describe itself, and compile the harness if it is new enough to.
const SURVEY: &str = include_str!("../../harness/python/survey.py");

/// What the interpreter itself takes, beside the answer's memory.
const OWN_MEMORY: usize = 16 << 20;

/// Linux keeps no more of a process's name.
const LONGEST_PROCESS_NAME: usize = 15;

/// A Python that is new enough, with the harness compiled for it.
pub(super) struct Interpreter {
    /// The program itself. A shim, such as pyenv's, would take longer than a whole check.
    program: PathBuf,
    /// Its `stamp` when it was found.
    stamp: String,
    /// Where its shared libraries are.
    libraries: PathBuf,
    /// Where its modules are.
    module_folders: Vec<PathBuf>,
    pub(super) harness: Harness,
}

impl Interpreter {
    /// The one that `KATA_PYTHON` names, or else the first of the usual names that will do.
    pub(super) fn find() -> Result<Self> {
        let named = env::var_os("KATA_PYTHON").filter(|name| !name.is_empty());
        let names = named.map_or(vec!["python3".into(), "python".into()], |name| vec![name]);
        let mut first_error = None;
        for launcher in names.iter().filter_map(|name| which::which(name).ok()) {
            match Self::behind(&std::path::absolute(launcher)?) {
                Ok(interpreter) => return Ok(interpreter),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing =
            |name: &OsString| anyhow!("cannot find Python, `{}`. {REMEDY}", name.display());
        Err(first_error.unwrap_or_else(|| missing(&names[0])))
    }

    /// The one that `launcher` starts.
    fn behind(launcher: &Path) -> Result<Self> {
        let fingerprint = fingerprint(launcher);
        let mut sources = vec![&*fingerprint, SURVEY];
        sources.extend(MODULES.map(|(_, text)| text));
        let key = Key::new("python", &sources);
        let known = key.load().and_then(|bytes| Self::from_bytes(&bytes));
        if let Some(known) = known.filter(|known| stamp(&known.program) == known.stamp) {
            return Ok(known);
        }
        let interpreter = Self::survey(launcher)?;
        key.store(&interpreter.to_bytes());
        Ok(interpreter)
    }

    /// It is asked from a folder with no `.python-version`, so the choice does not depend on where
    /// the grader is run.
    fn survey(launcher: &Path) -> Result<Self> {
        let (scratch, shown) = (Scratch::new()?, launcher.display());
        let mut command = Command::new(launcher);
        command.args(["-E", "-S", "-c", SURVEY]);
        for (name, text) in MODULES {
            scratch.write(&format!("{name}.py"), text)?;
            command.arg(name);
        }
        command.current_dir(scratch.path());
        command.stdin(Stdio::null()).stdout(Stdio::null());
        let child = Child::spawn(command, None, limits::ANSWER_OUTPUT);
        let child = child.with_context(|| format!("cannot run Python, {shown}"))?;
        let deadline = Deadline::after(limits::COMPILE_TIME);
        let (_, printed) = child.finish(&deadline, &Cancel::default())?;

        let facts = fs::read_to_string(scratch.path().join("facts")).unwrap_or_default();
        let facts: Vec<&str> = facts.lines().collect();
        let [major, minor, program, prefix, ref module_folders @ ..] = facts[..] else {
            let printed = printed.text();
            bail!(
                "Python, {shown}, does not work. {REMEDY}\n{}",
                printed.trim()
            );
        };
        ensure!(
            (major.parse()?, minor.parse()?) >= OLDEST,
            "{shown} is Python {major}.{minor}, and Kata needs {}.{} or later. {REMEDY}",
            OLDEST.0,
            OLDEST.1
        );
        Ok(Self {
            stamp: stamp(program.as_ref()),
            program: program.into(),
            libraries: Path::new(prefix).join("lib"),
            module_folders: module_folders.iter().map(PathBuf::from).collect(),
            harness: Harness::collect(&scratch).with_context(|| printed.text())?,
        })
    }

    fn to_bytes(&self) -> Vec<u8> {
        let paths = [&self.program, &self.libraries].into_iter();
        let paths = paths.chain(&self.module_folders);
        let paths: Vec<String> = paths.map(|path| path.display().to_string()).collect();
        let mut bytes = Vec::new();
        paths.write(&mut bytes);
        self.stamp.write(&mut bytes);
        self.harness.write(&mut bytes);
        bytes
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let paths = Vec::<String>::read(&mut bytes).ok()?;
        let mut paths = paths.into_iter().map(PathBuf::from);
        Some(Self {
            program: paths.next()?,
            libraries: paths.next()?,
            module_folders: paths.collect(),
            stamp: String::read(&mut bytes).ok()?,
            harness: Harness::read(&mut bytes)?,
        })
    }

    /// The command that runs a `module` of the harness in `scratch`. It has the standard library
    /// alone, and hashes in the same way every time.
    pub(super) fn command(&self, scratch: &Path, module: &str) -> Command {
        let mut command = Command::new(&self.program);
        os::set_answer_environment(&mut command, &self.libraries);
        os::cap_memory(&mut command, limits::MEMORY + OWN_MEMORY);
        command.env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
        command.args(["-S", "-B"]).current_dir(scratch);
        command.arg(scratch.join(format!("{module}.pyc")));
        command
    }

    pub(super) fn identity(&self) -> String {
        format!("{:?} {}", self.program, self.stamp)
    }

    /// The files and folders that it needs to read.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let own = [self.program.clone(), self.libraries.clone()];
        [&own, &self.module_folders[..]].concat()
    }

    pub(super) fn process_name(&self) -> &str {
        let name = self.program.file_name().unwrap_or_default();
        let name = name.to_str().unwrap_or_default();
        name.get(..LONGEST_PROCESS_NAME).unwrap_or(name)
    }
}

impl Display for Interpreter {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Python at {}", self.program.display())
    }
}

/// Text that changes whenever `launcher` may start another Python, as far as can be told quickly.
fn fingerprint(launcher: &Path) -> String {
    // A version manager keeps its choice beside its folder of shims, or in the home folder.
    let manager = launcher.ancestors().nth(2).unwrap_or(launcher);
    let home = env::home_dir().unwrap_or_default();
    let files = [manager.join("version"), home.join(".tool-versions")];
    let choices = files.map(|file| fs::read(file).ok());
    let variables = ["PYENV_VERSION", "ASDF_PYTHON_VERSION"].map(env::var_os);
    let target = fs::canonicalize(launcher).ok();
    format!(
        "{launcher:?} {target:?} {} {choices:?} {variables:?}",
        stamp(launcher)
    )
}
