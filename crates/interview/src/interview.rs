//! An interview's folder, and the steps that change it.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_catalog::{Kata, Language};
use kata_grading::{Complexity, Report, Source};
use kata_workspace::now;

use crate::{Event, Hint, History, Plan, Scorecard, log};

const HEADING: &str = "Your answer. Each stage adds what it asks for, and keeps your code.";

/// What opens and closes a docstring in Python.
const QUOTES: &str = r#"""""#;

/// An interview.
#[derive(Clone)]
pub struct Interview {
    pub(crate) folder: PathBuf,
}

impl Interview {
    /// The interview that is, or is to be, in `folder`.
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
        }
    }

    /// Its folder, as one word of a command.
    pub fn as_typed(&self) -> String {
        shell_words::quote(&self.folder.to_string_lossy()).into_owned()
    }

    /// The file that the candidate edits.
    pub fn answer_path(&self, plan: &Plan) -> PathBuf {
        self.folder.join(answer_file(plan.language))
    }

    /// The log, which grows whenever anything happens.
    pub fn log_path(&self) -> PathBuf {
        self.folder.join("interview.jsonl")
    }

    /// Starts the clock on `plan`, unless it is running already, and adds any file that is missing.
    /// Returns whether it was started now.
    pub fn start(&self, plan: Plan) -> Result<bool> {
        let folder = self.folder.display();
        let is_foreign = plan.language == Language::Rust
            && self.folder.join("Cargo.toml").exists()
            && !self.log_path().exists();
        ensure!(
            !is_foreign,
            "{folder} already holds another Cargo project. Name a new folder"
        );
        let _lock = self.lock()?;
        let is_new = self.read()?.is_none();
        if is_new {
            self.append(Event::Started { plan })?;
        }

        let history = self.history()?;
        // If the answer has been deleted, the log has its last text.
        let answer = match history.last_source() {
            Some(answer) => answer.to_owned(),
            None if history.plan.is_onsite => String::new(),
            None => retitled(history.kata()?),
        };
        let language = history.plan.language;
        let mut files = kata_workspace::support_files(language);
        if language == Language::Rust {
            files.push((
                "Cargo.toml".to_owned(),
                include_str!("../project.toml").to_owned(),
            ));
        }
        files.push((answer_file(language), answer));
        for (name, text) in files {
            if !self.folder.join(&name).exists() {
                kata_files::write(&self.folder.join(name), text)?;
            }
        }
        if history.openings().next().is_none() {
            self.append(Event::Opened {
                stage: 0,
                source: self.answer(&history.plan)?.text.unwrap_or_default(),
            })?;
        }
        Ok(is_new)
    }

    /// All that has happened so far.
    pub fn history(&self) -> Result<History> {
        let folder = self.as_typed();
        self.read()?.with_context(|| {
            format!(
                "there is no interview in {folder}. Begin one with `kata interview start {folder}`"
            )
        })
    }

    /// The history of an interview that has not been finished.
    pub fn under_way(&self) -> Result<History> {
        let history = self.history()?;
        ensure!(
            !history.is_finished(),
            "this interview is finished. `kata interview report {}` shows how it went",
            self.as_typed()
        );
        Ok(history)
    }

    /// The candidate's answer, as it is now.
    pub fn answer(&self, plan: &Plan) -> Result<Source> {
        let path = self.answer_path(plan);
        ensure!(
            path.exists(),
            "{} is missing. `kata interview start {}` brings back the last text in the log",
            path.display(),
            self.as_typed()
        );
        Source::read(&path)
    }

    /// Adds `event` to the log. After the end, that brings the scorecard up to date.
    pub fn record(&self, event: Event) -> Result<()> {
        self.history()?;
        let _lock = self.lock()?;
        self.append(event)?;
        if self.history()?.is_finished() {
            self.publish()?;
        }
        Ok(())
    }

    /// Records the `report` on `source`, as an attempt at the stage with this index.
    pub fn record_attempt(
        &self,
        stage: usize,
        source: &Source,
        report: &Report,
        stated: Option<Complexity>,
    ) -> Result<()> {
        self.record(Event::Attempted {
            stage,
            source: source.text.clone().unwrap_or_default(),
            report: report.clone().into(),
            stated,
        })
    }

    /// Gives the next hint.
    pub fn give_hint(&self) -> Result<Hint> {
        let hint = self.under_way()?.next_hint()?;
        self.record(Event::Hinted(hint.clone()))?;
        Ok(hint)
    }

    /// Moves on, and adds what the next stage asks for to the answer. Returns whether there was one.
    pub fn move_on(&self) -> Result<bool> {
        self.under_way()?;
        let _lock = self.lock()?;
        let history = self.under_way()?;
        let stage = history.stage_index() + 1;
        let Some(next) = history.plan.stages.get(stage) else {
            return Ok(false);
        };
        self.note_unchecked_code(&history)?;
        // Adding twice is harmless, so a kill between these two steps is too.
        let source = match history.plan.is_onsite {
            true => self.answer(&history.plan)?.text.unwrap_or_default(),
            false => self.add_stubs(&history.plan, history.plan.kata(next)?)?,
        };
        self.append(Event::Opened { stage, source })?;
        Ok(true)
    }

    /// Adds again whatever the current stage asks for and the answer lacks, as after a save from
    /// an editor that had not reloaded. Returns whether anything was.
    pub fn restore_stubs(&self) -> Result<bool> {
        let history = self.under_way()?;
        ensure!(
            !history.plan.is_onsite,
            "an onsite has no stubs. Ask for the names"
        );
        let _lock = self.lock()?;
        let before = self.answer(&history.plan)?.text;
        Ok(before != Some(self.add_stubs(&history.plan, history.kata()?)?))
    }

    fn add_stubs(&self, plan: &Plan, kata: &Kata) -> Result<String> {
        let path = self.answer_path(plan);
        let Some(answer) = self.answer(plan)?.text else {
            bail!("{} is too large to add to", path.display());
        };
        let extended = kata_grading::extend(&answer, kata)?;
        if extended != answer {
            kata_files::write(&path, &extended)?;
        }
        Ok(extended)
    }

    /// The replay must have the code that a stage was left with. The caller holds the lock.
    fn note_unchecked_code(&self, history: &History) -> Result<()> {
        let text = self
            .answer(&history.plan)
            .ok()
            .and_then(|answer| answer.text);
        match text.filter(|text| !history.is_latest(text)) {
            Some(source) => self.append(Event::Left {
                stage: history.stage_index(),
                source,
            }),
            None => Ok(()),
        }
    }

    /// Stops the clock, and writes the scorecard's page. Returns its path.
    pub fn finish(&self) -> Result<PathBuf> {
        self.history()?;
        let _lock = self.lock()?;
        let history = self.history()?;
        if !history.is_finished() {
            self.note_unchecked_code(&history)?;
            self.append(Event::Finished)?;
        }
        self.publish()
    }

    fn publish(&self) -> Result<PathBuf> {
        let page = self.folder.join("scorecard.html");
        kata_files::update(&page, self.scorecard()?.html()?)?;
        Ok(page)
    }

    /// The scorecard so far.
    pub fn scorecard(&self) -> Result<Scorecard> {
        Ok(Scorecard::of(&self.history()?, now()))
    }

    pub(crate) fn read(&self) -> Result<Option<History>> {
        let (entries, damaged) = log::read(&self.log_path())?;
        Ok(History::of(entries, damaged))
    }

    fn append(&self, event: Event) -> Result<()> {
        log::append(&self.log_path(), now(), event)
    }

    /// Taking it makes a file, so each step first makes sure that there is an interview here.
    fn lock(&self) -> Result<File> {
        kata_files::lock(&self.folder.join(".kata/lock"))
    }
}

fn answer_file(language: Language) -> String {
    format!("answer.{}", language.extension())
}

/// The skeleton of `kata` under an interview's heading, in place of any of its own. Java's loses
/// its package too, since the classes of later stages join it.
fn retitled(kata: &Kata) -> String {
    let skeleton = kata.skeleton();
    let without = |marks: &[&str]| {
        let is_above =
            |line: &&str| line.is_empty() || marks.iter().any(|mark| line.starts_with(mark));
        let code = skeleton.lines().skip_while(is_above);
        code.fold(String::new(), |text, line| text + line + "\n")
    };
    match kata.language {
        Language::Rust => format!("//! {HEADING}\n\n{}", without(&["//!"])),
        Language::Java => format!("// {HEADING}\n\n{}", without(&["//", "package "])),
        Language::Python => {
            let docstring = skeleton
                .strip_prefix(QUOTES)
                .and_then(|rest| rest.split_once(QUOTES));
            let code = docstring.map_or(skeleton, |(_, code)| code.trim_start());
            format!("{QUOTES}{HEADING}{QUOTES}\n\n{code}")
        }
    }
}
