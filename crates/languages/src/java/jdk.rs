//! Finding the JDK.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use kata_sandbox::os;

use crate::cache::stamp;

const SETTING: &str = "KATA_JAVA_HOME";
const OLDEST_VERSION: u32 = 11;

/// A Java compiler and virtual machine.
#[derive(Clone)]
pub(super) struct Jdk {
    home: PathBuf,
}

impl Jdk {
    /// The one that the setting names, or else the one whose `javac` is on `PATH`.
    pub(super) fn find() -> Result<Self> {
        let (javac, java, place) = match env::var_os(SETTING).filter(|home| !home.is_empty()) {
            Some(home) => {
                let place = format!("in {}, which {SETTING} names", home.display());
                let find = |name| which::which(Path::new(&home).join("bin").join(name));
                (find("javac"), find("java"), place)
            }
            None => (
                which::which("javac"),
                which::which("java"),
                "on PATH".to_owned(),
            ),
        };
        let (home, version) = match (javac, java) {
            (Ok(javac), _) => identify(&javac)?,
            (_, Ok(_)) => bail!(
                "there is a Java runtime {place}, but not its compiler, `javac`. {}",
                remedy()
            ),
            _ => bail!(
                "cannot find Java: there is no `javac` {place}. {}",
                remedy()
            ),
        };
        // Java 8 calls itself 1.8.
        let first_number = version.split(|c: char| !c.is_ascii_digit()).next();
        let major = first_number.and_then(|number| number.parse().ok());
        ensure!(
            major >= Some(OLDEST_VERSION),
            "the JDK in {} is Java {version}, which is too old. {}",
            home.display(),
            remedy()
        );
        Ok(Self { home })
    }

    /// Text that changes whenever it is replaced.
    pub(super) fn fingerprint(&self) -> String {
        format!("{:?} {}", self.home, stamp(&self.home.join("lib/modules")))
    }

    /// A command for one of its programs, which no variable of the user's can sway.
    pub(super) fn command(&self, program: &str, folder: &Path) -> Command {
        let mut command = Command::new(self.home.join(format!("bin/{program}{EXE_SUFFIX}")));
        os::set_answer_environment(&mut command, &self.home.join("bin"));
        // The locale decides how the names of files, and so of classes, are read.
        command.env("LC_ALL", "C.UTF-8");
        // Otherwise each thread reserves 64 MiB of the address space.
        command.env("MALLOC_ARENA_MAX", "1");
        command.current_dir(folder);
        command
    }

    /// What it reads in order to run. Some systems link its settings to files in `/etc`.
    pub(super) fn files(&self) -> [PathBuf; 5] {
        [
            "bin",
            "lib",
            "conf",
            "lib/jvm.cfg",
            "conf/security/java.security",
        ]
        .map(|part| self.home.join(part))
    }
}

fn remedy() -> String {
    format!(
        "Install a JDK of version {OLDEST_VERSION} or later, as from https://adoptium.net. \
         Put its `bin` on PATH, or its folder in {SETTING}"
    )
}

/// The home and the version of the JDK that `javac` belongs to.
fn identify(javac: &Path) -> Result<(PathBuf, String)> {
    let from_its_files = || {
        let javac = dunce::canonicalize(javac).ok()?;
        let home = javac.parent()?.parent()?;
        let version = value(
            &fs::read_to_string(home.join("release")).ok()?,
            "JAVA_VERSION",
        )?;
        Some((home.to_owned(), version))
    };
    if let Some(found) = from_its_files() {
        return Ok(found);
    }
    // It may only stand in for the real one, as a version manager's does.
    let mut command = Command::new(javac);
    command.args(["-J-XshowSettings:properties", "-version"]);
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {}", javac.display()))?;
    let settings = String::from_utf8_lossy(&output.stderr);
    let home = value(&settings, "java.home").map(PathBuf::from);
    home.zip(value(&settings, "java.version")).with_context(|| {
        format!(
            "the Java compiler, {}, does not work: {}\n{}",
            javac.display(),
            settings.trim(),
            remedy()
        )
    })
}

/// What follows `name` and an equals sign, on some line of `text`.
fn value(text: &str, name: &str) -> Option<String> {
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = pairs.find(|(own, _)| own.trim() == name)?;
    Some(value.trim().trim_matches('"').to_owned())
}
