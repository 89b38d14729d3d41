//! Three traces that every learner should meet, and the transcripts that right answers give.
//!
//! insta records and reviews the files, in this crate's tests. Its assertions are not used to
//! grade, because environment variables can make them pass anything.

use include_dir::{Dir, include_dir};
use kata_judge::Operation::{Put, Take};
use kata_judge::{Operation, Reply, Role, Rules, Value};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/snapshots");

/// A trace whose transcript is on file. A transcript holds only what right answers share:
/// operations and replies.
pub struct Snapshot {
    /// What it is called in reports.
    pub name: &'static str,
    /// The trace.
    pub trace: &'static [Operation],
    label: fn(Value) -> String,
}

/// The traces.
pub fn snapshots() -> &'static [Snapshot] {
    &[
        Snapshot {
            name: "interleaved",
            trace: &[Put(1), Put(2), Take, Put(3), Take],
            label: |item| item.to_string(),
        },
        Snapshot {
            name: "late-arrival",
            trace: &[Put(1), Put(2), Put(3), Take, Take, Put(4), Take],
            label: |item| item.to_string(),
        },
        Snapshot {
            name: "cheques",
            trace: &[Put(1), Put(2), Put(3), Take, Take, Put(4), Take, Take],
            label: |item| match item {
                1..=26 => char::from(b'A' + item as u8 - 1).to_string(),
                _ => item.to_string(),
            },
        },
    ]
}

impl Snapshot {
    /// The name of the file, without `.snap`, that holds the transcript for a family of katas.
    pub fn file_stem(&self, family: &str) -> String {
        format!("{family}__{}", self.name)
    }

    /// The trace with `replies`, a line for each operation. If they run out, the answer panicked.
    pub fn transcript(&self, rules: &Rules, replies: &[Reply]) -> String {
        let line = |(index, &operation): (usize, &Operation)| {
            let name = rules.name(Role::of(operation));
            let call = match operation {
                Put(item) => format!("{name} {}", (self.label)(item)),
                _ => name.to_owned(),
            };
            match replies.get(index) {
                Some(Reply::Done) => format!("{call}\n"),
                Some(&Reply::Item(Some(item))) => format!("{call} -> {}\n", (self.label)(item)),
                Some(reply) => format!("{call} -> {reply}\n"),
                None => format!("{call} -> panic\n"),
            }
        };
        let performed = self.trace.iter().enumerate().take(replies.len() + 1);
        performed.map(line).collect()
    }

    /// How `transcript` differs from the one on file: every line, marked `-`, `+` or with a space.
    /// Empty if they are the same.
    pub fn diff(&self, family: &str, transcript: &str) -> Vec<String> {
        let file = FILES.get_file(format!("{}.snap", self.file_stem(family)));
        let text = file.and_then(|file| file.contents_utf8());
        let (_header, expected) = (text.and_then(|text| text.split_once("\n---\n")))
            .expect("every family has a file for every trace");

        if expected == transcript {
            return Vec::new();
        }
        // Both have the same operations, so a line is compared with the one in its place.
        let mut diff = Vec::new();
        for (expected, actual) in expected.lines().zip(transcript.lines()) {
            if expected == actual {
                diff.push(format!("  {actual}"));
            } else {
                diff.extend([format!("- {expected}"), format!("+ {actual}")]);
            }
        }
        diff
    }
}
