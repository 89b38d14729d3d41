//! The kit, built once for each toolchain and kept in the user's cache folder.
//!
//! An entry is the built library and a record that vouches for it. The record is written last and
//! checked on every use, so an entry that was interrupted, damaged or outdated is built again.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, io};

use anyhow::{Context, Result, bail};
use etcetera::BaseStrategy;
use kata_kit::sources;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::child::Child;
use crate::toolchain::{Launcher, Toolchain};
use crate::{Cancel, limits};

const LIBRARY: &str = "libkata_kit.rlib";
const RECORD: &str = "record.json";
const BUILD_TIME: Duration = Duration::from_secs(300);

/// Of the levels that optimise well, only `s` lets answers share the kit's generic code.
const FLAGS: &[&str] = &[
    "lib.rs",
    "--crate-name=kata_kit",
    "--crate-type=rlib",
    "--edition=2024",
    "-Copt-level=s",
    "-Ccodegen-units=1",
    r#"--cfg=feature="harness""#,
    r#"--cfg=feature="wire""#,
];

/// A toolchain, and the kit as it built it.
#[derive(Clone)]
pub(crate) struct Kit {
    pub(crate) toolchain: Toolchain,
    pub(crate) library: PathBuf,
    /// Holds the entry when there is no cache folder to write in.
    _stopgap: Option<Arc<TempDir>>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    toolchain: Toolchain,
    checksum: String,
}

impl Kit {
    pub(crate) fn prepare() -> Result<Self> {
        let launcher = Launcher::find()?;
        let entry = cache_folder().map(|cache| cache.join(entry_name(&launcher)));
        if let Some(kit) = entry.as_deref().and_then(Self::load) {
            return Ok(kit);
        }
        if let Some(entry) = entry
            && let Ok(_lock) = lock(&entry)
        {
            // Another check may have built it while this one waited.
            return Self::load(&entry).map_or_else(|| Self::build(&launcher, &entry), Ok);
        }
        let stopgap = scratch()?;
        let kit = Self::build(&launcher, &stopgap.path().join("kit"))?;
        Ok(Self {
            _stopgap: Some(Arc::new(stopgap)),
            ..kit
        })
    }

    fn load(entry: &Path) -> Option<Self> {
        let record: Record = serde_json::from_slice(&fs::read(entry.join(RECORD)).ok()?).ok()?;
        let library = entry.join(LIBRARY);
        let intact = checksum(&fs::read(&library).ok()?) == record.checksum;
        (intact && record.toolchain.is_unchanged()).then_some(Self {
            toolchain: record.toolchain,
            library,
            _stopgap: None,
        })
    }

    fn build(launcher: &Launcher, entry: &Path) -> Result<Self> {
        let scratch = scratch()?;
        let toolchain = launcher.resolve(scratch.path())?;
        let library = compile(&toolchain, scratch.path())?;
        let record = Record {
            toolchain,
            checksum: checksum(&library),
        };
        store(entry, &library, &record)
            .with_context(|| format!("cannot write to the cache at {}", entry.display()))?;
        Self::load(entry).context("the Rust compiler changed while it was in use; try again")
    }
}

fn compile(toolchain: &Toolchain, scratch: &Path) -> Result<Vec<u8>> {
    for (path, text) in sources::CONTAINERS.iter().chain(sources::HARNESS) {
        let path = scratch.join(path);
        fs::create_dir_all(path.parent().unwrap_or(scratch))?;
        fs::write(path, text)?;
    }
    let mut rustc = toolchain.rustc(scratch);
    rustc.args(FLAGS);
    let rustc = Child::spawn(rustc, limits::COMPILER_OUTPUT).context("cannot run rustc")?;
    let (status, output) = rustc.finish(Instant::now() + BUILD_TIME, &Cancel::default())?;
    if !status.is_some_and(|status| status.success()) {
        bail!(
            "rustc could not build the kit. Kata needs Rust {} or later.\n{}",
            env!("CARGO_PKG_RUST_VERSION"),
            output.text()
        );
    }
    Ok(fs::read(scratch.join(LIBRARY))?)
}

fn store(entry: &Path, library: &[u8], record: &Record) -> io::Result<()> {
    // Whatever is there is of no use, and may not even be a folder.
    let _ = fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry));
    fs::create_dir_all(entry)?;
    fs::write(entry.join(LIBRARY), library)?;
    fs::write(entry.join(RECORD), serde_json::to_vec(record)?)
}

/// Waits until no other process is building `entry`. The system releases the lock after a kill.
fn lock(entry: &Path) -> io::Result<File> {
    fs::create_dir_all(entry.parent().unwrap_or(entry))?;
    let file = File::create(entry.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

fn cache_folder() -> Option<PathBuf> {
    let folder = match env::var_os("KATA_CACHE_DIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => (etcetera::choose_base_strategy().ok()?.cache_dir()).join("kata"),
    };
    std::path::absolute(folder).ok()
}

fn entry_name(launcher: &Launcher) -> String {
    let mut hash = Sha256::new_with_prefix(launcher.fingerprint());
    let sources = sources::CONTAINERS.iter().chain(sources::HARNESS);
    for part in sources.map(|(_, text)| text).chain(FLAGS) {
        hash.update(part);
    }
    format!("kit-{:.16x}", hash.finalize())
}

fn checksum(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A folder that is removed when it is dropped.
pub(crate) fn scratch() -> Result<TempDir> {
    let parent = env::temp_dir();
    TempDir::with_prefix("kata-")
        .with_context(|| format!("cannot make a temporary folder in {}", parent.display()))
}
