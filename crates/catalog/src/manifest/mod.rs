//! A kata's `kata.toml`, and the [`Kata`] that is made of it. `docs/katas.md` has the format.

mod loader;
mod method;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use kata_files::TomlFile;
use kata_judge::{Containers, NamedCheck, Rules, Structure, Value};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use self::loader::Loader;
use self::method::MethodEntry;
use crate::{Folder, Kata, Language, Meaning, Track};

const FORMAT: u32 = 1;

/// The keys that refer to what is compiled into the grader.
const BUILT_IN_ONLY: [&str; 8] = [
    "track",
    "position",
    "continues",
    "adapter",
    "check",
    "suites",
    "snapshot-family",
    "snapshots",
];

/// Text that an error may have to point at.
type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Manifest {
    #[serde(rename = "format")]
    _format: u32,
    title: String,
    #[serde(rename = "type")]
    type_name: Text,
    model: Option<Spanned<Structure>>,
    #[serde(default)]
    reads_when_empty: bool,
    bound: Option<Spanned<BoundEntry>>,
    #[serde(default)]
    edges: Vec<Value>,
    slow_note: Option<String>,
    par: Option<f64>,
    slow: Option<Text>,
    #[serde(default)]
    slow_in: Vec<Text>,
    judged_calls: Option<NonZeroUsize>,
    containers: Option<Spanned<Containers>>,
    constructor: Option<Spanned<MethodEntry>>,
    #[serde(default)]
    methods: Vec<Spanned<MethodEntry>>,
    #[serde(default)]
    cases: Vec<TraceEntry>,
    #[serde(default)]
    searches: Vec<SearchEntry>,
    #[serde(default)]
    probes: Vec<ProbeEntry>,
    #[serde(default)]
    mistakes: BTreeMap<String, Meaning>,
    #[serde(default)]
    leetcode: bool,

    // The rest are `BUILT_IN_ONLY`.
    #[serde(default)]
    track: Track,
    #[serde(default)]
    position: u32,
    continues: Option<String>,
    adapter: Option<Text>,
    check: Option<NamedCheck>,
    #[serde(default)]
    suites: Vec<String>,
    snapshot_family: Option<String>,
    #[serde(default)]
    snapshots: Vec<TraceEntry>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum BoundEntry {
    Amortised,
    WorstCase,
    Logarithmic,
    Linear,
    Par,
    None,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TraceEntry {
    name: String,
    trace: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct SearchEntry {
    #[serde(default)]
    openings: Vec<Text>,
    steps: Vec<Text>,
    depth: Spanned<usize>,
    #[serde(default)]
    after_each: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProbeEntry {
    mistake: Text,
    fails: Text,
    replying: Option<String>,
    passes: Option<Text>,
}

/// The kata in `folder`. An error about its `kata.toml` gives the line.
pub(crate) fn load(folder: &Folder) -> Result<Kata> {
    let text = folder.require("kata.toml")?;
    let file = TomlFile::new(&folder.describe("kata.toml"), text);
    file.check_format(FORMAT)?;
    let manifest: Manifest = file.parse()?;
    let hints = folder.read("hints.toml")?.unwrap_or_default();
    if folder.path.is_some() {
        refuse_built_in_keys(&file)?;
        TomlFile::new(&folder.describe("hints.toml"), hints)
            .parse::<BTreeMap<String, Vec<String>>>()?;
    }
    let loader = Loader::read(&file, &manifest)?;
    let mut kata = Kata {
        name: folder.name,
        language: Language::Rust,
        original: None,
        is_built_in: folder.path.is_none(),
        folder: folder.path.clone(),
        manifest: text,
        marked_task: folder.require("task.md")?,
        task: "",
        skeleton: folder.require("skeleton.rs")?,
        solution: folder.require("solution.rs")?,
        hints,
        adapter: loader.adapter()?,
        cases: loader.named_traces(&manifest.cases)?,
        snapshots: loader.named_traces(&manifest.snapshots)?,
        spellings: spellings(&manifest, &loader.rules),
        slow_note: manifest.slow_note.clone(),
        rules: loader.rules,
        title: manifest.title,
        track: manifest.track,
        type_name: manifest.type_name.into_inner(),
        is_leetcode: manifest.leetcode,
        suites: manifest.suites,
        snapshot_family: manifest.snapshot_family,
        position: manifest.position,
        continues: manifest.continues,
        mistakes: manifest.mistakes,
    };
    kata.task = kata.word(kata.marked_task).leak();
    if kata.adapter.is_none() {
        let methods = kata.rules.methods.own().map(|method| &*method.name);
        for name in [&kata.type_name, "new"].into_iter().chain(methods) {
            let undeclared = || format!("{} lacks `{name}`", folder.describe("skeleton.rs"));
            kata.declaration(name).with_context(undeclared)?;
        }
    }
    Ok(kata)
}

fn spellings(manifest: &Manifest, rules: &Rules) -> BTreeMap<u8, String> {
    let pairs = rules.methods.own().zip(&manifest.methods);
    let spelt = pairs
        .filter_map(|(method, entry)| Some((method.number, entry.get_ref().spelling.clone()?)));
    spelt.collect()
}

fn refuse_built_in_keys(file: &TomlFile) -> Result<()> {
    for key in file.parse::<BTreeMap<Text, IgnoredAny>>()?.keys() {
        ensure!(
            !BUILT_IN_ONLY.contains(&key.get_ref().as_str()),
            file.error(key.span(), format!("`{key}` is for built-in katas only"))
        );
    }
    Ok(())
}
