//! The katas, with the learner's progress.

use colored::Colorize;
use kata_catalog::{Kata, Language, Track};
use kata_pages::minutes_and_seconds;
use kata_workspace::{Progress, Schedule, Standing, Workspace, now};

use super::Room;
use super::text::{columns, join, table, wrap};

/// One line of the list.
pub(crate) struct Entry {
    pub(crate) kata: &'static Kata,
    /// `None` outside a workspace.
    pub(crate) standing: Option<Standing>,
    pub(crate) revealed: bool,
    /// `None` until it has been passed or drilled.
    pub(crate) schedule: Option<Schedule>,
}

impl Entry {
    pub(crate) fn all(workspace: Option<&Workspace>, progress: &Progress) -> Vec<Self> {
        let entry = |kata| Self {
            kata,
            standing: workspace.map(|workspace| workspace.standing(progress, kata)),
            revealed: progress.was_revealed(kata),
            schedule: progress.schedule_of(kata),
        };
        let katas =
            workspace.map_or_else(|| kata_catalog::all().iter().collect(), Workspace::katas);
        katas.into_iter().map(entry).collect()
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.standing == Some(Standing::Passed)
    }

    pub(crate) fn is_due(&self) -> bool {
        (self.schedule).is_some_and(|schedule| schedule.days_left(now()) == 0)
    }

    fn best(&self) -> Option<String> {
        self.schedule?.best.map(minutes_and_seconds)
    }

    fn name(&self, marked: Option<&str>) -> String {
        match self.kata.name {
            name if Some(name) == marked => format!("> {}", name.bold()),
            name => format!("  {name}"),
        }
    }

    /// The entry in a few columns, with a sign for its standing.
    fn cell(&self, marked: Option<&str>) -> String {
        let sign = match self.standing {
            None | Some(Standing::New) => "".normal(),
            Some(Standing::Started) => " ~".yellow(),
            Some(Standing::Passed) => " +".green(),
            Some(Standing::Edited) => " *".yellow(),
        };
        let due = if self.is_due() {
            "!".cyan()
        } else {
            "".normal()
        };
        let best = self.best().map_or(String::new(), |best| format!(" {best}"));
        let sign = format!("{sign}{best}{due}");
        match self.kata.is_leetcode {
            // Few people know a problem by its number.
            true => format!("{} {}{sign}", self.name(marked), self.kata.type_name),
            false => format!("{}{sign}", self.name(marked)),
        }
    }
}

/// The title of the track that `entries` make up. Where no language has been chosen yet, it says
/// if they need Rust.
fn heading(entries: &[Entry]) -> String {
    let needs_rust =
        |entry: &Entry| entry.standing.is_none() && !entry.kata.suits(Language::Python);
    let title = entries[0].kata.track.title().bold();
    match entries.iter().all(needs_rust) {
        true => format!("{title}, in Rust only"),
        false => title.to_string(),
    }
}

/// What follows the list in a workspace that lacks these `katas` because of its language.
pub(crate) fn rust_only(katas: &[&Kata], width: usize) -> Vec<String> {
    if katas.is_empty() {
        return Vec::new();
    }
    let names: Vec<_> = katas.iter().map(|kata| kata.name).collect();
    let text = format!("In Rust only: {}.", names.join(", "));
    [vec![String::new()], wrap(&text, width)].concat()
}

/// The list on one screen. If it needs more, only the core track keeps a line for each kata.
pub(crate) fn overview(entries: &[Entry], marked: Option<&str>, room: Room) -> Vec<String> {
    let whole = render(entries, marked);
    if whole.len() < room.height {
        return whole;
    }
    let track = |entries: &[Entry]| match entries[0].kata.track {
        Track::Core => render(entries, marked),
        _ => {
            let cells: Vec<_> = entries.iter().map(|entry| entry.cell(marked)).collect();
            [vec![heading(entries)], columns(&cells, room.width)].concat()
        }
    };
    let mut lines = join(
        entries
            .chunk_by(|a, b| a.kata.track == b.kata.track)
            .map(track),
    );
    let key = match entries[0].standing {
        Some(_) => "+ passed, ~ started, * edited, ! due for a drill. More: `kata list --full`.",
        None => "Every title: `kata list --full`. To begin: `kata init DIR`.",
    };
    lines.extend(
        wrap(key, room.width)
            .iter()
            .map(|line| line.dimmed().to_string()),
    );
    lines
}

/// A line for each entry, under the heading of its track. The kata called `marked` is pointed at.
pub(crate) fn render(entries: &[Entry], marked: Option<&str>) -> Vec<String> {
    let row = |entry: &Entry| {
        let standing = match entry.standing {
            None | Some(Standing::New) => "".normal(),
            Some(Standing::Started) => "started".yellow(),
            Some(Standing::Passed) => "passed".green(),
            Some(Standing::Edited) => "edited".yellow(),
        };
        let mut parts = Vec::from_iter((!standing.is_empty()).then(|| standing.to_string()));
        // A time says more than a reveal that came before it, and there is room for only one.
        parts.extend(
            entry
                .best()
                .map(|best| format!("best {best}"))
                .or(entry.revealed.then(|| "revealed".to_owned())),
        );
        parts.extend(entry.is_due().then(|| "due".cyan().to_string()));
        let standing = parts.join(" ");
        vec![entry.name(marked), entry.kata.title.clone(), standing]
    };
    let mut rows = table(&entries.iter().map(row).collect::<Vec<_>>()).into_iter();
    let track = |entries: &[Entry]| {
        [heading(entries)]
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
