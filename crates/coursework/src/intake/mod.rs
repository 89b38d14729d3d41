//! From a download to each student's answers.
//!
//! Nothing is unpacked. Archives are read in place, and only the answers are copied out, under
//! names of our own. So no entry can write outside a folder or leave a link behind.

mod choice;
mod gather;
mod layout;
mod tree;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use kata_files::fingerprint;
use kata_grading::limits;
use tempfile::TempDir;

use self::gather::Gathered;
use self::layout::Owner;
use self::tree::{Entry, Tree};
use crate::Assignment;

/// Everything in a download.
pub(crate) struct Class {
    /// By name.
    pub(crate) submissions: Vec<Submission>,
    pub(crate) unused: Vec<String>,
    /// The answers, each named by its fingerprint. A class of them would not fit in memory.
    store: TempDir,
}

/// What one student sent.
#[derive(Default)]
pub(crate) struct Submission {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) late: bool,
    /// One for each kata of the assignment.
    pub(crate) answers: Vec<Found>,
    pub(crate) unused: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// Files that this machine could not read, which is no fault of the student's.
    pub(crate) unreadable: Vec<String>,
}

/// What a student sent for one kata.
pub(crate) enum Found {
    Nothing,
    Refused(String),
    File { path: String, fingerprint: String },
}

impl Class {
    /// Reads the folder or zip at `path`. If the results' folder is inside, it is passed over.
    pub(crate) fn read(path: &Path, assignment: &Assignment, out: &Path) -> Result<Self> {
        let (mut tree, mut entries) = Tree::open(path, Some(out))?;
        layout::unwrap(
            &mut entries,
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let mut class = Self::new()?;
        let mut students = BTreeMap::<String, (Owner, Vec<Entry>)>::new();
        for mut entry in entries {
            match layout::take_owner(&mut entry) {
                Some(owner) => {
                    let (known, entries) = students
                        .entry(owner.id.clone())
                        .or_insert((owner.clone(), Vec::new()));
                    known.late |= owner.late;
                    entries.push(entry);
                }
                None if entry.is_folder() => {}
                None => class.unused.push(entry.path.join("/")),
            }
        }
        if students.is_empty() {
            bail!(
                "{} holds no submissions. It should be a Canvas or Moodle download, or have a \
                 folder or a zip for each student",
                path.display()
            );
        }
        for (owner, entries) in students.into_values() {
            class.add(owner, Gathered::from(&mut tree, entries), assignment)?;
        }
        class.submissions.sort_by_key(|it| it.name.to_lowercase());
        Ok(class)
    }

    /// Reads a folder that holds one student's files.
    pub(crate) fn of_one(path: &Path, assignment: &Assignment) -> Result<Self> {
        let mut class = Self::new()?;
        let gathered = match Tree::open(path, None) {
            Ok((mut tree, entries)) => Gathered::from(&mut tree, entries),
            Err(error) if path.is_dir() => Gathered::refused(format!("{error:#}")),
            Err(error) => return Err(error),
        };
        class.add(Owner::named("student"), gathered, assignment)?;
        Ok(class)
    }

    /// The text of the answer with this fingerprint.
    pub(crate) fn answer(&self, fingerprint: &str) -> Result<String> {
        fs::read_to_string(self.store.path().join(fingerprint))
            .context("cannot read a copy of the answer")
    }

    fn new() -> Result<Self> {
        let mut folder = tempfile::Builder::new();
        #[cfg(unix)]
        folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(Self {
            submissions: Vec::new(),
            unused: Vec::new(),
            store: folder
                .prefix("kata-class-")
                .tempdir()
                .context("cannot make a temporary folder")?,
        })
    }

    fn add(&mut self, owner: Owner, gathered: Gathered, assignment: &Assignment) -> Result<()> {
        let mut submission = Submission {
            id: owner.id,
            name: owner.name,
            late: owner.late,
            unreadable: gathered.unreadable,
            ..Submission::default()
        };
        let mut used = Vec::new();
        for kata in assignment.katas() {
            let candidates = choice::candidates(kata, &gathered.sources);
            if let [chosen, others @ ..] = &candidates[..]
                && !others.is_empty()
            {
                let others: Vec<_> = others.iter().map(|it| &*it.path).collect();
                submission.warnings.push(format!(
                    "More than one file could be the answer to {}. {} was graded, and not {}.",
                    kata.name,
                    chosen.path,
                    others.join(" or ")
                ));
            }
            used.extend(candidates.first().map(|file| &file.path));
            submission
                .answers
                .push(match (candidates.first(), gathered.refusals.first()) {
                    (None, None) => Found::Nothing,
                    (None, Some(reason)) => Found::Refused(reason.clone()),
                    (Some(gather::File { path, text: None }), _) => Found::Refused(format!(
                        "{path} is over the size limit of {} MB.",
                        limits::FILE_SIZE / 1_000_000
                    )),
                    (
                        Some(gather::File {
                            path,
                            text: Some(text),
                        }),
                        _,
                    ) => {
                        let fingerprint = fingerprint(text);
                        fs::write(self.store.path().join(&fingerprint), text)
                            .context("cannot copy an answer")?;
                        Found::File {
                            path: path.clone(),
                            fingerprint,
                        }
                    }
                });
        }
        let sources = gathered.sources.iter().map(|file| &file.path);
        submission
            .unused
            .extend(sources.filter(|path| !used.contains(path)).cloned());
        submission.unused.extend(gathered.others);
        submission.warnings.extend(gathered.refusals);
        self.submissions.push(submission);
        Ok(())
    }
}
