//! Making a workspace, and bringing one up to date.
//!
//! One rule covers every file: it is written if it is missing, or is still as `init` left it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use kata_catalog::{Kata, Language, module_of};
use kata_files::{Stored, fingerprint};
use serde::{Deserialize, Serialize};

use crate::{MANIFEST, Workspace, exercise, project, test_command};

const MODULE_LIST: &str = "exercises/src/lib.rs";

/// What `init` knows about a workspace.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Manifest {
    #[serde(skip_serializing_if = "is_rust")]
    pub(crate) language: Language,
    /// Set in Kata's own checkout, which needs no project files and no copy of the kit.
    exercises_only: bool,
    /// Set in a handout, which has only these katas.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    katas: Vec<String>,
    /// A handout's katas from folders. Their solutions stay with the instructor, so only
    /// the public tests can check an answer to one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tests_only: Vec<String>,
    /// The fingerprint of each file as it was written.
    written: BTreeMap<String, String>,
}

impl Stored for Manifest {
    const FORMAT: u32 = 2;

    /// The second version added the language.
    fn format(&self) -> u32 {
        if is_rust(&self.language) { 1 } else { 2 }
    }
}

fn is_rust(language: &Language) -> bool {
    *language == Language::Rust
}

impl Manifest {
    pub(crate) fn katas(&self) -> Vec<&'static Kata> {
        let all = kata_catalog::all().iter();
        let all = all.filter_map(|kata| kata.in_language(self.language).ok());
        let chosen: Vec<_> = all
            .clone()
            .filter(|kata| self.katas.iter().any(|name| name == kata.name))
            .collect();
        if chosen.is_empty() && self.tests_only.is_empty() {
            all.collect()
        } else {
            chosen
        }
    }

    pub(crate) fn is_handout(&self) -> bool {
        !self.katas.is_empty() || !self.tests_only.is_empty()
    }

    pub(crate) fn tests_only(&self) -> impl Iterator<Item = &str> {
        self.tests_only.iter().map(String::as_str)
    }

    pub(crate) fn require_gradable(&self, name: &str) -> Result<()> {
        ensure!(
            self.tests_only().all(|other| other != name),
            "`kata` cannot grade `{name}` without its solution, which your instructor keeps. \
             ASSIGNMENT.md has the task, and `{}` runs the public cases",
            test_command(self.language, &module_of(name))
        );
        Ok(())
    }

    pub(crate) fn wrote(&self, path: &str, text: &str) -> bool {
        self.written.get(path) == Some(&fingerprint(text))
    }
}

/// What `init` did. Each list holds paths within the workspace.
#[derive(Debug, Default, PartialEq)]
pub struct Changes {
    /// Whether the folder was no workspace before.
    pub is_new: bool,
    /// Files that were missing.
    pub added: Vec<String>,
    /// Untouched files that this release has a newer text for.
    pub refreshed: Vec<String>,
    /// Files that the learner has edited.
    pub kept: Vec<String>,
}

impl Workspace {
    /// Makes `folder` a workspace, or brings it up to date. No edit is overwritten.
    ///
    /// A new workspace has `only` those katas, or all if none are given. Any from a folder gets
    /// its skeleton, and nothing that leads back to that folder. A workspace keeps the `language`
    /// that it was made in.
    pub fn init(folder: &Path, language: Option<Language>, only: &[&Kata]) -> Result<Changes> {
        let root = folder.to_owned();
        let workspace = Self { root };
        let is_new = !folder.join(MANIFEST).exists();
        let language = language.unwrap_or_else(|| workspace.language());
        if is_new && language == Language::Rust && folder.join("Cargo.toml").exists() {
            let folder = folder.display();
            bail!("{folder} already holds another Cargo project. Name a new folder");
        }
        let _lock = workspace.lock()?;
        let mut manifest = workspace.manifest()?;
        ensure!(
            is_new || language == manifest.language,
            "{} is a workspace in {}, and is left as it is. Name a new folder for {language}",
            folder.display(),
            manifest.language
        );
        // Without this list, an answer could be taken for another kata's.
        workspace.folders()?;
        if is_new {
            manifest.language = language;
            for kata in only {
                if kata.is_built_in {
                    manifest.katas.push(kata.name.to_owned());
                } else {
                    manifest.tests_only.push(kata.name.to_owned());
                    kata_files::write(&workspace.path(kata), kata.skeleton())?;
                }
            }
            // From here on, a run that is interrupted can be resumed.
            manifest.store(&folder.join(MANIFEST))?;
        }

        let mut changes = Changes {
            is_new,
            ..Changes::default()
        };
        for (path, text) in workspace.files(&manifest) {
            let (old, new) = (
                kata_files::read_text(&folder.join(&path))?,
                fingerprint(&text),
            );
            let rewritten = match old {
                None => Some(&mut changes.added),
                Some(old) if fingerprint(&old) == new => None,
                Some(old) if manifest.wrote(&path, &old) => Some(&mut changes.refreshed),
                Some(_) => {
                    changes.kept.push(path);
                    continue;
                }
            };
            if let Some(list) = rewritten {
                kata_files::write(&folder.join(&path), text)?;
                list.push(path.clone());
            }
            manifest.written.insert(path, new);
        }
        if !manifest.exercises_only {
            manifest.store(&folder.join(MANIFEST))?;
        }
        let mut added = workspace.katas();
        added.retain(|kata| changes.added.contains(&exercise(kata)));
        workspace.declare_modules(&added)?;
        Ok(changes)
    }

