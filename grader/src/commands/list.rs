//! `kata list`

use anyhow::Result;
use kata_workspace::Workspace;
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
    if let Some(workspace) = &workspace {
        for kata in workspace.folder_katas() {
            console::or_warn(kata);
        }
        study::note_tests_only(workspace);
    }
    match format {
        Format::Json => {
            let katas = entries.iter().map(|entry| {
                json!({
                    "name": entry.kata.name,
                    "title": entry.kata.title,
                    "track": entry.kata.track,
                    "exercise": kata_workspace::exercise(entry.kata),
                    "standing": entry.standing,
                    "revealed": entry.revealed,
                })
            });
            let katas: Vec<_> = katas.collect();
            console::print_json(&json!({ "format": 1, "current": current, "katas": katas }))?;
        }
        Format::Text if full => console::print(&list::render(&entries, current))?,
        Format::Text => console::print(&list::overview(&entries, current, console::room()))?,
    }
    if let Some(workspace) = workspace
        && entries.iter().any(|entry| workspace.predates(entry.kata))
    {
        console::note(&workspace.how_to_catch_up());
    }
    Ok(Exit::Success)
}
