//! The libraries that answers link to, built once for each toolchain and kept in the user's cache folder.
//!
//! An entry is the built library and a record that vouches for it. The record is written last and
//! checked on every use, so an entry that was interrupted, damaged or outdated is built again.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{io, slice};

use anyhow::{Context, Result, bail};
use kata_kit::sources;
use kata_sandbox::{Cancel, Child, Deadline, Scratch, interrupt};
use serde::{Deserialize, Serialize};

use super::attempt::COUNT_STEPS;
use super::toolchain::{Launcher, Toolchain};
use crate::cache::{Key, checksum, checksum_of_file};
use crate::limits;

const RECORD: &str = "record.json";
const BUILD_TIME: Duration = Duration::from_secs(300);

/// Of the levels that optimise well, only `s` lets answers share a library's generic code. It
/// inlines too little for the harness, so the threshold is that of level 3.
const OPTIMISED: &[&str] = &[
    "-Copt-level=s",
    "-Cllvm-args=-inline-threshold=275",
    r#"--cfg=feature="harness""#,
];

const FLAGS: &[&str] = &[
    "lib.rs",
    "--crate-type=rlib",
    "--edition=2024",
    "-Ccodegen-units=1",
];

/// A library, and the toolchain that built it.
#[derive(Clone)]
pub(super) struct Library {
    name: &'static str,
    pub(super) toolchain: Toolchain,
    /// Whether that accepts the flags that count steps.
    pub(super) counts_steps: bool,
    pub(super) path: PathBuf,
    checksum: String,
    /// A compiler must be able to find these too, whenever it uses this library.
    dependencies: Vec<Library>,
    /// Holds the entry when there is no cache folder to write in.
    _stopgap: Option<Arc<Scratch>>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    toolchain: Toolchain,
    counts_steps: bool,
    checksum: String,
}

/// How to build a library.
struct Recipe {
    name: &'static str,
    sources: Vec<(&'static str, &'static str)>,
    /// The libraries that it imports, each under its own name.
    dependencies: Vec<Library>,
    flags: Vec<&'static str>,
    launcher: Launcher,
}

impl Library {
    pub(super) fn kit() -> Result<Self> {
        let protocol = Recipe {
            name: "kata_protocol",
            sources: kata_protocol::SOURCES.to_vec(),
            dependencies: Vec::new(),
            flags: OPTIMISED.to_vec(),
            launcher: Launcher::find()?,
        };
        let recipe = Recipe {
            name: "kata_kit",
            sources: [sources::CONTAINERS, sources::HARNESS].concat(),
            dependencies: vec![protocol.prepare()?],
            flags: protocol.flags,
            launcher: protocol.launcher,
        };
        recipe.prepare()
    }

    pub(super) fn stand_in_std(kit: &Self) -> Result<Self> {
        let recipe = Recipe {
            name: "kata_std",
            sources: kata_std::sources::FILES.to_vec(),
            dependencies: [&kit.dependencies[..], slice::from_ref(kit)].concat(),
            flags: OPTIMISED.to_vec(),
            launcher: Launcher::find()?,
        };
        recipe.prepare()
    }

    /// The crate in `instances.rs`.
    pub(super) fn instances(kit: &Self) -> Result<Self> {
        let mut flags = vec!["-Cdebug-assertions=off", "-Coverflow-checks=off"];
        flags.extend(COUNT_STEPS.iter().filter(|_| kit.counts_steps));
        let recipe = Recipe {
            name: "kata_instances",
            sources: vec![("lib.rs", include_str!("instances.rs"))],
            dependencies: [&kit.dependencies[..], slice::from_ref(kit)].concat(),
            flags,
            launcher: Launcher::find()?,
        };
        recipe.prepare()
    }

    /// Its own file, and its dependencies'.
    pub(super) fn files(&self) -> Vec<&Path> {
        let others = self.dependencies.iter().flat_map(Self::files);
        others.chain([&*self.path]).collect()
    }

    /// The folders that a compiler reads to use this library.
    pub(super) fn folders(&self) -> Vec<PathBuf> {
        let folders = self.files().into_iter().filter_map(Path::parent);
        folders.map(Path::to_owned).collect()
    }

