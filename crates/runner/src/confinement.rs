//! Keeping an answer that is not trusted away from everything but its own scratch folder.
//!
//! This says what a process may touch. `os` is where that is enforced.

use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::{Runner, os};

/// How far the compiler and the answer are kept from the rest of the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// They have the user's own rights.
    None,
    /// Landlock hides every other file, and seccomp denies the network and new processes.
    Landlock,
    /// For a machine that is given over to one submission, and may lack Landlock: root's files
    /// are protected by running as `nobody`. Seccomp applies, and memory is kept small.
    Account,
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

/// What one confined process may touch.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) struct Cell {
    pub(crate) confinement: Confinement,
    /// A compiler may write in its scratch folder and start a linker. An answer may do neither.
    pub(crate) is_compiler: bool,
    pub(crate) scratch: PathBuf,
    pub(crate) readable: Vec<PathBuf>,
}

/// Where a system keeps its linker and its libraries.
const SYSTEM: &[&str] = &[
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

impl Runner {
    /// A runner that confines its processes, or an error that says what this system lacks for it.
    pub fn confined(&self, confinement: Confinement) -> Result<Self> {
        if let Some(missing) = os::missing_for(confinement) {
            bail!("students' code cannot be confined here: {missing}");
        }
        Ok(Self {
            confinement,
            ..self.clone()
        })
    }

    pub(crate) fn cell(&self, is_compiler: bool, scratch: &Path) -> Option<Cell> {
        let libraries = [Some(&self.kit), self.stand_in_std.get()]
            .into_iter()
            .flatten();
        let libraries = libraries.filter_map(|library| library.path.parent());
        let system = SYSTEM
            .iter()
            .map(Path::new)
            .chain(libraries)
            .map(PathBuf::from);
        (self.confinement != Confinement::None).then(|| Cell {
            confinement: self.confinement,
            is_compiler,
            scratch: scratch.to_owned(),
            readable: system.chain(self.kit.toolchain.folders()).collect(),
        })
    }
}
