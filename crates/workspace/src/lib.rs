//! A learner's workspace: their answers, and their progress through the katas.
//!
//! It never knows a terminal, or how an answer is graded. Every change is made under one lock and
//! replaces whole files, so neither a kill nor a second terminal loses work.
//!
//! This crate serves the grader only, and may change in any release.

mod carry;
mod drill;
mod folders;
mod init;
mod kit;
mod progress;
mod project;
mod reset;

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, bail};
use kata_catalog::{Kata, Language};
use kata_files::fingerprint;
use kata_grading::Source;

pub use drill::{Drill, aim, is_a_mistake};
pub use init::Changes;
pub use kit::kit_signatures;
pub use progress::{Outcome, Practice, Progress, Schedule, Standing, Subject};
pub use project::{support_files, test_command, test_files};

use crate::init::Manifest;

/// The folder that holds all but the answers.
const OWN_FOLDER: &str = ".kata";

/// The file whose presence makes a folder a workspace.
const MANIFEST: &str = ".kata/workspace.toml";

/// A folder of answers. Its own path is not stored in it, so it can be moved.
#[derive(Clone, Debug)]
pub struct Workspace {
    /// Relative where it can be, so that messages give paths that the learner can open.
    root: PathBuf,
}

/// The seconds since 1970. Tests set the time with `KATA_NOW`.
pub fn now() -> u64 {
    let set = env::var("KATA_NOW").ok();
    set.and_then(|seconds| seconds.parse().ok())
        .or_else(|| Some(SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs()))
        .unwrap_or(0)
}

/// Where the answer to `kata` is within any workspace.
pub fn exercise(kata: &Kata) -> String {
    format!(
        "{}/{}",
        folder_under(answers_folder(kata.language), kata),
        kata.file_name()
    )
}

/// `root`, or the folder in it that stands for the package of `kata`, if that has one.
fn folder_under(root: &str, kata: &Kata) -> String {
    match kata.language == Language::Java && !kata.is_leetcode {
        true => format!("{root}/{}", Language::Java.unreserved(&kata.module())),
        false => root.to_owned(),
    }
}

fn answers_folder(language: Language) -> &'static str {
    match language {
        Language::Rust => "exercises/src",
        Language::Python | Language::Java => "exercises",
    }
}

impl Workspace {
    /// The workspace that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().context("cannot find the current folder")?;
        let Some(depth) = here
            .ancestors()
            .position(|folder| folder.join(MANIFEST).is_file())
        else {
            bail!(
                "this folder is in no workspace. Make one with `kata init DIR`, or grade one file \
                 with `kata check KATA --file FILE`"
            );
        };
        Ok(Self {
            root: "../".repeat(depth).into(),
        })
    }

    /// The workspace that `folder` is in, or will be once it is made. Failing that, the one that
    /// the current folder is in.
    pub fn near(folder: &Path) -> Option<Self> {
        let whole = std::path::absolute(folder).ok()?;
        let root = (whole.ancestors()).find(|folder| folder.join(MANIFEST).is_file());
        root.map(|root| Self { root: root.into() })
            .or_else(|| Self::find().ok())
    }

    /// The language of its answers.
    pub fn language(&self) -> Language {
        self.manifest_or_guess().language
    }

    /// Its katas that can be graded, in the order of study. Those from folders come last.
    pub fn katas(&self) -> Vec<&'static Kata> {
        let mut katas = self.built_in_katas(&self.manifest_or_guess());
        katas.extend(self.folder_katas().into_iter().flatten());
        katas
    }

    /// The katas that it would have, if they were not for Rust only.
    pub fn rust_only_katas(&self) -> Vec<&'static Kata> {
        let manifest = self.manifest_or_guess();
        let katas = kata_catalog::all()
            .iter()
            .filter(|_| !manifest.is_handout());
        katas
            .filter(|kata| !kata.suits(manifest.language))
            .collect()
    }

    /// A later release may have a kata with the name of a folder's. That one is left out.
    fn built_in_katas(&self, manifest: &Manifest) -> Vec<&'static Kata> {
        let (mut katas, folders) = (manifest.katas(), self.folders().unwrap_or_default());
        katas.retain(|kata| !folders.has_module(&kata.module()));
        katas
    }

    /// For each kata of a handout that only its public tests can check, the error that says so.
    pub fn tests_only(&self) -> Vec<Error> {
        let manifest = self.manifest().unwrap_or_default();
        let names = manifest.tests_only();
        (names.filter_map(|name| manifest.require_gradable(name).err())).collect()
    }

    /// Whether an instructor made it for an assignment.
    pub fn is_handout(&self) -> bool {
        self.manifest().is_ok_and(|manifest| manifest.is_handout())
    }

    /// The way from the current folder to the answer to `kata`.
    pub fn path(&self, kata: &Kata) -> PathBuf {
        self.root.join(exercise(kata))
    }

    /// The answer to `kata`, as it is now.
    pub fn answer(&self, kata: &Kata) -> Result<Source> {
        let path = self.path(kata);
        if !path.exists() {
            let root = Path::new(".").join(&self.root);
            let (path, root) = (path.display(), root.display());
            bail!("{path} is missing. `kata init {root}` adds its skeleton");
        }
        Source::read(&path)
    }

    /// Whether `text` is the skeleton of `kata`: this release's, or the one that `init` wrote.
    fn is_skeleton(&self, kata: &Kata, text: &str) -> bool {
        let as_written = |manifest: Manifest| manifest.wrote(&exercise(kata), text);
        fingerprint(text) == fingerprint(kata.skeleton()) || self.manifest().is_ok_and(as_written)
    }

    fn own_file(&self, name: &str) -> PathBuf {
        self.root.join(OWN_FOLDER).join(name)
    }

    fn lock(&self) -> Result<File> {
        kata_files::lock(&self.own_file("lock"))
    }
}
