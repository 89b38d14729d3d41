//! The katas: each is a folder under `katas/`, built into the grader.
//!
//! The skeletons here are the originals. `exercises/` holds the copies that learners edit, which
//! the grader never embeds.
//!
//! This crate serves the grader only, and may change in any release.

mod hints;

use std::sync::LazyLock;

use anyhow::{Result, bail};
use include_dir::{Dir, include_dir};
use kata_judge::{Rules, closest};
use serde::{Deserialize, Serialize};

pub use hints::Hints;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/katas");

static ADAPTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/adapters");

static KATAS: LazyLock<Vec<Kata>> = LazyLock::new(|| {
    let mut katas: Vec<Kata> = FOLDER.dirs().map(Kata::load).collect();
    katas.sort_by_key(|kata| kata.position);
    katas
});

/// One exercise. Most fields come from its `kata.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Kata {
    /// The name of its folder, by which commands and stored files know it.
    #[serde(skip)]
    pub name: &'static str,
    /// A few words on what it is about.
    pub title: String,
    /// The group that it is listed in.
    pub track: Track,
    /// Its place in the order of study.
    position: u32,
    /// The kata whose answer the learner starts from.
    continues: Option<String>,
    /// The type that the answer defines, or the function if that is all.
    #[serde(rename = "type")]
    pub type_name: String,
    /// Its template in `adapters/`, if it is not called as the core katas are.
    pub adapter: Option<String>,
    /// The suites that it runs.
    pub suites: Vec<String>,
    /// The family of snapshots that it must match.
    pub snapshots: String,
    /// What the judge holds the answer to.
    pub rules: Rules,
}

/// A group of katas. Only the first is needed; the rest is optional depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    /// The short path.
    Core,
    /// Stepping stones, and the same idea in other shapes.
    Relatives,
    /// What an interviewer asks next.
    FollowUps,
    /// The same ideas, as LeetCode sets them.
    Leetcode,
}

impl Track {
    /// Its heading in a list.
    pub fn title(self) -> &'static str {
        match self {
            Self::Core => "Core: the short path",
            Self::Relatives => "Relatives (optional)",
            Self::FollowUps => "Interview follow-ups (optional)",
            Self::Leetcode => "LeetCode (optional)",
        }
    }
}

/// Every kata, in the order of study.
pub fn all() -> &'static [Kata] {
    &KATAS
}

/// The kata called `name`. The error suggests what may have been meant.
pub fn find(name: &str) -> Result<&'static Kata> {
    if let Some(kata) = all().iter().find(|kata| kata.name == name) {
        return Ok(kata);
    }
    match closest(name, all().iter().map(|kata| kata.name)) {
        Some(meant) => bail!("there is no kata called `{name}`. Did you mean `{meant}`?"),
        None => bail!("there is no kata called `{name}`. `kata list` shows them all"),
    }
}

impl Kata {
    fn load(folder: &'static Dir<'_>) -> Self {
        let name = folder.path().to_str().expect("kata names are ASCII");
        match toml::from_str(file(name, "kata.toml")) {
            Ok(kata) => Self { name, ..kata },
            Err(error) => panic!("{name}/kata.toml: {error}"),
        }
    }

    /// What the answer's module is called.
    pub fn module(&self) -> String {
        self.name.replace('-', "_")
    }

    /// What the answer's file is called.
    pub fn file_name(&self) -> String {
        self.module() + ".rs"
    }

    /// The task, in Markdown.
    pub fn task(&self) -> &'static str {
        file(self.name, "task.md")
    }

    /// The tasks of the katas that this one continues, and then its own.
    pub fn whole_task(&self) -> Vec<&'static str> {
        let mut parts = self.previous().map_or(Vec::new(), Self::whole_task);
        parts.push(self.task());
        parts
    }

    /// The task's second paragraph, which says what to write.
    pub fn request(&self) -> &'static str {
        self.task().split("\n\n").nth(1).unwrap_or_default()
    }

    /// The file that the learner starts from.
    pub fn skeleton(&self) -> &'static str {
        file(self.name, "skeleton.rs")
    }

    /// The template of the code that calls the answer.
    pub fn adapter(&self) -> &'static str {
        let file = ADAPTERS.get_file(format!(
            "{}.in",
            self.adapter.as_deref().unwrap_or("methods")
        ));
        file.and_then(|it| it.contents_utf8())
            .expect("the kata names a template")
    }

    /// The reference solution.
    pub fn solution(&self) -> &'static str {
        kata_solutions::source(&self.file_name()).expect("every kata has a solution")
    }

    /// How the skeleton declares the type or method called `name`.
    pub fn declaration(&self, name: &str) -> &'static str {
        let declares = |line: &&str| {
            let mut words = line
                .split([' ', '(', '<'])
                .skip_while(|&word| word == "pub");
            matches!(words.next(), Some("fn" | "struct")) && words.next() == Some(name)
        };
        let line = self.skeleton().lines().map(str::trim).find(declares);
        let line = line.expect("the skeleton declares all that is graded");
        line.trim_end_matches([' ', '{'])
    }

    /// The kata whose answer the learner starts from.
    pub fn previous(&self) -> Option<&'static Self> {
        find(self.continues.as_ref()?).ok()
    }
}

fn file(kata: &str, name: &str) -> &'static str {
    let file = FOLDER.get_file(format!("{kata}/{name}"));
    let text = file.and_then(|file| file.contents_utf8());
    text.unwrap_or_else(|| panic!("{kata} has no {name}"))
}
