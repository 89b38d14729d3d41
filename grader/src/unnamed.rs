//! Choosing the kata for a file, when the command names none.

use std::path::Path;

use anyhow::{Result, bail};
use kata_catalog::{Kata, Language};
use kata_grading::{Source, problems_answered};

use crate::console;

/// The kata that `file` is named after, or else the LeetCode problem that it answers.
pub(crate) fn kata_of(file: &Path, source: &Source) -> Result<&'static Kata> {
    let katas = kata_catalog::all().iter();
    let language = Language::of_file(file).unwrap_or_default();
    let mut set = katas
        .clone()
        .filter_map(|kata| kata.in_language(language).ok());
    if let Some(kata) = set.find(|kata| file.ends_with(kata.file_name())) {
        return Ok(kata);
    }
    let name = &source.name;
    let command = |kata: &str| format!("kata check {kata} --file {}", shell_words::quote(name));
    match problems_answered(source.text.as_deref().unwrap_or_default(), language)[..] {
        [kata] => {
            let (type_name, chosen) = (&kata.type_name, kata.name);
            console::note(&format!(
                "{name} has a `{type_name}`, so it is taken for `{chosen}`"
            ));
            Ok(kata)
        }
        [] => {
            let types: Vec<_> = (katas.filter(|kata| kata.is_leetcode))
                .map(|kata| &*kata.type_name)
                .collect();
            let types = format!(
                "An answer to LeetCode is known by its type: {}.",
                types.join(", ")
            );
            bail!(
                "say which kata {name} answers, as in\n  {}\n`kata list` shows them all.\n{}",
                command("peek"),
                textwrap::fill(&types, console::room().width)
            )
        }
        ref several => {
            let (mut types, mut commands) = (Vec::new(), Vec::new());
            for kata in several {
                types.push(format!("a `{}`", kata.type_name));
                commands.push(command(kata.name));
            }
            let (types, commands) = (types.join(" and "), commands.join("\n  "));
            bail!("{name} has {types}, so say which kata you mean:\n  {commands}")
        }
    }
}
