//! Logs: one line of JSON for each entry, only ever added to. Each entry has a `format`.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{read_text, too_new};

/// Every entry, and how many lines were torn or damaged. An entry in a format after `newest` is
/// an error.
pub fn read<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<(Vec<T>, usize)> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = read_text(path)?.unwrap_or_default();
    let (mut entries, mut damaged) = (Vec::new(), 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        if serde_json::from_str(line).is_ok_and(|header: Header| header.format > newest) {
            return Err(too_new(path));
        }
        match serde_json::from_str(line) {
            Ok(entry) => entries.push(entry),
            Err(_) => damaged += 1,
        }
    }
    Ok((entries, damaged))
}

/// Adds `entries`. The caller holds a lock.
pub fn append(path: &Path, entries: &[impl Serialize]) -> Result<()> {
    let mut lines = String::new();
    for entry in entries {
        lines += &(serde_json::to_string(entry)? + "\n");
    }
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
        // A line that was torn by a kill must not take the next with it.
        let gap = if last == *b"\n" { "" } else { "\n" };
        file.write_all(format!("{gap}{lines}").as_bytes())?;
        file.sync_data()
    };
    append().with_context(|| format!("cannot add to {}", path.display()))
}
