//! One mistake gets the same name and the same counterexample in every language.
//!
//! `tests/alike.toml` has each mistake as some edits to a right answer in each.

use std::collections::BTreeMap;

use kata_catalog::Language;
use rstest::rstest;
use serde::Deserialize;

use super::solution;
use crate::support::{check_in, edit, has, right};

#[derive(Deserialize)]
struct Mistake {
    kata: String,
    /// For each language: a text, what takes its place, and so on.
    edits: BTreeMap<String, Vec<String>>,
}

impl Mistake {
    fn answer(&self, language: Language) -> String {
        let right = match language {
            Language::Rust if self.kata == "empty-handling" => right(),
            _ => solution(&self.kata, language).to_owned(),
        };
        let pairs = self.edits[language.id()].chunks(2);
        pairs.fold(right, |text, pair| edit(&text, &pair[0], &pair[1]))
    }
}

#[rstest]
fn with_rust(#[values(Language::Python, Language::Java)] language: Language) {
    if !has(language) {
        return;
    }
    let all: BTreeMap<String, Mistake> = toml::from_str(include_str!("../../alike.toml")).unwrap();
    let mut differences = Vec::new();
    for (id, mistake) in all {
        let [rust, other] = [Language::Rust, language].map(|language| {
            let report = check_in(language, &mistake.kata, mistake.answer(language));
            (report.topic(), report.counterexample)
        });
        if rust.0 != id || rust != other {
            differences.push(format!("{id}: {rust:?} in Rust, and {other:?}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
