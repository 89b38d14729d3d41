//! Hints, which run from a question to nearly the code.
//!
//! A hints file maps *topics* to lists. A topic is a mistake's id, or else a verdict. A kata's own
//! `hints.toml` comes before the one that all katas share.

use std::collections::HashMap;

use kata_judge::Role;

use crate::{Kata, file};

const SHARED: &str = include_str!("../hints.toml");

/// The words that stand for a kata's method names in the shared hints.
const METHODS: [(&str, Role); 3] = [
    ("$put", Role::Put),
    ("$take", Role::Take),
    ("$look", Role::Look),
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
    pub fn hints(&self, topic: &str) -> Option<Hints> {
        let lookup = |text| {
            let mut topics: HashMap<String, Vec<String>> =
                toml::from_str(text).expect("hints are lists of text");
            topics.remove(topic)
        };
        let mut steps = lookup(file(self.name, "hints.toml")).or_else(|| lookup(SHARED))?;
        for step in &mut steps {
            for (word, role) in METHODS {
                let name = self.rules.methods.get(&role);
                *step = step.replace(word, name.map_or("peek", |it| it));
            }
        }
        let topic = topic.to_owned();
        Some(Hints { topic, steps })
    }
}
