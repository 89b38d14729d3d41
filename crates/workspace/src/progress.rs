//! What the learner has done, kept in `.kata/progress.toml`.

use std::collections::BTreeMap;
use std::ops::Not;

use anyhow::{Result, anyhow};
use kata_catalog::Kata;
use kata_files::{Stored, fingerprint};
use serde::{Deserialize, Serialize};

use crate::Workspace;

const FILE: &str = "progress.toml";

/// The learner's progress. Records of katas that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    current: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    katas: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    /// The fingerprint of the last answer that passed.
    passed: Option<String>,
    /// Whether the solution was shown before any pass.
    #[serde(skip_serializing_if = "Not::not")]
    revealed: bool,
    /// How many hints have been given on each topic.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hints: BTreeMap<String, usize>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

/// How far the learner has got with one kata.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// The answer is still the skeleton.
    New,
    /// It has been edited, and has never passed.
    Started,
    /// It is the text that passed.
    Passed,
    /// An earlier text passed.
    Edited,
}

impl Progress {
    /// Makes `kata` the current one.
    pub fn go_to(&mut self, kata: &Kata) {
        // Merely looking at a new workspace leaves no file behind.
        if self.current.is_some() || kata.name != kata_catalog::all()[0].name {
            self.current = Some(kata.name.to_owned());
        }
    }

    /// Notes that `text` passed.
    pub fn pass(&mut self, kata: &Kata, text: &str) {
        self.record_mut(kata).passed = Some(fingerprint(text));
    }

    /// Whether any answer to `kata` has ever passed.
    pub fn has_passed(&self, kata: &Kata) -> bool {
        self.record(kata)
            .is_some_and(|record| record.passed.is_some())
    }

    /// Notes that the solution was shown before a pass.
    pub fn reveal(&mut self, kata: &Kata) {
        self.record_mut(kata).revealed = true;
    }

    /// Whether the solution was shown before a pass.
    pub fn was_revealed(&self, kata: &Kata) -> bool {
        self.record(kata).is_some_and(|record| record.revealed)
    }

    /// Gives one more of the `available` hints on `topic`, and returns how many that makes.
    pub fn give_hint(&mut self, kata: &Kata, topic: &str, available: usize) -> usize {
        let hints = &mut self.record_mut(kata).hints;
        let given = hints.entry(topic.to_owned()).or_default();
        *given = available.min(given.saturating_add(1));
        *given
    }

    /// The name of each kata that has a record.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.katas.keys().map(String::as_str)
    }

    fn record(&self, kata: &Kata) -> Option<&Record> {
        self.katas.get(kata.name)
    }

    fn record_mut(&mut self, kata: &Kata) -> &mut Record {
        self.katas.entry(kata.name.to_owned()).or_default()
    }
}

impl Workspace {
    /// The progress so far. A damaged or newer file is an error that names it.
    pub fn progress(&self) -> Result<Progress> {
        Ok(Progress::load(&self.own_file(FILE))?.unwrap_or_default())
    }

    /// Makes `change` to the latest progress, and stores it. A file that cannot be read is kept.
    pub fn record<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> Result<T> {
        let _lock = self.lock()?;
        let before = self.progress()?;
        let mut progress = before.clone();
        let result = change(&mut progress);
        if progress != before {
            progress.store(&self.own_file(FILE))?;
        }
        Ok(result)
    }

    /// The kata that the learner is working on.
    pub fn current(&self, progress: &Progress) -> Result<&'static Kata> {
        let name = progress.current.as_deref();
        if let Some(kata) = name.map_or(Ok(None), |name| self.kata_called(name))? {
            return Ok(kata);
        }
        let katas = self.katas();
        let named = katas.iter().find(|kata| name == Some(kata.name));
        match named.or(katas.first()) {
            Some(kata) => Ok(kata),
            None => Err((self.tests_only().into_iter().next())
                .unwrap_or_else(|| anyhow!("this workspace has no kata"))),
        }
    }

    /// How the answer to `kata` stands, without grading it.
    pub fn standing(&self, progress: &Progress, kata: &Kata) -> Standing {
        let text = self.answer(kata).ok().and_then(|source| source.text);
        let passed = progress
            .record(kata)
            .and_then(|record| record.passed.as_ref());
        match (text, passed) {
            (Some(text), Some(passed)) if fingerprint(&text) == *passed => Standing::Passed,
            (_, Some(_)) => Standing::Edited,
            (Some(text), None) if !self.is_skeleton(kata, &text) => Standing::Started,
            (_, None) => Standing::New,
        }
    }
}
