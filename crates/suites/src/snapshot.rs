//! Traces that every learner should meet, and the transcripts that right answers give.
//!
//! insta records and reviews the files, in this crate's tests. Its assertions are not used to
//! grade, because environment variables can make them pass anything.

use include_dir::{Dir, include_dir};
use kata_judge::Operation::{Put, Take};
use kata_judge::{
    Faulty, Operation, Reply, Role, Rules, Run, Trace, TwistName, Value, exposed_by, parse_trace,
};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/snapshots");

/// A trace whose transcript is on file. A transcript holds only what right answers share:
/// operations and replies.
pub struct Snapshot {
    /// What it is called in reports.
    pub name: &'static str,
    /// The trace.
    pub trace: Trace,
    label: fn(Value) -> String,
}

/// The three classic traces, and any that shows what is new in the kata. The last is the one to
/// show a learner first.
pub fn snapshots(rules: &Rules) -> Vec<Snapshot> {
    let number: fn(Value) -> String = |item| item.to_string();
    let letter = |item| match item {
        1..=26 => char::from(b'A' + item as u8 - 1).to_string(),
        _ => item.to_string(),
    };
    let classic = |name, trace: &[Operation], label| Snapshot {
        name,
        trace: rules.adapt(trace.to_vec()),
        label,
    };
    let mut snapshots = vec![
        classic("interleaved", &[Put(1), Put(2), Take, Put(3), Take], number),
        classic(
            "cheques",
            &[Put(1), Put(2), Put(3), Take, Take, Put(4), Take, Take],
            letter,
        ),
        classic(
            "late-arrival",
            &[Put(1), Put(2), Put(3), Take, Take, Put(4), Take],
            number,
        ),
    ];
    let (name, text) = match rules.twist {
        Some(TwistName::Ring) => (
            "wrap-around",
            "capacity 3, enqueue 1..4, dequeue, enqueue 5, dequeue x3",
        ),
        Some(TwistName::Minimum) => (
            "equal-minima",
            "enqueue 2 1 1, dequeue, min, enqueue 3, dequeue, min, dequeue, min",
        ),
        Some(TwistName::Versions | TwistName::ReusedVersions) => (
            "old-version",
            "enqueue 1 2 3, keep, dequeue x2, restore, dequeue x2",
        ),
        Some(TwistName::Threads) => (
            "two-threads",
            "enqueue 1 2, thread 1, dequeue, thread 2, enqueue 3, turn 1 2, dequeue x2",
        ),
        Some(TwistName::Written) => {
            return vec![Snapshot {
                name: "faulty-queues",
                trace: Vec::new(),
                label: number,
            }];
        }
        _ => return snapshots,
    };
    let trace = parse_trace(rules, text).expect("these traces are valid");
    snapshots.push(Snapshot {
        name,
        trace,
        label: number,
    });
    snapshots
}

impl Snapshot {
    /// The name of the file, without `.snap`, that holds the transcript for a family of katas.
    pub fn file_stem(&self, family: &str) -> String {
        format!("{family}__{}", self.name)
    }

    /// The trace with a run's replies, a line for each operation. If they run out, it panicked.
    pub fn transcript(&self, rules: &Rules, run: &Run) -> String {
        if rules.twist == Some(TwistName::Written) {
            return exposures(rules, &run.outcome.written);
        }
        let replies: Vec<Reply> = run.replies().collect();
        let line = |(index, &operation): (usize, &Operation)| {
            let call = match operation {
                Put(item) => format!("{} {}", rules.name(Role::Put), (self.label)(item)),
                _ => rules.describe(operation),
            };
            match replies.get(index) {
                Some(Reply::Done) => format!("{call}\n"),
                Some(&Reply::Item(Some(item))) => format!("{call} -> {}\n", (self.label)(item)),
                Some(&Reply::Refused(Some(item))) => {
                    format!("{call} -> Err({})\n", (self.label)(item))
                }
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

/// What the right answers to `write-the-test` share is not their traces, but what those expose.
fn exposures(rules: &Rules, written: &[String]) -> String {
    let exposed: Vec<Faulty> = written
        .iter()
        .flat_map(|it| exposed_by(rules, it))
        .collect();
    let line = |faulty: Faulty| {
        let fate = if exposed.contains(&faulty) {
            "exposed"
        } else {
            "slips through"
        };
        format!("{} -> {fate}\n", faulty.describe().0)
    };
    Faulty::ALL.map(line).concat()
}
