//! The katas. Each is a folder, built into the grader or on disk, and one loader reads both.
//!
//! The skeletons here are the originals. `exercises/` holds the copies that learners edit. This
//! crate never knows a learner's files, or how an answer is run.
//!
//! It serves the grader only, and may change in any release.

mod adapter;
mod folder;
mod hints;
mod kata;
mod manifest;
mod mistakes;
mod signature;

use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Result, bail};
use kata_judge::closest;

pub use adapter::Adapter;
pub use hints::Hints;
pub use kata::{Kata, NamedTrace, Track};
pub use mistakes::{Class, Meaning, mistake_ids};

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

/// Every built-in kata, in the order of study.
pub fn all() -> &'static [Kata] {
    &KATAS
}

/// The built-in kata called `name`. The error suggests what may have been meant.
pub fn find(name: &str) -> Result<&'static Kata> {
    if let Some((folder, kata)) = ONE_BY_ONE.iter().find(|(folder, _)| folder.name == name) {
        return Ok(kata.get_or_init(|| load(folder)));
    }
    match closest(name, all().iter().map(|kata| kata.name)) {
        Some(meant) => bail!("there is no kata called `{name}`. Did you mean `{meant}`?"),
        None => bail!("there is no kata called `{name}`. `kata list` shows them all"),
    }
}

/// The built-in kata with this name, or else the one in the folder at this path.
pub fn open(name_or_path: &str) -> Result<&'static Kata> {
    let path = Path::new(name_or_path);
    match find(name_or_path) {
        Err(_) if path.is_dir() => {
            let kata = manifest::load(&Folder::on_disk(path)?)?;
            // Like the built-in ones, it is needed until the program ends.
            Ok(Box::leak(Box::new(kata)))
        }
        found => found,
    }
}
