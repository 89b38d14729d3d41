//! Gradescope: the autograder's zip. What runs inside it is in `autograde`.

mod autograde;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_catalog::Language;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::autograde::{autograde, prepare};
use crate::Assignment;
use crate::assignment::careful_grader;

const ASSIGNMENT: &str = "assignment.toml";

/// The file that names the assignment's language, for `setup.sh` to install.
const LANGUAGE: &str = "language";

/// Where the katas from folders are packed.
const FOLDERS: &str = "katas";

/// What a build needs from a checkout. Nothing else of the instructor's goes into the zip.
const CHECKOUT: [&str; 6] = [
    "Cargo.toml",
    "Cargo.lock",
    "crates",
    "exercises",
    "grader",
    "solutions",
];

/// Where the autograder gets `kata` from.
pub enum Origin {
    /// This checkout, which is packed into the zip and built there.
    Checkout(PathBuf),
    /// A repository, at a revision.
    Git {
        /// Its URL.
        url: String,
        /// The revision.
        rev: String,
    },
    /// This program, which is packed into the zip and must run on Gradescope's Linux.
    Binary(PathBuf),
}

/// Writes the autograder for `assignment` to `path`.
pub fn write_zip(assignment: &Assignment, origin: &Origin, path: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        anyhow::Ok(zip.write_all(bytes)?)
    };
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    add(
        "setup.sh",
        0o755,
        include_bytes!("../../gradescope/setup.sh"),
    )?;
    add(
        "run_autograder",
        0o755,
        include_bytes!("../../gradescope/run_autograder"),
    )?;
    add(LANGUAGE, 0o644, assignment.language.id().as_bytes())?;
    if assignment.own_tasks().next().is_some() {
        assignment.require_sound(&careful_grader()?)?;
    }
    for (name, text) in assignment_files(assignment) {
        add(&name, 0o600, text.as_bytes())?;
    }
    match origin {
        Origin::Binary(binary) => add("kata", 0o755, &read(binary)?)?,
        // As data, so that no shell ever reads them as code.
        Origin::Git { url, rev } => add("git-origin", 0o644, format!("{url}\n{rev}\n").as_bytes())?,
        Origin::Checkout(root) => {
            let is_checkout = CHECKOUT.iter().all(|part| root.join(part).exists());
            ensure!(
                is_checkout,
                "{} is not a checkout of Kata. Give `--checkout DIR`, or `--git URL --rev REV`",
                root.display()
            );
            for part in CHECKOUT {
                for entry in WalkDir::new(root.join(part))
                    .sort_by_file_name()
                    .into_iter()
                    .filter_entry(|entry| entry.file_name() != "target")
                {
                    let entry = entry?;
                    if entry.file_type().is_file() {
                        let name = entry
                            .path()
                            .strip_prefix(root)?
                            .to_string_lossy()
                            .replace('\\', "/");
                        add(&format!("checkout/{name}"), 0o644, &read(entry.path())?)?;
                    }
                }
            }
        }
    }
    kata_files::write(path, zip.finish()?.into_inner())
}

/// The assignment, and a copy of each of its folders, which it names in place of the original.
fn assignment_files(assignment: &Assignment) -> Vec<(String, String)> {
    let Some(mut text) = assignment.text.clone() else {
        return Vec::new();
    };
    let mut files = Vec::new();
    // From the last, so that each edit leaves the earlier places as they were.
    for task in assignment.own_tasks().rev() {
        let folder = format!("{FOLDERS}/{}", task.kata.name);
        let copy = |(file, text): (&str, &str)| (format!("{folder}/{file}"), text.to_owned());
        let kata = task.kata;
        files.extend(kata.files().map(copy));
        if kata.language != Language::Rust {
            let name = |stem| format!("{stem}.{}", kata.language.extension());
            files.push(copy((&name("skeleton"), kata.skeleton())));
            let is_solved = kata.solved().language == kata.language;
            files.extend(is_solved.then(|| copy((&name("solution"), kata.solution()))));
        }
        // With a slash after it, a space at the end of the name is kept.
        let path = toml::Value::String(folder + "/");
        text.replace_range(task.named_at.clone(), &path.to_string());
    }
    files.push((ASSIGNMENT.to_owned(), text));
    files
}
