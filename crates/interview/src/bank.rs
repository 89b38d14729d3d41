//! The spoken questions.

use std::path::Path;

use anyhow::Result;
use kata_catalog::{Kata, Language};
use kata_files::TomlFile;
use kata_judge::closest;
use serde::{Deserialize, Serialize};
use toml::Spanned;

const FORMAT: u32 = 1;

/// Each point and red flag is ticked with a digit.
const MOST_TICKS: usize = 9;

/// A question, and what to listen for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Question {
    /// Its name in the log.
    pub id: String,
    /// The mistakes and katas that make it worth asking.
    #[serde(default)]
    pub after: Vec<String>,
    /// The languages in which it is worth asking. With none, it is in all.
    #[serde(default, skip_serializing)]
    pub(crate) languages: Vec<Language>,
    /// The kata to practise after a poor answer.
    pub practise: Option<String>,
    /// The question.
    pub ask: String,
    /// A model answer.
    pub answer: String,
    /// The points that a good answer makes.
    pub points: Vec<String>,
    /// What a good answer does not say.
    #[serde(default)]
    pub red_flags: Vec<String>,
    /// What to ask next, to go deeper.
    #[serde(default)]
    pub probe: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    question: Vec<Spanned<Question>>,
}

/// The bank at `path`, or the built-in one, for a plan that has these `katas` and this `language`.
pub(crate) fn read(
    path: Option<&Path>,
    katas: &[&'static Kata],
    language: Language,
) -> Result<Vec<Question>> {
    let built_in = || Ok(TomlFile::new("bank.toml", include_str!("../bank.toml")));
    let toml_file = path.map_or_else(built_in, TomlFile::read)?;
    toml_file.check_format(FORMAT)?;
    let mut questions: Vec<Question> = Vec::new();
    for entry in toml_file.parse::<File>()?.question {
        if let Some(problem) = entry.get_ref().problem(&questions, katas) {
            return Err(toml_file.error(
                entry.span(),
                format!("in question `{}`, {problem}", entry.get_ref().id),
            ));
        }
        questions.push(entry.into_inner());
    }
    questions
        .retain(|question| question.languages.is_empty() || question.languages.contains(&language));
    Ok(questions)
}

impl Question {
    fn problem(&self, earlier: &[Self], planned: &[&'static Kata]) -> Option<String> {
        let katas = kata_catalog::all().iter().chain(planned.iter().copied());
        let known: Vec<&str> = (katas.map(|kata| kata.name))
            .chain(kata_catalog::mistake_ids())
            .chain(planned.iter().flat_map(|kata| kata.own_mistakes()))
            .collect();
        let unplanned =
            (self.practise.as_deref()).filter(|&name| planned.iter().all(|kata| kata.name != name));
        if let Some(unknown) = self
            .after
            .iter()
            .find(|cause| !known.contains(&cause.as_str()))
        {
            let advice = closest(unknown, known).map_or(String::new(), |nearest| {
                format!(". Did you mean `{nearest}`?")
            });
            Some(format!("`{unknown}` is no kata or mistake{advice}"))
        } else if let Some(Err(error)) = unplanned.map(kata_catalog::find) {
            Some(error.to_string())
        } else if earlier.iter().any(|question| question.id == self.id) {
            Some("the id is taken".to_owned())
        } else if self.points.is_empty() || self.points.len() + self.red_flags.len() > MOST_TICKS {
            Some(format!(
                "there must be a point, and at most {MOST_TICKS} points and red flags"
            ))
        } else {
            None
        }
    }
}
