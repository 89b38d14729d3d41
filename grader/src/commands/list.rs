//! `kata list`

use anyhow::Result;
use kata_catalog::Language;
use kata_workspace::{Workspace, now};
use serde_json::json;

use crate::cli::Format;
use crate::screen::list::{self, Entry};
use crate::{Exit, console, study};

pub(super) fn run(full: bool, format: Format) -> Result<Exit> {
    let workspace = Workspace::find().ok();
    let progress = workspace.as_ref().map(study::progress).unwrap_or_default();
    let entries = Entry::all(workspace.as_ref(), &progress);
    let current = (workspace.as_ref())
        .and_then(|workspace| workspace.current(&progress).ok())
        .map(|kata| kata.name);
    let rust_only = workspace.as_ref().map(Workspace::rust_only_katas);
    let rust_only = rust_only.unwrap_or_default();
    if let Some(workspace) = &workspace {
        for kata in workspace.folder_katas() {
            console::or_warn(kata);
        }
        study::note_tests_only(workspace);
    }
    match format {
        Format::Json => {
            let katas = entries.iter().map(|entry| {
                let languages = Language::ALL.into_iter();
                let languages = languages.filter(|&language| entry.kata.suits(language));
                json!({
                    "name": entry.kata.name,
                    "title": entry.kata.title,
                    "track": entry.kata.track,
                    "exercise": kata_workspace::exercise(entry.kata),
                    "languages": Vec::from_iter(languages),
                    "standing": entry.standing,
                    "revealed": entry.revealed,
                    "best_seconds": entry.schedule.and_then(|schedule| schedule.best),
                    "due": entry.is_due(),
                    "due_in_days": entry.schedule.map(|schedule| schedule.days_left(now())),
                })
            });
            let katas: Vec<_> = katas.collect();
            console::print_json(&json!({
                "format": 1,
                "language": workspace.as_ref().map(Workspace::language),
                "current": current,
                "katas": katas,
                "rust_only": Vec::from_iter(rust_only.iter().map(|kata| kata.name)),
            }))?;
        }
        Format::Text => {
            let mut room = console::room();
            if full {
                room = room.scrolling();
            }
            let left_out = list::rust_only(&rust_only, room.width);
            room.height = room.height.saturating_sub(left_out.len());
            console::print(&[list::overview(&entries, current, room), left_out].concat())?;
        }
    }
    if let Some(workspace) = workspace
        && entries.iter().any(|entry| workspace.predates(entry.kata))
    {
        console::note(&workspace.how_to_catch_up());
    }
    Ok(Exit::Success)
}
