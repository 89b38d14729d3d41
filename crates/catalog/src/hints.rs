//! Hints, which run from a question to nearly the code.
//!
//! A hints file maps *topics* to lists. A topic is a mistake's id, or else a verdict, or one
//! of the few for a report that has no error or trace to point at. A kata's own
//! `hints.toml` comes before those that katas share.

use std::collections::HashMap;

use anyhow::Result;
use kata_files::TomlFile;
use kata_judge::Tag;

use crate::Kata;

const SHARED: &str = include_str!("../hints.toml");

/// Hints that are true of any type. The shared ones speak of items in containers.
const GENERAL: &str = include_str!("../general-hints.toml");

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
    /// The hints on `topic`, in this kata's language, if there are any.
    pub fn hints(&self, topic: &str) -> Result<Option<Hints>> {
        let topics = self.topics()?;
        let name_methods = |step: &String| {
            METHODS
                .iter()
                .fold(step.clone(), |step, &(word, tag, usual)| {
                    let method = self.rules.methods.tagged(tag);
                    step.replace(word, method.map_or(usual, |method| &method.name))
                })
        };
        Ok(topics.get(topic).map(|steps| Hints {
            topic: topic.to_owned(),
            steps: steps
                .iter()
                .map(|step| self.word(&name_methods(step)))
                .collect(),
        }))
    }

    /// Every topic that it has hints on.
    pub fn hint_topics(&self) -> Result<Vec<String>> {
        Ok(self.topics()?.into_keys().collect())
    }

    fn topics(&self) -> Result<HashMap<String, Vec<String>>> {
        let mut topics = HashMap::new();
        for text in self.hint_files() {
            let file: HashMap<String, Vec<String>> = TomlFile::new("hints.toml", text).parse()?;
            topics.extend(file.into_iter().filter(|(_, steps)| !steps.is_empty()));
        }
        Ok(topics)
    }

    /// The files that it takes hints from. A later one comes before an earlier.
    fn hint_files(&self) -> Vec<&'static str> {
        let moves_items = self.rules.model.is_some() && self.rules.containers.is_some();
        match (moves_items, self.is_built_in) {
            (true, true) => vec![SHARED, self.hints],
            (true, false) => vec![GENERAL, SHARED, self.hints],
            (false, _) => vec![SHARED, GENERAL, self.hints],
        }
    }
}
