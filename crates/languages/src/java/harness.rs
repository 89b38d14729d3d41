//! The harness, compiled once for each JDK and kept in the user's cache folder.
//!
//! An entry is a jar, an archive of loaded classes that halves the compiler's time, and a record
//! that vouches for both. The record is written last, so an entry that is not whole is built again.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kata_sandbox::{Cancel, Child, Deadline, Scratch};

use super::jdk::Jdk;
use super::{ANSWER_FILE, COMPILER_CLASS};
use crate::cache::{Key, checksum, stamp};
use crate::limits;

macro_rules! sources {
    ($($name:literal),+ $(,)?) => {
        &[$((concat!($name, ".java"), include_str!(concat!("../../harness/java/", $name, ".java")))),+]
    };
}

const SOURCES: &[(&str, &str)] = sources![
    "javafx/util/Pair",
    "kataharness/Channel",
    "kataharness/Console",
    "kataharness/Counted",
    "kataharness/Driver",
    "kataharness/Kata",
    "kataharness/Reach",
    "kataharness/Steps",
    "kataharness/Thrown",
    "kataharness/Watch",
    "kataharness/Whole",
    "kataharness/compiler/Adapter",
    "kataharness/compiler/Counting",
    "kataharness/compiler/Edits",
    "kataharness/compiler/LibraryCalls",
    "kataharness/compiler/Main",
    "kataharness/compiler/Repairs",
    "kataharness/compiler/Unit",
];

/// Compiling this shows which classes to archive.
const REHEARSAL: &str = "class A { Deque<Integer> all = new ArrayDeque<>(); int[] row = new int[1];
    int take() { for (int one : all) if (one > 0) all.forEach(x -> {}); return all.pop(); } }";
const REHEARSAL_INTERFACE: [&str; 5] = ["A", "true", "", "", "8:take::true:false:0"];

const JAR: &str = "harness.jar";
const ARCHIVE: &str = "classes.jsa";
const RECORD: &str = "record";
const BUILD_TIME: Duration = Duration::from_secs(300);

/// For every JVM.
const FLAGS: &[&str] = &[
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:+UnlockExperimentalVMOptions",
    // Start quickly.
    "-XX:TieredStopAtLevel=1",
    "-XX:ArchiveRelocationMode=0",
    "-XX:-UseContainerSupport",
    // Fit in a small address space, and a small machine.
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=32m",
    // Leave no files, and keep off the channel.
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    // Objects get the same hash codes on every run.
    "-XX:hashCode=3",
    "-Dfile.encoding=UTF-8",
];

/// The compiled harness, and the JDK that runs it.
pub(super) struct Harness {
    jdk: Jdk,
    entry: PathBuf,
    /// Holds the entry when there is no cache folder to write in.
    _stopgap: Option<Scratch>,
}

impl Harness {
    pub(super) fn of(jdk: Jdk, cancel: &Cancel) -> Result<Self> {
        let fingerprint = jdk.fingerprint();
        let mut parts: Vec<&str> = SOURCES.iter().map(|&(_, text)| text).collect();
        parts.extend(FLAGS.iter().chain([&&*fingerprint]));
        let at = |entry: &Path| Self {
            jdk: jdk.clone(),
            entry: entry.to_owned(),
            _stopgap: None,
        };
        let (harness, stopgap) = Key::new("java", &parts).load_or_build(
            |entry| Some(at(entry)).filter(Self::is_whole),
            |entry| at(entry).build(cancel).map(|()| at(entry)),
        )?;
        Ok(Self {
            _stopgap: stopgap,
            ..harness
        })
    }

    pub(super) fn jar(&self) -> PathBuf {
        self.entry.join(JAR)
    }

