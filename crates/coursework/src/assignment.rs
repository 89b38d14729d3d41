//! What the instructor sets: which katas, for how many points, with which private checks.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use kata_catalog::{Kata, Language, Track};
use kata_files::TomlFile;
use kata_grading::{Confinement, Extras, Grader, parse_trace};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::credit::Credit;

const FORMAT: u32 = 1;

/// An assignment.
#[derive(Clone)]
pub struct Assignment {
    /// What students and the gradebook know it as.
    pub title: String,
    /// The language that answers must be in.
    pub language: Language,
    /// The one that its file gives, which a flag may have replaced.
    pub language_in_file: Language,
    pub(crate) tasks: Vec<Task>,
    pub(crate) credit: Credit,
    /// The share of a late answer's points that is taken off.
    pub late_penalty: f64,
    /// When Gradescope shows students the results of the private checks.
    pub(crate) private_checks: Visibility,
    /// The file that it was read from, if any.
    pub(crate) text: Option<String>,
}

/// One kata of an assignment.
#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) kata: &'static Kata,
    pub(crate) points: f64,
    pub(crate) private: Option<Extras>,
    /// Where the assignment's text names the kata.
    pub(crate) named_at: Range<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    title: Option<String>,
    language: Option<Spanned<String>>,
    seed: Option<u64>,
    credit: Option<Spanned<Credit>>,
    late: Option<Late>,
    gradescope: Option<Gradescope>,
    kata: Spanned<Vec<KataEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Late {
    penalty: Spanned<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gradescope {
    private: Visibility,
}

/// When Gradescope shows a result to students. The names are its own.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
    #[default]
    Visible,
    Hidden,
    AfterDueDate,
    AfterPublished,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KataEntry {
    name: Spanned<String>,
    points: Spanned<f64>,
    #[serde(default)]
    traces: Vec<Spanned<String>>,
}

impl Assignment {
    /// The assignment in the file at `path`. With none, it is the core katas, equally weighted.
    /// A `language` that is given here comes before the file's.
    pub fn read(path: Option<&Path>, language: Option<Language>) -> Result<Self> {
        let mut assignment = Self {
            title: "Kata".to_owned(),
            language: language.unwrap_or_default(),
            language_in_file: Language::default(),
            tasks: Vec::new(),
            credit: Credit::default(),
            late_penalty: 0.0,
            private_checks: Visibility::default(),
            text: None,
        };
        let Some(path) = path else {
            let core = kata_catalog::all()
                .iter()
                .filter(|kata| kata.track == Track::Core);
            for kata in core {
                assignment.tasks.push(Task {
                    kata: kata.in_language(assignment.language)?,
                    points: 20.0,
                    private: None,
                    named_at: Range::default(),
                });
            }
            return Ok(assignment);
        };

        let toml_file = TomlFile::read(path)?;
        toml_file.check_format(FORMAT)?;
        let file: File = toml_file.parse()?;
        if let Some(name) = file.language {
            let problem = "the language is `rust`, `python` or `java`";
            assignment.language_in_file = Language::called(name.get_ref())
                .ok_or_else(|| toml_file.error(name.span(), problem))?;
        }
        assignment.language = language.unwrap_or(assignment.language_in_file);
        if let Some(credit) = file.credit {
            if !credit.get_ref().is_valid() {
                return Err(toml_file.error(credit.span(), "each share of credit runs from 0 to 1"));
            }
            assignment.credit = credit.into_inner();
        }
        if let Some(Late { penalty }) = file.late {
            if !(0.0..=1.0).contains(penalty.get_ref()) {
                let problem = "the penalty is a share from 0 to 1, so 10% is `0.1`";
                return Err(toml_file.error(penalty.span(), problem));
            }
            assignment.late_penalty = penalty.into_inner();
        }
        assignment.private_checks = file
            .gradescope
            .map(|table| table.private)
            .unwrap_or_default();
        if file.kata.get_ref().is_empty() {
            return Err(toml_file.error(file.kata.span(), "there is no `[[kata]]`"));
        }
        let base = path.parent().unwrap_or(path);
        for entry in file.kata.get_ref() {
            let task = entry.task(&toml_file, base, assignment.language, file.seed)?;
            let file_name = task.kata.file_name();
            if let Some(other) = assignment
                .katas()
                .find(|kata| kata.module() == task.kata.module())
            {
                let problem = match other.folder == task.kata.folder {
                    true => "this kata is set twice".to_owned(),
                    false => {
                        format!("an earlier kata's answer is {file_name} too. Rename a folder")
                    }
                };
                return Err(toml_file.error(entry.name.span(), problem));
            }
            assignment.tasks.push(task);
        }
        assignment.title = file.title.unwrap_or(assignment.title);
        assignment.text = Some(toml_file.text().to_owned());
        Ok(assignment)
    }

    pub(crate) fn katas(&self) -> impl Iterator<Item = &'static Kata> {
        self.tasks.iter().map(|task| task.kata)
    }

    /// The tasks whose katas are from folders.
    pub(crate) fn own_tasks(&self) -> impl DoubleEndedIterator<Item = &Task> {
        self.tasks.iter().filter(|task| !task.kata.is_built_in)
    }

    /// Makes sure of each kata from a folder, so that no student pays for a fault in one.
    pub(crate) fn require_sound(&self, grader: &Grader) -> Result<()> {
        (self.own_tasks())
            .try_for_each(|task| grader.require_sound(task.kata, task.private.as_ref()))
    }

    pub(crate) fn max_score(&self) -> f64 {
        crate::number::round(self.tasks.iter().map(|task| task.points).sum())
    }
}

/// A grader for the solutions in an assignment's folders, which confines them if this system can.
pub(crate) fn careful_grader() -> Result<Grader> {
    let grader = Grader::new()?;
    Ok(grader.confined(Confinement::Landlock).unwrap_or(grader))
}

impl KataEntry {
    fn task(
        &self,
        toml_file: &TomlFile,
        base: &Path,
        language: Language,
        seed: Option<u64>,
    ) -> Result<Task> {
        let kata = kata_catalog::open_from(base, self.name.get_ref().trim());
        let kata = kata.and_then(|kata| kata.in_language(language));
        let kata = kata.map_err(|error| toml_file.error(self.name.span(), format!("{error:#}")))?;
        let points = *self.points.get_ref();
        if !(0.0..=1e6).contains(&points) {
            return Err(toml_file.error(self.points.span(), "points run from 0 to a million"));
        }
        let parse = |text: &Spanned<String>| {
            let trace = parse_trace(kata, text.get_ref());
            let trace = trace.map_err(|error| toml_file.error(text.span(), error))?;
            match kata.rules.judged_calls {
                Some(most) if trace.len() > most => Err(toml_file.error(
                    text.span(),
                    format!("this kata is judged on {most} calls at most"),
                )),
                _ => Ok(trace),
            }
        };
        let traces: Vec<_> = self.traces.iter().map(parse).collect::<Result<_>>()?;
        let is_private = seed.is_some() || !traces.is_empty();
        let private = is_private.then(|| Extras {
            traces,
            seed: seed.unwrap_or_default(),
        });
        Ok(Task {
            kata,
            points,
            private,
            named_at: self.name.span(),
        })
    }
}
