//! The languages that an answer may be in, and a kata as it is set in each.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::ptr;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use kata_judge::{Container, Method, Returns, Tag};
use serde::{Deserialize, Serialize};

use crate::folder::Folder;
use crate::{Kata, Track};

/// Pouring a language's own lists may take a copy or two on the way.
const MOST_STANDARD_STACKS: u32 = 8;

/// The keywords that Rust does not share.
const RESERVED_IN_PYTHON: &str = "and assert class def del elif except finally from global import \
    is lambda nonlocal not or pass raise with";

/// Likewise, and the methods of `Object`.
const RESERVED_IN_JAVA: &str = "_ assert boolean byte case catch char class clone default double \
    equals extends finalize finally float getClass goto hashCode implements import instanceof int \
    interface long native new notify notifyAll null package private protected public short \
    strictfp switch synchronized this throw throws toString transient void volatile wait";

/// A language that an answer may be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "their names say it")]
pub enum Language {
    #[default]
    Rust,
    Python,
    Java,
}

impl Language {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Rust, Self::Python, Self::Java];

    /// What flags and stored files call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::Java => "java",
        }
    }

    /// The language with this id or extension, in any letter case.
    pub fn called(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        (Self::ALL.into_iter())
            .find(|language| [language.id(), language.extension()].contains(&&*name))
    }

    /// What stands in a method that is still to be written.
    pub fn unfinished(self) -> &'static str {
        match self {
            Self::Rust => "todo!()",
            Self::Python => "raise NotImplementedError",
            Self::Java => "throw new UnsupportedOperationException()",
        }
    }

    /// `name`, with an underscore after it if the language keeps it for itself.
    pub fn unreserved(self, name: &str) -> String {
        let reserved = match self {
            Self::Rust => "",
            Self::Python => RESERVED_IN_PYTHON,
            Self::Java => RESERVED_IN_JAVA,
        };
        let is_reserved = reserved.split(' ').any(|word| word == name);
        format!("{name}{}", if is_reserved { "_" } else { "" })
    }

    /// The extension of its files.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::Python => "py",
            Self::Java => "java",
        }
    }

    /// The language that the extension of `file` stands for, if any does.
    pub fn of_file(file: impl AsRef<Path>) -> Option<Self> {
        let extension = file.as_ref().extension()?;
        (Self::ALL.into_iter())
            .find(|language| extension.eq_ignore_ascii_case(language.extension()))
    }
}

impl Display for Language {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Kata {
    /// This kata as it is set in `language`. The error says if it is for Rust only.
    pub fn in_language(&'static self, language: Language) -> Result<&'static Self> {
        /// Like the katas in Rust, these last until the program ends.
        static SET: Mutex<Vec<&Kata>> = Mutex::new(Vec::new());

        let original = self.original.unwrap_or(self);
        if language == Language::Rust {
            return Ok(original);
        }
        ensure!(
            original.suits(language),
            "`{}` is set in Rust only. The core katas and LeetCode's take {language} too",
            self.name
        );
        let mut set = SET.lock().unwrap_or_else(PoisonError::into_inner);
        let is_the_same =
            |kata: &&&Self| kata.language == language && ptr::eq(kata.in_rust(), original);
        if let Some(kata) = set.iter().find(is_the_same) {
            return Ok(kata);
        }
        let kata = Box::leak(Box::new(original.translate(language)?));
        set.push(kata);
        Ok(kata)
    }

    /// Whether it can be set in `language`. The others need the kit's containers, or Rust's types.
    pub fn suits(&self, language: Language) -> bool {
        let rules = &self.in_rust().rules;
        let has_usual_containers =
            (rules.container()).is_none_or(|kind| kind.has_ends() && rules.model.is_some());
        let mut methods = rules.methods.own();
        language == Language::Rust
            || (matches!(self.track, Track::Core | Track::Leetcode | Track::Own)
                && has_usual_containers
                && methods.all(|method| method.returns != Returns::Refusal))
    }

    /// This kata in Rust, whose solution gives the expected replies.
    pub fn in_rust(&self) -> &Self {
        self.original.unwrap_or(self)
    }

    /// This kata if it has a solution in its language, and otherwise the one in Rust.
    pub fn solved(&self) -> &Self {
        let is_translated = !ptr::eq(self.solution, self.in_rust().solution);
        if is_translated { self } else { self.in_rust() }
    }

    /// What an answer in this kata's language may call `method`, the usual name first.
    pub fn names_of(&self, method: &Method) -> Vec<String> {
        let [own, spelt] =
            [&method.name, &self.spelling(method)].map(|name| self.language.unreserved(name));
        let mut names = match self.language {
            Language::Rust => return vec![own],
            Language::Python if !self.is_leetcode => vec![own, spelt],
            Language::Python | Language::Java => vec![spelt, own],
        };
        let others: &[&str] = match (method.tag, self.language) {
            (Some(Tag::Len), Language::Python) => {
                names.insert(0, "__len__".to_owned());
                &["size", "length"]
            }
            (Some(Tag::Len), _) => {
                names.insert(0, "size".to_owned());
                &["length"]
            }
            (Some(Tag::IsEmpty), _) => &["is_empty", "isEmpty", "empty"],
            _ => &[],
        };
        names.extend(others.iter().map(|&name| name.to_owned()));
        let mut seen = std::collections::HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    fn translate(&'static self, language: Language) -> Result<Self> {
        let mut kata = Self {
            language,
            original: Some(self),
            ..self.clone()
        };
        kata.rules.methods.make_items_plain();
        if let Some(containers) = &mut kata.rules.containers {
            containers.standard = true;
            if containers.kind == Container::Stack {
                containers.at_most = containers.at_most.max(MOST_STANDARD_STACKS);
            }
        }
        let folder = Folder {
            name: self.name,
            path: self.folder.clone(),
        };
        let read = |stem| folder.read(&format!("{stem}.{}", language.extension()));
        kata.solution = read("solution")?.unwrap_or(self.solution);
        kata.skeleton = read("skeleton")?.unwrap_or_else(|| kata.write_skeleton().leak());
        kata.task = kata.word(self.marked_task).leak();
        Ok(kata)
    }
}
