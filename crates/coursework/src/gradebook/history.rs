//! What Kata has written into gradebooks, by which it tells its own grades from a person's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::canvas;

/// Stands for the column of a file that Kata made, which the site then put wherever it was told.
const ANY_COLUMN: &str = "";

/// By column, and then by the id of the row.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History(BTreeMap<String, BTreeMap<String, Record>>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Record {
    #[serde(flatten)]
    pub(super) last: Entry,
    /// What that replaced, with the stamp of the file that had it. Until the instructor exports a
    /// new one, this is still Kata's own, so a second run does what the first did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) replaced: Option<(String, Entry)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) grade: Grade,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) comment: String,
}

/// What a cell for a grade may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Grade {
    Points(f64),
    #[default]
    Excused,
}

impl History {
    /// Notes a score in a file that Kata made by itself. `None` is an excusal.
    pub(crate) fn note_own_file(&mut self, id: &str, score: Option<f64>) {
        let last = Entry {
            grade: score.map_or(Grade::Excused, Grade::Points),
            comment: String::new(),
        };
        let replaced = None;
        self.set(ANY_COLUMN, id, Record { last, replaced });
    }

    pub(super) fn has(&self, heading: &str) -> bool {
        self.0.contains_key(key(heading))
    }

    /// The records for one cell, the latest first.
    pub(super) fn get(&self, heading: &str, id: &str) -> Vec<Record> {
        let in_column = |column| self.0.get(column)?.get(id).cloned();
        [ANY_COLUMN, key(heading)]
            .into_iter()
            .filter_map(in_column)
            .collect()
    }

    pub(super) fn set(&mut self, heading: &str, id: &str, record: Record) {
        if let Some(outdated) = self.0.get_mut(ANY_COLUMN) {
            outdated.remove(id);
        }
        let column = self.0.entry(key(heading).to_owned()).or_default();
        column.insert(id.to_owned(), record);
    }
}

/// A Canvas assignment keeps its id when it is renamed.
fn key(heading: &str) -> &str {
    canvas::assignment(heading).map_or(heading, |(_, id)| id)
}