    /// The flags that offer this library to a crate as `name`.
    pub(super) fn flags(&self, name: &str) -> Vec<OsString> {
        let flag =
            |start: &str, path: &Path| OsString::from_iter([start.as_ref(), path.as_os_str()]);
        let mut flags = vec![flag(&format!("--extern={name}="), &self.path)];
        flags.extend(
            self.folders()
                .iter()
                .map(|folder| flag("-Ldependency=", folder)),
        );
        flags
    }
}

impl Recipe {
    fn prepare(&self) -> Result<Library> {
        let (library, stopgap) =
            (self.key()).load_or_build(|entry| self.load(entry), |entry| self.build(entry))?;
        Ok(Library {
            _stopgap: stopgap.map(Arc::new),
            ..library
        })
    }

    fn key(&self) -> Key {
        let fingerprint = self.launcher.fingerprint();
        let mut parts = [&[&*fingerprint], FLAGS, &self.flags].concat();
        parts.extend(self.sources.iter().map(|(_, text)| text));
        parts.extend(self.dependencies.iter().map(|library| &*library.checksum));
        Key::new(self.name, &parts)
    }

    fn file_name(&self) -> String {
        format!("lib{}.rlib", self.name)
    }

    fn load(&self, entry: &Path) -> Option<Library> {
        let record: Record = serde_json::from_slice(&fs::read(entry.join(RECORD)).ok()?).ok()?;
        let path = entry.join(self.file_name());
        let intact = checksum_of_file(&path).ok()? == record.checksum;
        (intact && record.toolchain.is_unchanged()).then_some(Library {
            name: self.name,
            toolchain: record.toolchain,
            counts_steps: record.counts_steps,
            path,
            checksum: record.checksum,
            dependencies: self.dependencies.clone(),
            _stopgap: None,
        })
    }

    fn build(&self, entry: &Path) -> Result<Library> {
        let scratch = Scratch::new()?;
        let toolchain = self.launcher.resolve(scratch.path())?;
        let library = self.compile(&toolchain, &scratch)?;
        let record = Record {
            counts_steps: can_count_steps(&toolchain, &scratch)?,
            toolchain,
            checksum: checksum(&library),
        };
        interrupt::uninterrupted(|| self.store(entry, &library, &record))
            .with_context(|| format!("cannot write to the cache at {}", entry.display()))?;
        self.load(entry)
            .context("the Rust compiler changed while it was in use; try again")
    }

    fn compile(&self, toolchain: &Toolchain, scratch: &Scratch) -> Result<Vec<u8>> {
        for (name, text) in &self.sources {
            scratch.write(name, text)?;
        }
        let mut rustc = toolchain.rustc(scratch.path());
        rustc
            .args(["--crate-name", self.name])
            .args(FLAGS)
            .args(&self.flags);
        for dependency in &self.dependencies {
            rustc.args(dependency.flags(dependency.name));
        }
        let rustc =
            Child::spawn(rustc, None, limits::COMPILER_OUTPUT).context("cannot run rustc")?;
        let (status, output) = rustc.finish(&Deadline::after(BUILD_TIME), &Cancel::default())?;
        if !status.is_some_and(|status| status.success()) {
            bail!(
                "rustc could not build {}. Kata needs Rust {} or later.\n{}",
                self.name,
                env!("CARGO_PKG_RUST_VERSION"),
                output.text()
            );
        }
        Ok(fs::read(scratch.path().join(self.file_name()))?)
    }

    fn store(&self, entry: &Path, library: &[u8], record: &Record) -> io::Result<()> {
        // Whatever is there is of no use, and may not even be a folder.
        let _ = fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry));
        fs::create_dir_all(entry)?;
        fs::write(entry.join(self.file_name()), library)?;
        fs::write(entry.join(RECORD), serde_json::to_vec(record)?)
    }
}

fn can_count_steps(toolchain: &Toolchain, scratch: &Scratch) -> Result<bool> {
    scratch.write("trial.rs", "pub fn trial() {}")?;
    let mut rustc = toolchain.rustc(scratch.path());
    rustc
        .args(["trial.rs", "--crate-type=rlib"])
        .args(COUNT_STEPS);
    let rustc = Child::spawn(rustc, None, limits::COMPILER_OUTPUT).context("cannot run rustc")?;
    let (status, _) = rustc.finish(&Deadline::after(BUILD_TIME), &Cancel::default())?;
    Ok(status.is_some_and(|status| status.success()))
}
