//! The record of an interview: one line of JSON for each thing that happened, only ever added to.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use kata_grading::Report;
use serde::{Deserialize, Serialize};

use crate::Plan;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    format: u32,
    /// Seconds since 1970.
    pub(crate) at: u64,
    #[serde(flatten)]
    pub(crate) event: Event,
}

/// Something that happened. Stages are numbered from 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// The clock started.
    Started { plan: Plan },
    /// A stage began, with this text in the answer.
    Opened { stage: usize, source: String },
    /// An answer was graded.
    Attempted {
        stage: usize,
        source: String,
        report: Box<Report>,
    },
    /// A hint was given.
    Hinted(Hint),
    /// An interviewer joined.
    Joined,
    /// A spoken question was answered.
    Rated(Rated),
    /// The question with this id was passed over.
    Skipped { question: String },
    /// A question on a trace was answered.
    Quizzed {
        ask: String,
        said: String,
        expected: String,
        is_right: bool,
    },
    /// Someone made a note.
    Noted { text: String },
    /// The clock stopped.
    Finished,
}

/// A hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The index of the stage.
    pub stage: usize,
    /// The mistake or verdict that it is about.
    pub topic: String,
    /// Its place among the hints on that topic, from 1.
    pub number: usize,
    /// Its text, in Markdown.
    pub text: String,
}

/// A rating, with its evidence.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rated {
    /// The question's id.
    pub question: String,
    /// How good the answer was.
    pub rating: Rating,
    /// Whether the candidate gave the rating.
    pub self_rated: bool,
    /// The points that were made.
    pub points: Vec<String>,
    /// The red flags that were raised.
    pub red_flags: Vec<String>,
    /// The answer, if it was typed.
    pub said: String,
}

/// How good a spoken answer was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rating {
    /// It missed the main points.
    Weak,
    /// It made some.
    Fair,
    /// It made them all.
    Strong,
}

/// Every entry, and how many lines were torn or damaged.
pub(crate) fn read(path: &Path) -> Result<(Vec<Entry>, usize)> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = kata_files::read_text(path)?.unwrap_or_default();
    let (mut entries, mut damaged) = (Vec::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        if serde_json::from_str(line).is_ok_and(|header: Header| header.format > FORMAT) {
            bail!(
                "{} is from a newer kata, and is left as it is",
                path.display()
            );
        }
        match serde_json::from_str(line) {
            Ok(entry) => entries.push(entry),
            Err(_) => damaged += 1,
        }
    }
    Ok((entries, damaged))
}

/// Adds an entry. The caller holds the interview's lock.
pub(crate) fn append(path: &Path, at: u64, event: Event) -> Result<()> {
    let line = serde_json::to_string(&Entry {
        format: FORMAT,
        at,
        event,
    })?;
    let append = || {
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let mut last = *b"\n";
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A line that was torn by a kill must not take this one with it.
        let gap = if last == *b"\n" { "" } else { "\n" };
        file.write_all(format!("{gap}{line}\n").as_bytes())?;
        file.sync_data()
    };
    append().with_context(|| format!("cannot add to {}", path.display()))
}
