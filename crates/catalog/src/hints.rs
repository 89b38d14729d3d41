//! Hints, which run from a question to nearly the code.
//!
//! A hints file maps *topics* to lists. A topic is a mistake's id, or else a verdict, or one
//! of the few for a report that has no error or trace to point at. A kata's own
//! `hints.toml` comes before the one that all katas share.

use std::collections::HashMap;

use anyhow::Result;
use kata_files::TomlFile;
use kata_judge::Tag;

use crate::Kata;

const SHARED: &str = include_str!("../hints.toml");

/// The words that stand for a kata's method names in the shared hints, and what is said for a
/// kata that has no such method.
const METHODS: [(&str, Tag, &str); 3] = [
    ("$put", Tag::Put, "push"),
    ("$take", Tag::Take, "pop"),
    ("$look", Tag::Look, "peek"),
];

/// The hints on one topic.
#[derive(Clone, Debug)]
pub struct Hints {
    /// The topic.
    pub topic: String,
    /// In Markdown, the gentlest first.
    pub steps: Vec<String>,
}

impl Kata {
    /// The hints on `topic`, if there are any.
    pub fn hints(&self, topic: &str) -> Result<Option<Hints>> {
        let mut topics: HashMap<String, Vec<String>> =
            TomlFile::new("hints.toml", SHARED).parse()?;
        topics.extend(TomlFile::new("hints.toml", self.hints).parse::<HashMap<_, _>>()?);
        let name_methods = |step: &String| {
            METHODS
                .iter()
                .fold(step.clone(), |step, &(word, tag, usual)| {
                    let method = self.rules.methods.tagged(tag);
                    step.replace(word, method.map_or(usual, |method| &method.name))
                })
        };
        let steps = topics.get(topic).filter(|steps| !steps.is_empty());
        Ok(steps.map(|steps| Hints {
            topic: topic.to_owned(),
            steps: steps.iter().map(name_methods).collect(),
        }))
    }
}