    /// Whether `kata` has no file here because the workspace was made before there was such a kata.
    pub fn predates(&self, kata: &Kata) -> bool {
        let never_wrote = |manifest: Manifest| {
            !manifest.exercises_only && !manifest.written.contains_key(&exercise(kata))
        };
        !self.path(kata).exists() && self.manifest().is_ok_and(never_wrote)
    }

    /// What to tell the learner if it [`predates`](Self::predates) some katas.
    pub fn how_to_catch_up(&self) -> String {
        let root = Path::new(".").join(&self.root);
        format!(
            "This workspace lacks the newest katas. `kata init {}` adds them.",
            root.display()
        )
    }

    pub(crate) fn manifest(&self) -> Result<Manifest> {
        Ok(Manifest::load(&self.root.join(MANIFEST))?.unwrap_or_default())
    }

    /// Study goes on if the manifest is damaged or gone, in the language that the answers are in.
    pub(crate) fn manifest_or_guess(&self) -> Manifest {
        let has_answers_in = |&language: &Language| {
            let katas = kata_catalog::all().iter();
            let mut katas = katas.filter_map(|kata| kata.in_language(language).ok());
            katas.any(|kata| self.path(kata).exists())
        };
        let stored = Manifest::load(&self.root.join(MANIFEST)).ok().flatten();
        stored.unwrap_or_else(|| Manifest {
            language: (Language::ALL.into_iter().find(has_answers_in)).unwrap_or_default(),
            ..Manifest::default()
        })
    }

    /// Writes the skeleton of `kata`, unless it has an answer. The caller holds the lock.
    pub(crate) fn add_exercise(&self, kata: &Kata) -> Result<bool> {
        if self.path(kata).symlink_metadata().is_ok() {
            return Ok(false);
        }
        let mut manifest = self.manifest()?;
        kata_files::write(&self.path(kata), kata.skeleton())?;
        (manifest.written).insert(exercise(kata), fingerprint(kata.skeleton()));
        // The checkout's list of modules is part of Kata's own source.
        if !manifest.exercises_only {
            let (before, after) = self.declare_modules(&[kata])?;
            if manifest.wrote(MODULE_LIST, &before) {
                (manifest.written).insert(MODULE_LIST.to_owned(), fingerprint(&after));
            }
            manifest.store(&self.root.join(MANIFEST))?;
        }
        Ok(true)
    }

    /// Adds to the list of modules, which the learner may have edited. Returns it before and after.
    fn declare_modules(&self, katas: &[&Kata]) -> Result<(String, String)> {
        let path = self.root.join(MODULE_LIST);
        let before = kata_files::read_text(&path)?.unwrap_or_default();
        let mut list = before.clone();
        for kata in katas.iter().filter(|kata| is_rust(&kata.language)) {
            let declaration = format!("mod {};", kata.module());
            if !list.contains(&declaration) {
                list += &format!("\npub {declaration}\n");
            }
        }
        if list != before {
            kata_files::write(&path, &list)?;
        }
        Ok((before, list))
    }

    /// Every file that `init` looks after, with its text.
    fn files(&self, manifest: &Manifest) -> Vec<(String, String)> {
        let built_in = self.built_in_katas(manifest);
        let mut files = Vec::new();
        if manifest.language == Language::Rust {
            files.push((MODULE_LIST.to_owned(), self.module_list(manifest)));
        }
        let katas = self.katas().into_iter();
        files.extend(katas.map(|kata| (exercise(kata), kata.skeleton().to_owned())));
        if !manifest.exercises_only {
            files.extend(project::files(manifest.language, &built_in));
        }
        files
    }

    fn module_list(&self, manifest: &Manifest) -> String {
        let built_in = self.built_in_katas(manifest);
        let folders = self.folders().unwrap_or_default();
        let from_folders = folders.names().filter(|_| !manifest.exercises_only);
        let names = (built_in.iter().map(|kata| kata.name))
            .chain(manifest.tests_only())
            .chain(from_folders);
        let mut modules: Vec<_> = names
            .map(|name| format!("pub mod {};\n", module_of(name)))
            .collect();
        modules.sort();
        let heading = match built_in.is_empty() {
            true => "//! Your answers, one file for each kata.\n\n",
            false => {
                "//! Your answers, one file for each kata. Run `kata` to see which is next.\n\n"
            }
        };
        heading.to_owned() + &modules.concat()
    }
}
