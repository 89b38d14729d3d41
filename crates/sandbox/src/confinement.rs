//! Keeping an answer that is not trusted away from everything but its own scratch folder.
//!
//! This says what a process may touch. `os` is where that is enforced.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::os;

/// How far the compiler and the answer are kept from the rest of the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// They have the user's own rights.
    None,
    /// Landlock hides every other file, and seccomp denies the network and new processes.
    Landlock,
    /// For a machine that is given over to one submission, and may lack Landlock: root's files
    /// are protected by running each program as a user of its own. Seccomp applies, and memory is
    /// kept small.
    Account,
}

impl Confinement {
    /// Fails with what this system lacks for it, if anything.
    pub fn ensure_available(self) -> Result<()> {
        match os::missing_for(self) {
            Some(missing) => bail!("students' code cannot be confined here: {missing}"),
            None => Ok(()),
        }
    }
}

impl Display for Confinement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Landlock => "landlock+seccomp",
            Self::Account => "account+seccomp",
        })
    }
}

/// What one process may touch.
#[derive(Clone, Debug)]
pub struct Rights {
    /// How the rest is enforced. With [`Confinement::None`], it is not.
    pub confinement: Confinement,
    /// What the process is there to do.
    pub role: Role,
    /// The folder that it works in.
    pub scratch: PathBuf,
    /// The files and folders that it may read and run, besides the system's.
    pub readable: Vec<PathBuf>,
}

/// What a confined process is there to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It may write in its scratch folder, and start other programs.
    Compiler,
    /// It may do neither.
    Answer,
    /// It runs an answer. It may also list and look up what it may read, to find its own parts.
    Interpreter,
}

/// Where a system keeps its linker and its libraries.
#[cfg(target_os = "linux")]
pub(crate) const SYSTEM_FILES: &[&str] = &[
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/nix/store",
    "/etc/ld.so.cache",
];
