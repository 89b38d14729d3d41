//! The katas from folders on disk that the learner has taken up, kept in `.kata/folders.toml`.
//!
//! Each gets a name that nothing else here has. Its answer and its progress go by that name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kata_catalog::{Kata, free_name, module_of};
use kata_files::{Stored, fingerprint};
use serde::{Deserialize, Serialize};

use crate::{Workspace, answers_folder};

const FILE: &str = "folders.toml";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Folders {
    katas: BTreeMap<String, Entry>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Relative to the workspace if it is inside it, so that they can move together.
    path: PathBuf,
    /// The fingerprint of its `kata.toml`, by which it is known after it has moved.
    manifest: String,
}

impl Stored for Folders {
    const FORMAT: u32 = 1;
}

impl Folders {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.katas.keys().map(String::as_str)
    }

    pub(crate) fn has_module(&self, module: &str) -> bool {
        self.names().any(|name| module_of(name) == module)
    }

    /// The name of the kata that `wanted` is: the same folder, or one like it that is there no more.
    fn name_of(&self, wanted: &Entry, root: &Path) -> Option<String> {
        let find = |fits: &dyn Fn(&Entry) -> bool| self.katas.iter().find(|(_, entry)| fits(entry));
        let place = |entry: &Entry| root.join(&entry.path).canonicalize().ok();
        let found = find(&|entry| place(entry) == place(wanted))
            .or_else(|| find(&|entry| place(entry).is_none() && entry.manifest == wanted.manifest));
        found.map(|(name, _)| name.clone())
    }
}

impl Workspace {
    /// `kata` as it is known here, in this workspace's language, and whether it was given an answer
    /// file now. That happens the first time that a folder is named.
    pub fn take_up(&self, kata: &'static Kata) -> Result<(&'static Kata, bool)> {
        let kata = kata.in_language(self.language())?;
        let Some(path) = &kata.folder else {
            return Ok((kata, false));
        };
        let _lock = self.lock()?;
        let (root, whole) = (self.root.join(".").canonicalize()?, path.canonicalize()?);
        let entry = Entry {
            path: whole.strip_prefix(&root).unwrap_or(&whole).to_owned(),
            manifest: fingerprint(kata.manifest()),
        };
        let before = self.folders()?;
        let name = match before.name_of(&entry, &root) {
            Some(name) => name,
            None => self.new_name(kata, &before)?,
        };
        let kata = kata_catalog::open_as(path, &name)?.in_language(kata.language)?;
        let mut folders = before.clone();
        folders.katas.insert(name, entry);
        if folders != before {
            folders.store(&self.own_file(FILE))?;
        }
        Ok((kata, self.add_exercise(kata)?))
    }

    /// The kata that `name` stands for, if this workspace gives it a meaning of its own.
    pub fn kata_called(&self, name: &str) -> Result<Option<&'static Kata>> {
        self.manifest().unwrap_or_default().require_gradable(name)?;
        let folders = match self.folders() {
            // A damaged list does not keep the learner from the other katas.
            Err(_) if kata_catalog::find(name).is_ok() => return Ok(None),
            folders => folders?,
        };
        let open = |entry: &Entry| {
            let path = self.root.join(".").join(&entry.path);
            let kata = kata_catalog::open_as(&path, name);
            let kata = kata.and_then(|kata| kata.in_language(self.language()));
            kata.with_context(|| match path.is_dir() {
                true => format!("cannot open `{name}`"),
                false => format!("cannot open `{name}`. If it has moved, give its new path once"),
            })
        };
        folders.katas.get(name).map(open).transpose()
    }

    /// Each kata from a folder, or why it cannot be opened.
    pub fn folder_katas(&self) -> Vec<Result<&'static Kata>> {
        match self.folders() {
            Ok(folders) => (folders.names())
                .filter_map(|name| self.kata_called(name).transpose())
                .collect(),
            Err(error) => vec![Err(error)],
        }
    }

    pub(crate) fn folders(&self) -> Result<Folders> {
        Ok(Folders::load(&self.own_file(FILE))?.unwrap_or_default())
    }

    fn new_name(&self, kata: &Kata, folders: &Folders) -> Result<String> {
        let (manifest, progress) = (self.manifest()?, self.progress().unwrap_or_default());
        Ok(free_name(kata.name, |module| {
            let mut others = manifest.tests_only().chain(progress.names());
            folders.has_module(module)
                || others.any(|name| module_of(name) == module)
                || self.has_files_for(module)
        }))
    }

    /// Whether the learner has a file or a folder where the answer with this `module` would go.
    fn has_files_for(&self, module: &str) -> bool {
        let language = self.language();
        let stem = self.root.join(answers_folder(language)).join(module);
        let places = [stem.with_extension(language.extension()), stem];
        places.iter().any(|place| place.symlink_metadata().is_ok())
    }
}
