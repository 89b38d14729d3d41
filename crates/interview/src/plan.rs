//! What an interview asks, and in how long.

use std::ops::Not;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kata_catalog::{Kata, Language, free_name, module_of};
use kata_files::TomlFile;
use kata_grading::{Complexity, Report};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::Clarification;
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
    /// The language of the answer.
    #[serde(default)]
    pub language: Language,
    /// The time for the whole interview.
    pub minutes: u64,
    /// Whether it begins from an empty file, and gives a verdict only on a submission.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_onsite: bool,
    /// There is at least one.
    pub stages: Vec<Stage>,
    /// The stages that the plan's file has, and that cannot be set in this language.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rust_only: Vec<RustOnly>,
    /// The question bank.
    pub questions: Vec<Question>,
}

/// A stage that is for Rust only. Its questions are still asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RustOnly {
    /// The name of its kata.
    pub kata: String,
    /// The kata that is set in its place, if any is.
    pub stand_in: Option<String>,
    /// How many stages are over when its questions are ready.
    pub(crate) after: usize,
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
    /// What the candidate may ask about it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clarifications: Vec<Clarification>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: String,
    language: Option<Language>,
    minutes: Spanned<u16>,
    stage: Spanned<Vec<StageEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageEntry {
    kata: Spanned<String>,
    minutes: Option<u16>,
    prompt: Option<String>,
    /// The kata to set if `kata` cannot be set in the interview's language.
    otherwise: Option<Spanned<String>>,
}

impl Plan {
    /// The built-in plan called `name`, or else the one in that file. The questions are from
    /// `bank`, or are the built-in ones. A `language` that is given here comes before the file's.
    pub fn read(name: &str, bank: Option<&Path>, language: Option<Language>) -> Result<Self> {
        let toml_file = match BUILT_IN.iter().find(|(built_in, _)| *built_in == name) {
            Some((name, text)) => TomlFile::new(name, text),
            None if Path::new(name).exists() => TomlFile::read(Path::new(name))?,
            None => bail!(
                "there is no plan `{name}`. Give `junior`, `senior`, `onsite` or the path of a TOML file"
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
        let open = |name: &Spanned<String>| {
            let kata = kata_catalog::open_from(base, name.get_ref());
            kata.map_err(|error| toml_file.error(name.span(), format!("{error:#}")))
        };
        let mut plan = Self {
            title: file.title,
            language: language.or(file.language).unwrap_or_default(),
            minutes: file.minutes.into_inner().into(),
            is_onsite: false,
            stages: Vec::new(),
            rust_only: Vec::new(),
            questions: Vec::new(),
        };
        let mut named = Vec::new();
        for entry in file.stage.get_ref() {
            let (kata, otherwise) = (open(&entry.kata)?, entry.otherwise.as_ref().map(open));
            let otherwise = otherwise.transpose()?;
            named.extend([kata].into_iter().chain(otherwise));
            (plan.add(entry, kata, otherwise))
                .map_err(|error| toml_file.error(entry.kata.span(), format!("{error:#}")))?;
        }
        if plan.stages.is_empty() {
            let problem = format!(
                "every stage is for Rust only, and none for {}",
                plan.language
            );
            return Err(toml_file.error(file.stage.span(), problem));
        }
        for stage in &plan.stages {
            named.push(plan.kata(stage)?);
        }
        plan.questions = bank::read(bank, &named, plan.language)?;
        Ok(plan)
    }

    /// The kata of `stage`. An error if its folder has gone or is broken, or if it is from a later
    /// release.
    pub fn kata(&self, stage: &Stage) -> Result<&'static Kata> {
        let name = &stage.kata;
        let kata = match &stage.folder {
            None => kata_catalog::find(name)?,
            Some(folder) => kata_catalog::open_as(folder, name).with_context(|| {
                format!("`{name}` cannot be graded until its folder is as it was")
            })?,
        };
        kata.in_language(self.language)
    }

    /// `report` as the candidate may see it. An onsite shows no cost until a bound is `stated`.
    pub fn for_candidate(&self, report: &Report, stated: Option<Complexity>) -> Report {
        match self.is_onsite && stated.is_none() {
            true => report.for_candidate().without_its_cost(),
            false => report.for_candidate(),
        }
    }

    /// How the language has changed the stages, in Markdown. `None` if it has not.
    pub fn changes(&self) -> Option<String> {
        let change = |RustOnly { kata, stand_in, .. }: &RustOnly| match stand_in {
            Some(stand_in) => format!("`{stand_in}` stands in for `{kata}`"),
            None => format!("`{kata}` is left out"),
        };
        let changes: Vec<_> = self.rust_only.iter().map(change).collect();
        (!changes.is_empty()).then(|| {
            format!(
                "Some of this plan is for Rust only. In {}, {}.",
                self.language,
                changes.join("; ")
            )
        })
    }

    /// Adds the stage for `kata`. If that is for Rust only, it is for `otherwise`, or is left out.
    fn add(
        &mut self,
        entry: &StageEntry,
        kata: &'static Kata,
        otherwise: Option<&'static Kata>,
    ) -> Result<()> {
        if kata.suits(self.language) {
            return self.push(kata, entry.minutes, entry.prompt.as_deref());
        }
        if let Some(stand_in) = otherwise {
            self.push(stand_in, entry.minutes, None)?;
        }
        self.rust_only.push(RustOnly {
            kata: kata.name.to_owned(),
            stand_in: otherwise.map(|stand_in| stand_in.name.to_owned()),
            after: self.stages.len().max(1),
        });
        Ok(())
    }

    fn push(
        &mut self,
        kata: &'static Kata,
        minutes: Option<u16>,
        prompt: Option<&str>,
    ) -> Result<()> {
        let kata = kata.in_language(self.language)?;
        let folder = kata.folder.as_deref().map(Path::canonicalize).transpose()?;
        // Questions and the scorecard go by names, so no two katas may have the same.
        let is_taken = |module: &str| {
            let mut others = self.stages.iter().filter(|stage| stage.folder != folder);
            others.any(|stage| module_of(&stage.kata) == module)
        };
        self.stages.push(Stage {
            kata: match folder {
                Some(_) => free_name(kata.name, is_taken),
                None => kata.name.to_owned(),
            },
            folder,
            minutes: minutes.map(u64::from),
            prompt: prompt.map_or_else(|| kata.task().to_owned(), |prompt| kata.word(prompt)),
            clarifications: Vec::new(),
        });
        Ok(())
    }
}
