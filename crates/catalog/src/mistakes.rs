//! What each mistake means to a learner, and to a grade.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::Kata;

pub(crate) static SHARED: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    toml::from_str(include_str!("../mistakes.toml")).expect("the shared mistakes are sound")
});

/// What a mistake means.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meaning {
    /// What the learner did, in one sentence.
    pub lesson: String,
    /// The credit that it earns.
    #[serde(default)]
    pub class: Class,
}

/// The mistakes that earn the same credit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// The answer does not do what was asked.
    #[default]
    Wrong,
    /// It does, at too high a cost.
    Slow,
    /// It breaks the rule that the kata is about.
    Rule,
}

/// The id of every mistake that a built-in kata can name.
pub fn mistake_ids() -> impl Iterator<Item = &'static str> {
    let own = crate::all().iter().flat_map(|kata| kata.mistakes.keys());
    SHARED.keys().chain(own).map(String::as_str)
}

impl Kata {
    /// The id of each mistake that its `kata.toml` describes.
    pub fn own_mistakes(&self) -> impl Iterator<Item = &str> {
        self.mistakes.keys().map(String::as_str)
    }

    /// What the mistake with this `id` means. The kata's own come before those that all share.
    pub fn mistake(&self, id: &str) -> Option<&Meaning> {
        self.mistakes.get(id).or_else(|| SHARED.get(id))
    }

    /// Whether the mistake with this `id` is of this `class`.
    pub fn classes_as(&self, id: &str, class: Class) -> bool {
        self.mistake(id)
            .is_some_and(|meaning| meaning.class == class)
    }
}
