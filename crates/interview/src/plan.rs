//! What an interview asks, and in how long.

use std::path::Path;

use anyhow::{Result, bail};
use kata_catalog::Kata;
use kata_files::TomlFile;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::bank::{self, Question};

const FORMAT: u32 = 1;

const BUILT_IN: [(&str, &str); 2] = [
    ("junior", include_str!("../plans/junior.toml")),
    ("senior", include_str!("../plans/senior.toml")),
];

/// A plan, with its questions. The log has a copy, so the files may change or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Its name.
    pub title: String,
    /// The time for the whole interview.
    pub minutes: u64,
    /// There is at least one.
    pub stages: Vec<Stage>,
    /// The question bank.
    pub questions: Vec<Question>,
}

/// One part of the problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// The name of the kata that it is graded as.
    pub kata: String,
    /// The time that it should take, as a guide.
    pub minutes: Option<u64>,
    /// What the candidate is told, in Markdown.
    pub prompt: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: String,
    minutes: Spanned<u16>,
    stage: Spanned<Vec<StageEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageEntry {
    kata: Spanned<String>,
    minutes: Option<u16>,
    prompt: Option<String>,
}

impl Plan {
    /// The built-in plan called `name`, or else the one in that file. The questions are from
    /// `bank`, or are the built-in ones.
    pub fn read(name: &str, bank: Option<&Path>) -> Result<Self> {
        let toml_file = match BUILT_IN.iter().find(|(built_in, _)| *built_in == name) {
            Some((name, text)) => TomlFile::new(name, text),
            None if Path::new(name).exists() => TomlFile::read(Path::new(name))?,
            None => bail!(
                "there is no plan `{name}`. Give `junior`, `senior` or the path of a TOML file"
            ),
        };
        toml_file.check_format(FORMAT)?;
        let file: File = toml_file.parse()?;
        if *file.minutes.get_ref() == 0 {
            return Err(
                toml_file.error(file.minutes.span(), "an interview takes a minute at least")
            );
        }
        if file.stage.get_ref().is_empty() {
            return Err(toml_file.error(file.stage.span(), "there is no `[[stage]]`"));
        }
        let stage = |entry: StageEntry| {
            let kata = kata_catalog::find(entry.kata.get_ref());
            let kata = kata.map_err(|error| toml_file.error(entry.kata.span(), error))?;
            Ok(Stage {
                kata: kata.name.to_owned(),
                minutes: entry.minutes.map(u64::from),
                prompt: entry.prompt.unwrap_or_else(|| kata.task().to_owned()),
            })
        };
        Ok(Self {
            title: file.title,
            minutes: file.minutes.into_inner().into(),
            stages: file
                .stage
                .into_inner()
                .into_iter()
                .map(stage)
                .collect::<Result<_>>()?,
            questions: bank::read(bank)?,
        })
    }
}

impl Stage {
    /// Its kata. Only a log from a later release can name one that is unknown.
    pub fn kata(&self) -> Result<&'static Kata> {
        kata_catalog::find(&self.kata)
    }
}
