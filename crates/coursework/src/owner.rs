//! Whose work a file is, as its download says.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What Moodle calls everyone while marking is blind.
const HIDDEN_NAME: &str = "Participant";

/// A student or a team, as a download names them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owner {
    pub(crate) kind: IdKind,
    pub(crate) id: String,
    pub(crate) name: String,
}

/// Who gave out an id. Equal ids of different kinds have nothing to do with each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum IdKind {
    /// Canvas's own number for a user, which is not their SIS id.
    Canvas,
    /// What Canvas calls a user while grading is anonymous.
    CanvasAnonymous,
    /// A participant's number in one Moodle assignment, or a team's.
    Moodle,
    /// A Blackboard username.
    Blackboard,
    /// The name of a folder or a file, which the instructor chose.
    Folder,
    /// It cannot be told, so the id is matched with nothing.
    #[default]
    Unknown,
}

impl IdKind {
    /// Completes the phrase "This work is from ...".
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::Canvas => "a Canvas download",
            Self::CanvasAnonymous => "an anonymous Canvas download",
            Self::Moodle => "a Moodle download",
            Self::Blackboard => "a Blackboard download",
            Self::Folder => "a folder for each student",
            Self::Unknown => "a source that is not known",
        }
    }
}

impl Owner {
    pub(crate) fn new(kind: IdKind, id: &str, name: &str) -> Self {
        Self {
            kind,
            id: id.to_owned(),
            name: name.to_owned(),
        }
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.name == HIDDEN_NAME
    }

    /// The name to show, until a gradebook gives a better one.
    pub(crate) fn label(&self) -> String {
        match &*self.name {
            "" => self.id.clone(),
            "anon" | HIDDEN_NAME => format!("{} {}", self.name, self.id),
            name => name.to_owned(),
        }
    }
}

/// `name` in lower case and without accents, for sorting and comparing.
pub(crate) fn plain(name: &str) -> String {
    let letters = name.nfkd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether two names have the same words. A file's name has lost its punctuation, and a site may
/// put either name first.
pub(crate) fn is_same_name(first: &str, second: &str) -> bool {
    let words = |name: &str| {
        let name = plain(name).replace(['\'', '\u{2019}', '`', '"', '/', ':'], "");
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let mut words: Vec<_> = words
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect();
        words.sort();
        words
    };
    let own_words = words(first);
    first == second || (!own_words.is_empty() && own_words == words(second))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("Zoe\u{308} Mu\u{308}ller", "Müller, Zoë", true)]
    #[case("Sean OBrien", "Sean O'Brien", true)]
    #[case("Team A", "Team_A", true)]
    #[case("Team 12", "Team 21", false)]
    #[case("Team A", "Ann", false)]
    fn names_are_compared_by_their_words(#[case] a: &str, #[case] b: &str, #[case] same: bool) {
        assert_eq!(super::is_same_name(a, b), same);
    }
}
