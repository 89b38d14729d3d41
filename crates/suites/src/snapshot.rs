//! Traces that every learner should meet, and the transcripts that right answers give.
//!
//! insta records and reviews the files, in tests that run the model or the solution. Its assertions
//! are not used to grade, because environment variables can make them pass anything.

use include_dir::{Dir, include_dir};
use kata_catalog::Kata;
use kata_judge::{Call, Exposures, Faulty, Model, Reply, Rules, Run, Script, Tag, Trace, Value};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/snapshots");

/// Each classic trace has a name, runs of puts and of takes in turn, and a way to show an item.
const CLASSICS: [(&str, &[usize], Label); 3] = [
    ("interleaved", &[2, 1, 1, 1], number),
    ("cheques", &[3, 2, 1, 2], letter),
    ("late-arrival", &[3, 2, 1, 1], number),
];

type Label = fn(Value) -> String;

/// A trace whose transcript is on file. A transcript holds only what right answers share:
/// operations and replies.
pub struct Snapshot {
    /// What it is called in reports.
    pub name: String,
    /// The name of the file that holds its transcript, without `.snap`.
    pub file_stem: String,
    /// The trace.
    pub trace: Trace,
    label: Label,
}

/// The three classic traces if the kata has a model, and any that shows what is new in it. The
/// last is the one to show a learner first.
pub fn snapshots(kata: &Kata) -> Vec<Snapshot> {
    let (Some(family), rules) = (&kata.snapshot_family, &kata.rules) else {
        return Vec::new();
    };
    let snapshot = |name: &str, trace, label| Snapshot {
        name: name.to_owned(),
        file_stem: format!("{family}__{name}"),
        trace,
        label,
    };
    if rules.asks_for_traces() {
        return vec![snapshot("faulty-queues", Trace::new(), number)];
    }
    let classics = (CLASSICS.iter().filter(|_| rules.model.is_some()))
        .map(|&(name, runs, label)| snapshot(name, classic(rules, runs), label));
    let own = (kata.snapshots.iter()).map(|own| snapshot(&own.name, own.trace.clone(), number));
    classics.chain(own).collect()
}

fn classic(rules: &Rules, runs: &[usize]) -> Trace {
    let (mut trace, mut item) = (Trace::new(), 0);
    for (&len, &tag) in runs.iter().zip([Tag::Put, Tag::Take].iter().cycle()) {
        for _ in 0..len {
            item += Value::from(tag == Tag::Put);
            trace.push(rules.methods.call(tag, item));
        }
    }
    rules.adapt(trace)
}

fn number(item: Value) -> String {
    item.to_string()
}

fn letter(item: Value) -> String {
    match item {
        1..=26 => char::from(b'A' + item as u8 - 1).to_string(),
        _ => item.to_string(),
    }
}

impl Snapshot {
    /// The trace with a run's replies, a line for each operation. If they run out, it panicked.
    pub fn transcript(&self, rules: &Rules, run: &Run) -> String {
        if let Some(exposures) = rules.exposures(&run.written) {
            return fates(&exposures);
        }
        let (replies, label): (Vec<Reply>, _) = (run.replies().collect(), self.label);
        let line = |(index, call): (usize, &Call)| {
            let call = match rules.methods.tag(call) {
                Some(Tag::Put) => format!("{} {}", rules.name(call), label(call.argument(0))),
                _ => rules.describe(call),
            };
            match replies.get(index) {
                Some(Reply::Nothing) => format!("{call}\n"),
                Some(&Reply::Number(item)) => format!("{call} -> {}\n", label(item)),
                Some(&Reply::Err(item)) => format!("{call} -> Err({})\n", label(item)),
                Some(reply) => format!("{call} -> {reply}\n"),
                None => format!("{call} -> panic\n"),
            }
        };
        let performed = self.trace.iter().enumerate().take(replies.len() + 1);
        performed.map(line).collect()
    }

    /// How `transcript` differs from the one on file: every line, marked `-`, `+` or with a space.
    /// Empty if they are the same.
    pub fn diff(&self, transcript: &str) -> Vec<String> {
        if self.on_file() == transcript {
            return Vec::new();
        }
        // Both have the same operations, so a line is compared with the one in its place.
        let (mut diff, mut expected) = (Vec::new(), self.on_file().lines());
        for actual in transcript.lines() {
            match expected.next() {
                Some(expected) if expected == actual => diff.push(format!("  {actual}")),
                expected => {
                    diff.extend(expected.map(|expected| format!("- {expected}")));
                    diff.push(format!("+ {actual}"));
                }
            }
        }
        diff
    }

    /// The transcript that right answers give. It is empty until insta has recorded it.
    pub fn on_file(&self) -> &'static str {
        let file = FILES.get_file(format!("{}.snap", self.file_stem));
        let text = file.and_then(|file| file.contents_utf8());
        let parts = text.and_then(|text| text.split_once("\n---\n"));
        parts.map_or("", |(_header, transcript)| transcript)
    }

    /// The trace with the right replies: the model's, or else those on file.
    pub(crate) fn script(&self, rules: &Rules) -> Script {
        let trace = self.trace.clone();
        if rules.model.is_some() {
            return Model::script(rules, trace);
        }
        let replies = self.on_file().lines().map(reply_in).collect();
        Script {
            trace,
            replies,
            steps: 0,
        }
    }
}

/// The reply in one line of a transcript whose items are numbers.
fn reply_in(line: &str) -> Reply {
    let number = |text: &str| text.parse().expect("a transcript on file has only replies");
    match line.split_once(" -> ").map(|(_call, reply)| reply) {
        None => Reply::Nothing,
        Some("None") => Reply::None,
        Some("Ok") => Reply::Ok,
        Some(flag @ ("true" | "false")) => Reply::Flag(flag == "true"),
        Some(reply) => match reply.strip_prefix("Err(") {
            Some(item) => Reply::Err(number(item.trim_end_matches(')'))),
            None => Reply::Number(number(reply)),
        },
    }
}

/// What right answers that write traces share is not their traces, but what those expose.
fn fates(exposures: &Exposures) -> String {
    let line = |faulty: Faulty| {
        let fate = if exposures.include(faulty) {
            "exposed"
        } else {
            "slips through"
        };
        format!("{} -> {fate}\n", faulty.name())
    };
    Faulty::ALL.map(line).concat()
}
