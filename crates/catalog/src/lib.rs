//! The katas. Each is a folder, built into the grader or on disk, and one loader reads both.
//!
//! The skeletons here are the originals. `exercises/` holds the copies that learners edit. This
//! crate never knows a learner's files, or how an answer is run.
//!
//! It serves the grader only, and may change in any release.

mod adapter;
mod class;
mod folder;
mod hints;
mod kata;
mod language;
mod manifest;
mod mistakes;
mod name;
mod signature;
mod skeleton;
mod wording;

use std::path::{Path, is_separator};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use anyhow::{Result, bail, ensure};
use kata_judge::closest;

pub use adapter::Adapter;
pub use hints::Hints;
pub use kata::{Kata, NamedTrace, Track};
pub use language::Language;
pub use mistakes::{Class, Meaning, mistake_ids};
pub use name::{free_name, module_of};

use self::folder::Folder;

static KATAS: LazyLock<Vec<Kata>> = LazyLock::new(|| {
    let mut katas: Vec<Kata> = Folder::built_in().map(|folder| load(&folder)).collect();
    katas.sort_by_key(|kata| kata.position);
    katas
});

/// A check needs only one kata, and loading them all would take a tenth of its time.
static ONE_BY_ONE: LazyLock<Vec<(Folder, OnceLock<Kata>)>> = LazyLock::new(|| {
    Folder::built_in()
        .map(|folder| (folder, OnceLock::new()))
        .collect()
});

fn load(folder: &Folder) -> Kata {
    manifest::load(folder).expect("the built-in katas are sound")
}

fn built_in(name: &str) -> Option<&'static Kata> {
    let (folder, kata) = ONE_BY_ONE.iter().find(|(folder, _)| folder.name == name)?;
    Some(kata.get_or_init(|| load(folder)))
}

/// Every built-in kata, in the order of study.
pub fn all() -> &'static [Kata] {
    &KATAS
}

/// The built-in kata called `name`. The error suggests what may have been meant.
pub fn find(name: &str) -> Result<&'static Kata> {
    if let Some(kata) = built_in(name) {
        return Ok(kata);
    }
    match closest(name, all().iter().map(|kata| kata.name)) {
        Some(meant) => bail!("there is no kata called `{name}`. Did you mean `{meant}`?"),
        None => bail!("there is no kata called `{name}`. `kata list` shows them all"),
    }
}

/// The built-in kata with this name, or else the one in the folder at this path.
pub fn open(name_or_path: &str) -> Result<&'static Kata> {
    open_from(Path::new(""), name_or_path)
}

/// As [`open`], where a path is relative to the folder `base`.
pub fn open_from(base: &Path, name_or_path: &str) -> Result<&'static Kata> {
    let path = base.join(name_or_path);
    match built_in(name_or_path) {
        None if path.is_dir() && !name_or_path.is_empty() => {
            open_as(&path, &folder::name_of(&path)?)
        }
        None if name_or_path.contains(is_separator) => {
            bail!("there is no folder {}", path.display())
        }
        _ => find(name_or_path),
    }
}

/// The kata in the folder at `path`, as it is now, under this `name`.
pub fn open_as(path: &Path, name: &str) -> Result<&'static Kata> {
    /// Like the built-in ones, these last until the program ends. So each is loaded only once.
    static OPENED: Mutex<Vec<&Kata>> = Mutex::new(Vec::new());

    ensure!(path.is_dir(), "there is no folder {}", path.display());
    let mut opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
    let is_the_same = |kata: &&&Kata| kata.name == name && kata.is_as_in(path);
    if let Some(kata) = opened.iter().find(is_the_same) {
        return Ok(kata);
    }
    let kata = Box::leak(Box::new(Kata {
        track: Track::Own,
        ..manifest::load(&Folder::on_disk(path, name))?
    }));
    opened.push(kata);
    Ok(kata)
}
