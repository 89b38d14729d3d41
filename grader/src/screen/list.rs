//! The katas, with the learner's progress.

use colored::Colorize;
use kata_catalog::Kata;
use kata_workspace::{Progress, Standing, Workspace};

use super::text::{join, table};

/// One line of the list.
pub(crate) struct Entry {
    pub(crate) kata: &'static Kata,
    /// `None` outside a workspace.
    pub(crate) standing: Option<Standing>,
    pub(crate) revealed: bool,
}

impl Entry {
    pub(crate) fn all(workspace: Option<&Workspace>, progress: &Progress) -> Vec<Self> {
        let entry = |kata| Self {
            kata,
            standing: workspace.map(|workspace| workspace.standing(progress, kata)),
            revealed: progress.was_revealed(kata),
        };
        let katas =
            workspace.map_or_else(|| kata_catalog::all().iter().collect(), Workspace::katas);
        katas.into_iter().map(entry).collect()
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.standing == Some(Standing::Passed)
    }
}

/// A line for each entry, under the heading of its track. The kata called `marked` is pointed at.
pub(crate) fn render(entries: &[Entry], marked: Option<&str>) -> Vec<String> {
    let row = |entry: &Entry| {
        let name = match entry.kata.name {
            name if Some(name) == marked => format!("> {}", name.bold()),
            name => format!("  {name}"),
        };
        let standing = match entry.standing {
            None | Some(Standing::New) => "".normal(),
            Some(Standing::Started) => "started".yellow(),
            Some(Standing::Passed) => "passed".green(),
            Some(Standing::Edited) => "edited since pass".yellow(),
        };
        let revealed = if entry.revealed { " (revealed)" } else { "" };
        let standing = format!("{standing}{revealed}").trim_start().to_owned();
        vec![name, entry.kata.title.clone(), standing]
    };
    let mut rows = table(&entries.iter().map(row).collect::<Vec<_>>()).into_iter();
    let track = |entries: &[Entry]| {
        let heading = entries[0].kata.track.title().bold().to_string();
        [heading]
            .into_iter()
            .chain(rows.by_ref().take(entries.len()))
            .collect()
    };
    join(
        entries
            .chunk_by(|a, b| a.kata.track == b.kata.track)
            .map(track),
    )
}
