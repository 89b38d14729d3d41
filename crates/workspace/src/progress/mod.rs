//! What the learner has done, kept in `.kata/progress.jsonl`.
//!
//! The file is only ever added to, and the order of its lines does not matter. So git can merge two
//! copies by keeping the lines of both, which `.kata/.gitattributes` tells it to do.

mod first_format;
mod schedule;

use std::collections::HashSet;

use anyhow::{Result, anyhow};
use kata_catalog::Kata;
use kata_files::{fingerprint, log};
use serde::{Deserialize, Serialize};

pub use self::schedule::{Outcome, Practice, Schedule, Subject};
use crate::{Workspace, now};

const FILE: &str = "progress.jsonl";
const FORMAT: u32 = 2;
const MERGE_RULE: &str = "/progress.jsonl merge=union\n";

/// The learner's progress. What it says of katas that this release does not know is kept.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// In order of time, and then those that are still to be stored.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Entry {
    format: u32,
    /// Seconds since 1970.
    at: u64,
    #[serde(flatten)]
    event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum Event {
    /// The kata became the current one.
    Opened { kata: String },
    /// The answer with this fingerprint passed.
    Passed { kata: String, text: String },
    /// The solution was shown before any pass.
    Revealed { kata: String },
    /// This many hints have now been given on the topic.
    Hinted {
        kata: String,
        topic: String,
        given: usize,
    },
    /// Something was drilled, or came up in an interview.
    Practised(Practice),
}

/// How far the learner has got with one kata.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// The answer is still the skeleton.
    New,
    /// It has been edited, and has never passed.
    Started,
    /// It is a text that passed.
    Passed,
    /// An earlier text passed.
    Edited,
}

impl Entry {
    fn new(at: u64, event: Event) -> Self {
        Self {
            format: FORMAT,
            at,
            event,
        }
    }
}

impl Progress {
    /// Makes `kata` the current one.
    pub fn go_to(&mut self, kata: &Kata) {
        // Merely looking at a new workspace leaves no file behind.
        if self.current().unwrap_or(kata_catalog::all()[0].name) != kata.name {
            let kata = kata.name.to_owned();
            // It must come last, even if a clock has been wrong.
            let is_a_move = |entry: &&Entry| matches!(entry.event, Event::Opened { .. });
            let after = self.entries.iter().rfind(is_a_move).map(|last| last.at + 1);
            let at = now().max(after.unwrap_or(0));
            self.entries.push(Entry::new(at, Event::Opened { kata }));
        }
    }

    /// Notes that `text` passed.
    pub fn pass(&mut self, kata: &Kata, text: &str) {
        let (kata, text) = (kata.name.to_owned(), fingerprint(text));
        self.add(Event::Passed { kata, text });
    }

    /// Whether any answer to `kata` in the workspace has ever passed.
    pub fn has_passed(&self, kata: &Kata) -> bool {
        self.passes(kata.name).next().is_some()
    }

    /// Notes that the solution was shown before a pass.
    pub fn reveal(&mut self, kata: &Kata) {
        let kata = kata.name.to_owned();
        self.entries
            .push(Entry::new(now(), Event::Revealed { kata }));
    }

    /// Whether the solution was shown before a pass.
    pub fn was_revealed(&self, kata: &Kata) -> bool {
        self.reveals(kata).next().is_some()
    }

    /// Each time that it was.
    pub fn reveals(&self, kata: &Kata) -> impl Iterator<Item = u64> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Revealed { kata: name } if name == kata.name => Some(entry.at),
            _ => None,
        })
    }

    /// Gives one more of the `available` hints on `topic`, and returns how many that makes.
    pub fn give_hint(&mut self, kata: &Kata, topic: &str, available: usize) -> usize {
        let hinted = |given| Event::Hinted {
            kata: kata.name.to_owned(),
            topic: topic.to_owned(),
            given,
        };
        let so_far = self.events().filter_map(|event| match event {
            &Event::Hinted { given, .. } if *event == hinted(given) => Some(given),
            _ => None,
        });
        let given = available.min(so_far.max().unwrap_or(0).saturating_add(1));
        self.add(hinted(given));
        given
    }

    /// The name of each kata that has a record.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.events().filter_map(|event| match event {
            Event::Passed { kata, .. } | Event::Revealed { kata } | Event::Hinted { kata, .. } => {
                Some(&**kata)
            }
            Event::Practised(Practice {
                subject: Subject::Kata(kata),
                ..
            }) => Some(&**kata),
            Event::Opened { .. } | Event::Practised(_) => None,
        })
    }

    fn current(&self) -> Option<&str> {
        self.events().rev().find_map(|event| match event {
            Event::Opened { kata } => Some(&**kata),
            _ => None,
        })
    }

    /// When each text passed the kata called `name`, and its fingerprint.
    fn passes(&self, name: &str) -> impl Iterator<Item = (u64, &str)> {
        (self.entries.iter()).filter_map(move |entry| match &entry.event {
            Event::Passed { kata, text } if kata == name => Some((entry.at, &**text)),
            _ => None,
        })
    }

    fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.entries.iter().map(|entry| &entry.event)
    }

    /// Adds `event`, if it is news.
    fn add(&mut self, event: Event) {
        if self.events().all(|known| *known != event) {
            self.entries.push(Entry::new(now(), event));
        }
    }
}

impl Workspace {
    /// The progress so far. A newer file, or a damaged one in the first format, is an error that
    /// names it.
    pub fn progress(&self) -> Result<Progress> {
        self.progress_with(self.logged()?)
    }

    /// Makes `change` to the latest progress, and stores it. A file that cannot be read is kept.
    pub fn record<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> Result<T> {
        let _lock = self.lock()?;
        self.record_while_locked(change)
    }

    pub(crate) fn record_while_locked<T>(
        &self,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> Result<T> {
        let logged = self.logged()?;
        let mut progress = self.progress_with(logged.clone())?;
        let before = progress.entries.len();
        let result = change(&mut progress);
        if progress.entries.len() > before {
            // This also brings in whatever only the first format has.
            let logged = HashSet::<Entry>::from_iter(logged);
            progress.entries.retain(|entry| !logged.contains(entry));
            let rules = self.own_file(".gitattributes");
            if !rules.exists() {
                kata_files::write(&rules, MERGE_RULE)?;
            }
            log::append(&self.own_file(FILE), &progress.entries)?;
        }
        Ok(result)
    }

    /// A line that is no entry, such as a marker from a merge, is passed over.
    fn logged(&self) -> Result<Vec<Entry>> {
        Ok(log::read(&self.own_file(FILE), FORMAT)?.0)
    }

    fn progress_with(&self, logged: Vec<Entry>) -> Result<Progress> {
        let earliest = first_format::read(&self.own_file(first_format::FILE))?.into_iter();
        let mut entries: Vec<_> = earliest.map(|event| Entry::new(0, event)).collect();
        entries.extend(logged);
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.clone()));
        entries.sort_by_key(|entry| entry.at);
        Ok(Progress { entries })
    }

    /// The kata that the learner is working on.
    pub fn current(&self, progress: &Progress) -> Result<&'static Kata> {
        let name = progress.current();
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
        let print = text.as_deref().map(fingerprint);
        if (progress.passes(kata.name)).any(|(_, passed)| Some(passed) == print.as_deref()) {
            Standing::Passed
        } else if progress.has_passed(kata) {
            Standing::Edited
        } else if text.is_some_and(|text| !self.is_skeleton(kata, &text)) {
            Standing::Started
        } else {
            Standing::New
        }
    }
}
