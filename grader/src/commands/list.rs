//! `kata list`

use anyhow::Result;
use serde_json::json;

use crate::cli::Format;
use crate::screen::text;
use crate::{Exit, console, workspace};

pub(super) fn run(format: Format) -> Result<Exit> {
    let katas = kata_catalog::all().iter();
    match format {
        Format::Json => {
            let katas =
                katas.map(|it| json!({ "name": it.name, "exercise": workspace::exercise(it) }));
            console::print_json(&json!({ "format": 1, "katas": katas.collect::<Vec<_>>() }))?;
        }
        Format::Text => {
            let rows: Vec<_> = katas
                .map(|it| vec![it.name.to_owned(), it.title.clone()])
                .collect();
            console::print(&text::table(&rows))?;
        }
    }
    Ok(Exit::Success)
}
