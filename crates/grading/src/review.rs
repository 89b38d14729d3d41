//! Remarks on the style of an answer that passes. They never bear on a verdict.

use anyhow::Result;
use kata_catalog::{Kata, Language};
use kata_languages::rust::Lints;

use crate::{Grader, Source};

/// What there is to say about an answer, beside its verdict.
#[derive(Clone, Debug)]
pub struct Review {
    /// Its text.
    pub answer: String,
    /// What Clippy says. `None` in another language.
    pub lints: Option<Lints>,
    /// The number and text of each line that prints.
    pub printing: Vec<(usize, String)>,
}

impl Grader {
    /// Reviews `source`.
    pub fn review(&self, kata: &Kata, source: &Source) -> Result<Review> {
        let answer = source.text.clone().unwrap_or_default();
        let lints = (kata.language == Language::Rust).then(|| self.compiler.lint(&answer));
        Ok(Review {
            lints: lints.transpose()?,
            printing: printing(&answer, kata.language),
            answer,
        })
    }
}

fn printing(answer: &str, language: Language) -> Vec<(usize, String)> {
    let (comment, calls): (_, &[_]) = match language {
        Language::Rust => ("//", &["print!(", "println!(", "dbg!("]),
        Language::Python => ("#", &["print("]),
        Language::Java => ("//", &["System.out.print", "System.err.print"]),
    };
    let prints = |line: &str| {
        let code = line.split(comment).next().unwrap_or_default();
        calls.iter().any(|call| code.contains(call))
    };
    let lines = (1..).zip(answer.lines()).filter(|(_, line)| prints(line));
    lines
        .map(|(number, line)| (number, line.trim().to_owned()))
        .collect()
}
