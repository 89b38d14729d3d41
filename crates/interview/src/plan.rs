//! What an interview asks, and in how long.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kata_catalog::{Kata, free_name, module_of};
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
    /// The whole path of that kata's folder, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<PathBuf>,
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
        let base = Path::new(name).parent().unwrap_or(Path::new(""));
        let mut stages = Vec::new();
        for entry in file.stage.into_inner() {
            let span = entry.kata.span();
            let stage = entry.stage(base, &stages);
            stages.push(stage.map_err(|error| toml_file.error(span, format!("{error:#}")))?);
        }
        let katas: Vec<_> = stages.iter().map(Stage::kata).collect::<Result<_>>()?;
        Ok(Self {
            title: file.title,
            minutes: file.minutes.into_inner().into(),
            stages,
            questions: bank::read(bank, &katas)?,
        })
    }
}

impl StageEntry {
    /// The stage that comes after the `earlier` ones. A path is relative to `base`.
    fn stage(self, base: &Path, earlier: &[Stage]) -> Result<Stage> {
        let kata = kata_catalog::open_from(base, self.kata.get_ref())?;
        let folder = kata.folder.as_deref().map(Path::canonicalize).transpose()?;
        // Questions and the scorecard go by names, so no two katas may have the same.
        let is_taken = |module: &str| {
            let mut others = earlier.iter().filter(|stage| stage.folder != folder);
            others.any(|stage| module_of(&stage.kata) == module)
        };
        Ok(Stage {
            kata: match folder {
                Some(_) => free_name(kata.name, is_taken),
                None => kata.name.to_owned(),
            },
            folder,
            minutes: self.minutes.map(u64::from),
            prompt: self.prompt.unwrap_or_else(|| kata.task().to_owned()),
        })
    }
}

impl Stage {
    /// Its kata. An error if its folder has gone or is broken, or if it is from a later release.
    pub fn kata(&self) -> Result<&'static Kata> {
        let Some(folder) = &self.folder else {
            return kata_catalog::find(&self.kata);
        };
        kata_catalog::open_as(folder, &self.kata).with_context(|| {
            format!(
                "`{}` cannot be graded until its folder is as it was",
                self.kata
            )
        })
    }
}