    /// What a JVM reads in order to run it.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.jdk
            .files()
            .into_iter()
            .chain([self.entry.clone()])
            .collect()
    }

    /// A JVM that works in `folder`. It does without the archive if it cannot use that.
    pub(super) fn java(&self, folder: &Path) -> Command {
        let mut java = self.bare_java(folder);
        java.args(["-XX:+UseSerialGC", "-Xms32m", "-Xmn16m", "-Xshare:auto"]);
        java.arg(self.archive_flag());
        java
    }

    fn bare_java(&self, folder: &Path) -> Command {
        let mut java = self.jdk.command("java", folder);
        java.args(FLAGS).arg(format!("-Xmx{}", limits::MEMORY));
        java
    }

    fn archive_flag(&self) -> std::ffi::OsString {
        let path = self.entry.join(ARCHIVE);
        std::ffi::OsString::from_iter(["-XX:SharedArchiveFile=".as_ref(), path.as_os_str()])
    }

    /// The archive is too large to read on every check.
    fn record(&self) -> Option<String> {
        let jar = checksum(&fs::read(self.jar()).ok()?);
        Some(format!("{jar} {}", stamp(&self.entry.join(ARCHIVE))))
    }

    fn is_whole(&self) -> bool {
        let stored = fs::read_to_string(self.entry.join(RECORD)).ok();
        stored.is_some() && stored == self.record()
    }

    fn build(&self, cancel: &Cancel) -> Result<()> {
        let scratch = Scratch::new()?;
        for (name, text) in SOURCES {
            scratch.write(name, text)?;
        }
        let tool = |name| {
            let mut tool = self.jdk.command(name, scratch.path());
            tool.args(FLAGS.iter().map(|flag| format!("-J{flag}")));
            tool.args(["-J-XX:+UseSerialGC", "-J-Xmx256m"]);
            tool
        };
        let mut javac = tool("javac");
        javac.args(["-proc:none", "-XDstringConcat=inline", "-d", "built"]);
        javac.args(SOURCES.iter().map(|(name, _)| name));
        run(javac, cancel)?;
        let mut jar = tool("jar");
        jar.args(["cf0", JAR, "-C", "built", "."]);
        run(jar, cancel)?;

        let cannot_write = || format!("cannot write to the cache at {}", self.entry.display());
        // Whatever is there is of no use, and may not even be a folder.
        let _ = fs::remove_dir_all(&self.entry).or_else(|_| fs::remove_file(&self.entry));
        fs::create_dir_all(&self.entry).with_context(cannot_write)?;
        fs::copy(scratch.path().join(JAR), self.jar()).with_context(cannot_write)?;
        if let Err(error) = self.archive(&scratch, cancel) {
            // Not every JVM can make one, and it only saves time.
            let _ = fs::remove_file(self.entry.join(ARCHIVE));
            if cancel.is_set() {
                return Err(error);
            }
        }
        let record = self.record().with_context(cannot_write)?;
        fs::write(self.entry.join(RECORD), record).with_context(cannot_write)
    }

    fn archive(&self, scratch: &Scratch, cancel: &Cancel) -> Result<()> {
        scratch.write(ANSWER_FILE, REHEARSAL)?;
        let mut rehearsal = self.bare_java(scratch.path());
        rehearsal.args(["-XX:+UseSerialGC", "-XX:DumpLoadedClassList=loaded", "-cp"]);
        rehearsal.arg(self.jar()).arg(COMPILER_CLASS);
        rehearsal.args(REHEARSAL_INTERFACE);
        run(rehearsal, cancel)?;

        let mut dump = self.bare_java(scratch.path());
        dump.args(["-Xshare:dump", "-XX:SharedClassListFile=loaded"]);
        dump.arg(self.archive_flag()).arg("-cp").arg(self.jar());
        run(dump, cancel)
    }
}

fn run(mut command: Command, cancel: &Cancel) -> Result<()> {
    let program = command.get_program().display().to_string();
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let child = Child::spawn(command, None, limits::COMPILER_OUTPUT);
    let child = child.with_context(|| format!("cannot run {program}"))?;
    match child.finish(&Deadline::after(BUILD_TIME), cancel)? {
        (Some(status), _) if status.success() => Ok(()),
        (_, output) => bail!(
            "{program} could not build the Java harness.\n{}",
            output.text().trim()
        ),
    }
}
