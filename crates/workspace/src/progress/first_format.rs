//! `.kata/progress.toml`, the first format. It is read, and never written.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use kata_files::Stored;
use serde::{Deserialize, Serialize};

use super::Event;

pub(super) const FILE: &str = "progress.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Progress {
    current: Option<String>,
    katas: BTreeMap<String, Record>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    passed: Option<String>,
    revealed: bool,
    hints: BTreeMap<String, usize>,
}

impl Stored for Progress {
    const FORMAT: u32 = 1;
}

/// All that the file at `path` tells of. If git has left a conflict in it, both sides count.
pub(super) fn read(path: &Path) -> Result<Vec<Event>> {
    let Some(text) = kata_files::read_text(path)? else {
        return Ok(Vec::new());
    };
    let mut events = Vec::new();
    for side in sides(&text) {
        let Progress { current, katas } = Progress::parse(path, &side)?;
        events.extend(current.map(|kata| Event::Opened { kata }));
        for (name, record) in katas {
            let kata = || name.clone();
            events.extend((record.passed).map(|text| Event::Passed { kata: kata(), text }));
            events.extend(record.revealed.then(|| Event::Revealed { kata: kata() }));
            events.extend(
                (record.hints.into_iter()).map(|(topic, given)| Event::Hinted {
                    kata: kata(),
                    topic,
                    given,
                }),
            );
        }
    }
    Ok(events)
}

/// The text as the other clone had it, and as this one did. With no conflict, they are the same.
fn sides(text: &str) -> [String; 2] {
    let mut sides = [String::new(), String::new()];
    let mut is_in = [true, true];
    for line in text.split_inclusive('\n') {
        match line.get(..7) {
            Some("<<<<<<<") => is_in = [false, true],
            Some("|||||||") => is_in = [false, false],
            Some("=======") => is_in = [true, false],
            Some(">>>>>>>") => is_in = [true, true],
            _ => (sides.iter_mut().zip(is_in))
                .filter(|&(_, is_in)| is_in)
                .for_each(|(side, _)| side.push_str(line)),
        }
    }
    sides
}
