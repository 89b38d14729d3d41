//! Finding the compiler, and composing its commands.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use kata_sandbox::os;
use serde::{Deserialize, Serialize};

use crate::cache::stamp;

/// A Rust compiler and its standard library.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Toolchain {
    /// The compiler itself. Going through rustup's proxy would add a tenth to every check.
    rustc: PathBuf,
    /// The compiler's `stamp` when it was found.
    stamp: String,
    pub(super) libraries: PathBuf,
}

/// What the user's shell would run as `rustc`.
pub(super) struct Launcher(PathBuf);

impl Launcher {
    pub(super) fn find() -> Result<Self> {
        let name = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| "rustc".into());
        let Ok(path) = which::which(&name) else {
            bail!(
                "cannot find the Rust compiler, `{}`. Install it from https://rustup.rs, \
                 or add its folder to PATH",
                name.display()
            );
        };
        Ok(Self(std::path::absolute(path)?))
    }

    /// Text that changes whenever the launcher may start another toolchain.
    pub(super) fn fingerprint(&self) -> String {
        let rustup_home = env::var_os("RUSTUP_HOME").map(PathBuf::from);
        let rustup_home = rustup_home.or_else(|| Some(env::home_dir()?.join(".rustup")));
        let settings = rustup_home.and_then(|home| fs::read(home.join("settings.toml")).ok());
        let chosen = env::var_os("RUSTUP_TOOLCHAIN");
        format!("{:?}", (&self.0, stamp(&self.0), settings, chosen))
    }

    /// Asks the launcher where its toolchain is. It is asked from `neutral`, a folder with no
    /// `rust-toolchain.toml`, so the choice does not depend on where the grader is run.
    pub(super) fn resolve(&self, neutral: &Path) -> Result<Toolchain> {
        let shown = self.0.display();
        let mut command = Command::new(&self.0);
        command.args(["--print", "sysroot", "--print", "target-libdir"]);
        let output = command.current_dir(neutral).output();
        let output = output.with_context(|| format!("cannot run the Rust compiler, {shown}"))?;
        let stdout = String::from_utf8_lossy(&output.stdout);
        let [sysroot, libraries] = stdout.lines().collect::<Vec<_>>()[..] else {
            let stderr = String::from_utf8_lossy(&output.stderr);
            bail!(
                "the Rust compiler, {shown}, does not work: {}",
                stderr.trim()
            );
        };
        let direct = Path::new(sysroot).join(format!("bin/rustc{}", env::consts::EXE_SUFFIX));
        let rustc = if direct.is_file() { &direct } else { &self.0 };
        Ok(Toolchain {
            stamp: stamp(rustc),
            rustc: rustc.clone(),
            libraries: libraries.into(),
        })
    }
}

impl Toolchain {
    /// Whether the compiler is still the one that was found. `rustup update` replaces it in place.
    pub(super) fn is_unchanged(&self) -> bool {
        stamp(&self.rustc) == self.stamp
    }

    /// The folders that hold the compiler and its libraries.
    pub(super) fn folders(&self) -> impl Iterator<Item = PathBuf> {
        let root = self.rustc.ancestors().nth(2).unwrap_or(&self.rustc);
        [self.rustc.clone(), root.join("lib"), self.libraries.clone()].into_iter()
    }

    /// A compiler command that works in `scratch`, with the flags that every compile shares.
    pub(super) fn rustc(&self, scratch: &Path) -> Command {
        let mut command = command(&self.rustc, scratch);
        // No lint, and no `#![deny(warnings)]`, decides a verdict.
        command.args(["--cap-lints=allow", "-Cembed-bitcode=no"]);
        // Its threads mostly take turns, so with one arena of jemalloc's each reuses the last's memory.
        command.env("MALLOC_CONF", "narenas:1");
        command
    }

    /// A command for its Clippy, if it has one.
    pub(super) fn clippy(&self, scratch: &Path) -> Option<Command> {
        let clippy = which::which(self.rustc.with_file_name("clippy-driver")).ok()?;
        Some(command(&clippy, scratch))
    }
}

/// A command for one of the toolchain's programs, which works in `scratch`.
pub(super) fn command(program: &Path, scratch: &Path) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        if ["RUST", "CARGO"]
            .iter()
            .any(|start| name.to_string_lossy().starts_with(start))
        {
            command.env_remove(name);
        }
    }
    os::set_compiler_environment(&mut command, scratch);
    command.current_dir(scratch);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command
}
