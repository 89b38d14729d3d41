//! A kata, once it has been loaded.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use heck::{ToLowerCamelCase, ToUpperCamelCase};
use kata_judge::{Method, Rules, Trace};
use serde::{Deserialize, Serialize};

use crate::{Adapter, Language, Meaning};

/// One exercise.
#[derive(Clone, Debug)]
pub struct Kata {
    /// The name of its folder, by which commands and stored files know it.
    pub name: &'static str,
    /// The language that it is set in.
    pub language: Language,
    /// The same kata in Rust, unless this is that.
    pub(crate) original: Option<&'static Kata>,
    /// A few words on what it is about.
    pub title: String,
    /// The group that it is listed in.
    pub track: Track,
    /// Whether it is one of [`all`](crate::all), and not from a folder on disk.
    pub is_built_in: bool,
    /// That folder, by the path that it was opened with.
    pub folder: Option<PathBuf>,
    /// The type that the answer defines, or the function if that is all.
    pub type_name: String,
    /// Whether an answer may be a file that was written for LeetCode, and is taken as it is found.
    pub is_leetcode: bool,
    /// How the answer is called, if it is not a type with plain methods.
    pub adapter: Option<&'static Adapter>,
    /// What the judge holds the answer to.
    pub rules: Rules,
    /// The rstest suites that it runs.
    pub suites: Vec<String>,
    /// Its own cases, each named for the rule that it checks.
    pub cases: Vec<NamedTrace>,
    /// The family of snapshots that it must match.
    pub snapshot_family: Option<String>,
    /// The traces that it adds to the classic snapshots.
    pub snapshots: Vec<NamedTrace>,
    /// What is added to the report on a slow answer.
    pub slow_note: Option<String>,
    /// By the method's number, where it is not the usual one.
    pub(crate) spellings: BTreeMap<u8, String>,
    /// Its place in the order of study.
    pub(crate) position: u32,
    pub(crate) continues: Option<String>,
    pub(crate) mistakes: BTreeMap<String, Meaning>,
    pub(crate) manifest: &'static str,
    /// As it is in its file, for every language.
    pub(crate) marked_task: &'static str,
    pub(crate) task: &'static str,
    pub(crate) skeleton: &'static str,
    pub(crate) solution: &'static str,
    pub(crate) hints: &'static str,
}

/// A trace that reports list by name.
#[derive(Clone, Debug)]
pub struct NamedTrace {
    /// Its name.
    pub name: String,
    /// Its calls.
    pub trace: Trace,
}

/// A group of katas. Only the first is needed; the rest is optional depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    /// The short path.
    Core,
    /// Stepping stones, and the same idea in other shapes.
    #[default]
    Relatives,
    /// What an interviewer asks next.
    FollowUps,
    /// The same ideas, as LeetCode sets them.
    Leetcode,
    /// Katas from folders on disk.
    Own,
}

impl Track {
    /// Its heading in a list.
    pub fn title(self) -> &'static str {
        match self {
            Self::Own => "From folders",
            Self::Core => "Core: the short path",
            Self::Relatives => "Relatives (optional)",
            Self::FollowUps => "Interview follow-ups (optional)",
            Self::Leetcode => "LeetCode: next, if you have an interview soon",
        }
    }
}

impl Kata {
    /// What the answer's module is called.
    pub fn module(&self) -> String {
        crate::module_of(self.name)
    }

    /// What the answer's file is called: `two_stack_queue.rs`, `two_stack_queue.py` or
    /// `TwoStackQueue.java`.
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.file_stem(), self.language.extension())
    }

    /// The same, without its extension.
    pub fn file_stem(&self) -> String {
        match self.language {
            Language::Java => self.module().to_upper_camel_case(),
            language => language.unreserved(&self.module()),
        }
    }

    /// What LeetCode calls `method`: its name in camel case, unless the kata says otherwise.
    pub fn spelling(&self, method: &Method) -> String {
        let spelling = self.spellings.get(&method.number).cloned();
        spelling.unwrap_or_else(|| method.name.to_lower_camel_case())
    }

    /// The name and text of each file that makes it. One that is optional may be empty.
    pub fn files(&self) -> [(&'static str, &'static str); 5] {
        [
            ("kata.toml", self.manifest),
            ("task.md", self.marked_task),
            ("skeleton.rs", self.in_rust().skeleton),
            ("solution.rs", self.in_rust().solution),
            ("hints.toml", self.hints),
        ]
    }

    /// Whether it came from the folder at `path`, and that has not changed since.
    pub(crate) fn is_as_in(&self, path: &Path) -> bool {
        let is_unchanged = |(file, text)| {
            let now = kata_files::read_text(&path.join(file));
            now.is_ok_and(|now| now.unwrap_or_default() == text)
        };
        self.folder.as_deref() == Some(path) && self.files().into_iter().all(is_unchanged)
    }

    /// The text of its `kata.toml`.
    pub fn manifest(&self) -> &'static str {
        self.manifest
    }

    /// The task, in Markdown, as it is put in this kata's language.
    pub fn task(&self) -> &'static str {
        self.task
    }

    /// The tasks of the katas that this one continues, and then its own.
    pub fn whole_task(&self) -> Vec<&'static str> {
        let mut parts = self.previous().map_or(Vec::new(), Self::whole_task);
        parts.push(self.task());
        parts
    }

    /// The file that the learner starts from.
    pub fn skeleton(&self) -> &'static str {
        self.skeleton
    }

    /// The reference solution, in the language of [`solved`](Self::solved).
    pub fn solution(&self) -> &'static str {
        self.solution
    }

    /// How the skeleton declares the type or method called `name`, if it does.
    pub fn declaration(&self, name: &str) -> Option<&'static str> {
        let declares = |line: &&str| {
            let mut words = line
                .split([' ', '(', '<', ';', '{'])
                .skip_while(|&word| word == "pub" || word == "const");
            matches!(words.next(), Some("fn" | "struct")) && words.next() == Some(name)
        };
        let line = self.skeleton.lines().map(str::trim).find(declares)?;
        Some(line.trim_end_matches([' ', '{']))
    }

    /// The kata whose answer the learner starts from.
    pub fn previous(&self) -> Option<&'static Self> {
        let previous = crate::find(self.continues.as_ref()?).ok()?;
        previous.in_language(self.language).ok()
    }
}
