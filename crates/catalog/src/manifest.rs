//! A kata's `kata.toml`, and the checks that make a [`Kata`] of it. `docs/katas.md` has the format.

use std::collections::BTreeMap;

use anyhow::{Context, Error, Result, ensure};
use kata_files::TomlFile;
use kata_judge::{
    Bound, Call, Containers, Methods, Mistake, NamedCheck, Order, Probe, Returns, Rules, Search,
    SearchStep, Structure, Tag, Trace, Type, Value, parse_trace,
};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::signature::{Signature, is_a_name};
use crate::{Adapter, Folder, Kata, Language, Meaning, NamedTrace, Track, mistakes};

const FORMAT: u32 = 1;

/// The most steps in a search. Each one multiplies its traces.
const DEEPEST_SEARCH: usize = 12;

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
    judged_calls: Option<usize>,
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
struct MethodEntry {
    signature: String,
    tag: Option<Tag>,
    #[serde(default)]
    range: BTreeMap<String, [Value; 2]>,
    #[serde(default)]
    default: BTreeMap<String, Value>,
    #[serde(default)]
    order: BTreeMap<String, Order>,
    spelling: Option<String>,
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
    let mut loader = Loader {
        file: &file,
        manifest: &manifest,
        rules: Rules::default(),
    };
    loader.read_methods()?;
    loader.read_rules()?;
    let adapter = |name: &Text| {
        let adapter = Adapter::named(name.get_ref()).context("there is no such adapter");
        loader.at(name, adapter)
    };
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
        adapter: manifest.adapter.as_ref().map(adapter).transpose()?,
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

struct Loader<'a> {
    file: &'a TomlFile,
    manifest: &'a Manifest,
    /// As much of them as has been read.
    rules: Rules,
}

impl Loader<'_> {
    fn read_methods(&mut self) -> Result<()> {
        let manifest = self.manifest;
        let type_name = &manifest.type_name;
        self.require(
            type_name,
            is_a_name(type_name.get_ref()),
            "this is no type's name",
        )?;
        let constructor = manifest
            .constructor
            .iter()
            .map(|entry| (entry, Some(Tag::New)));
        let methods = manifest
            .methods
            .iter()
            .map(|entry| (entry, entry.get_ref().tag));
        for (entry, tag) in constructor.chain(methods) {
            let added = entry.get_ref().add_to(&mut self.rules.methods, tag);
            self.at(entry, added)?;
        }
        if let Some(check) = manifest.check {
            self.rules.add_check(check);
        }
        let has_methods = self.rules.methods.own().next().is_some();
        self.require(type_name, has_methods, "it has no `methods`")
    }

    fn read_rules(&mut self) -> Result<()> {
        let manifest = self.manifest;
        if let Some(model) = &manifest.model {
            let methods = &self.rules.methods;
            let is_tagged = methods.own().all(|method| method.tag.is_some());
            let suits = is_tagged && methods.has(Tag::Put) && methods.has(Tag::Take);
            self.require(
                model,
                suits,
                "a model needs a put, a take, and a tag on every method",
            )?;
            let may_refuse = methods
                .own()
                .any(|method| method.returns == Returns::Refusal);
            let both =
                "a model has a capacity from `constructor` and a put that refuses, or neither";
            self.require(model, may_refuse == methods.has(Tag::New), both)?;
            self.rules.model = Some(*model.get_ref());
            self.rules.reads_when_empty = manifest.reads_when_empty;
        }
        if !self.rules.methods.has(Tag::Pour) && !self.rules.asks_for_traces() {
            self.rules.methods.add_a_second_instance();
        }
        if let Some(containers) = &manifest.containers {
            let are_seen = self.rules.methods.are_generic() && !containers.get_ref().standard;
            let unchecked =
                "`containers` need a `model`, or else the kit's containers and items of type `T`";
            self.require(containers, manifest.model.is_some() || are_seen, unchecked)?;
            self.rules.containers = Some(containers.get_ref().clone());
        }
        self.rules.bound = self.bound()?;
        self.rules.edges.clone_from(&manifest.edges);
        (self.rules.par, self.rules.judged_calls) = (manifest.par, manifest.judged_calls);
        self.rules.slow = manifest
            .slow
            .as_ref()
            .map(|id| self.mistake(id))
            .transpose()?;
        self.rules.slow_in = each(&manifest.slow_in, |name| self.method(name))?;
        self.rules.probes = each(&manifest.probes, |entry| self.probe(entry))?;
        self.rules.searches = each(&manifest.searches, |entry| self.search(entry))?;
        Ok(())
    }

    fn bound(&self) -> Result<Option<Bound>> {
        let has_a_model = self.rules.model.is_some();
        let Some(entry) = &self.manifest.bound else {
            return Ok((!has_a_model).then_some(Bound::Solution));
        };
        let (bound, suits) = match entry.get_ref() {
            BoundEntry::Amortised => (Bound::Amortised, true),
            BoundEntry::WorstCase => (Bound::WorstCase, true),
            BoundEntry::Logarithmic => (Bound::Logarithmic, !has_a_model),
            BoundEntry::Linear => (Bound::Linear, true),
            BoundEntry::Par => (Bound::Par, has_a_model),
            BoundEntry::None => return Ok(None),
        };
        self.require(
            entry,
            suits,
            "`par` needs a `model`, and `logarithmic` needs none",
        )?;
        let can_be_counted = !has_a_model || self.rules.containers.is_some();
        self.require(
            entry,
            can_be_counted,
            "with a `model`, a bound needs `containers`",
        )?;
        Ok(Some(bound))
    }

    fn method(&self, name: &Text) -> Result<u8> {
        let method = self
            .rules
            .methods
            .own()
            .find(|method| method.name == *name.get_ref());
        self.at(
            name,
            method
                .map(|method| method.number)
                .context("there is no such method"),
        )
    }

    fn probe(&self, entry: &ProbeEntry) -> Result<Probe> {
        Ok(Probe {
            mistake: self.mistake(&entry.mistake)?,
            fails: self.trace(&entry.fails)?,
            replying: entry.replying.clone(),
            passes: entry
                .passes
                .as_ref()
                .map(|text| self.trace(text))
                .transpose()?,
        })
    }

    fn search(&self, entry: &SearchEntry) -> Result<Search> {
        let depth = *entry.depth.get_ref();
        let too_deep = format!("the depth is {DEEPEST_SEARCH} at most");
        self.require(&entry.depth, depth <= DEEPEST_SEARCH, &too_deep)?;
        for text in entry.steps.iter().chain(&entry.after_each) {
            let calls = self.fragment(text).unwrap_or_default();
            let constructs = calls.iter().any(|call| call.method == Call::NEW);
            self.require(text, !constructs, "the constructor belongs in `openings`")?;
        }
        // Left out, there is one opening and one thing to do after each step: nothing.
        let traces = |texts: &[Text]| match texts {
            [] => Ok(vec![Trace::new()]),
            texts => each(texts, |text| self.fragment(text)),
        };
        Ok(Search {
            openings: traces(&entry.openings)?,
            steps: each(&entry.steps, |text| self.search_step(text))?,
            depth,
            after_each: traces(&entry.after_each)?,
        })
    }

    fn search_step(&self, text: &Text) -> Result<SearchStep> {
        let mut methods = self.rules.methods.own();
        if let Some(method) = methods.find(|method| method.name == *text.get_ref()) {
            return Ok(SearchStep::Method(method.number));
        }
        match self.fragment(text)?[..] {
            [call] => Ok(SearchStep::Call(call)),
            _ => Err(self.file.error(text.span(), "a step is one call")),
        }
    }

    fn named_traces(&self, entries: &[TraceEntry]) -> Result<Vec<NamedTrace>> {
        each(entries, |entry| {
            let (name, trace) = (entry.name.clone(), self.trace(&entry.trace)?);
            Ok(NamedTrace { name, trace })
        })
    }

    fn trace(&self, text: &Text) -> Result<Trace> {
        self.at(
            text,
            parse_trace(&self.rules, text.get_ref()).map_err(Error::msg),
        )
    }

    /// Part of a trace, or none of one. It may take or look before it has put anything.
    fn fragment(&self, text: &Text) -> Result<Trace> {
        if text.get_ref().is_empty() {
            return Ok(Trace::new());
        }
        let lenient = Rules {
            reads_when_empty: true,
            ..self.rules.clone()
        };
        self.at(
            text,
            parse_trace(&lenient, text.get_ref()).map_err(Error::msg),
        )
    }

    fn mistake(&self, text: &Text) -> Result<Mistake> {
        let id = text.get_ref();
        let is_known = self.manifest.mistakes.contains_key(id) || mistakes::SHARED.contains_key(id);
        self.require(text, is_known, &format!("there is no `[mistakes.{id}]`"))?;
        Ok(Mistake(id.clone().leak()))
    }

    fn require<T>(&self, place: &Spanned<T>, holds: bool, problem: &str) -> Result<()> {
        ensure!(holds, self.file.error(place.span(), problem));
        Ok(())
    }

    /// Gives any error in `result` the line of `place`.
    fn at<T, U>(&self, place: &Spanned<T>, result: Result<U>) -> Result<U> {
        result.map_err(|problem| self.file.error(place.span(), problem))
    }
}

impl MethodEntry {
    fn add_to(&self, methods: &mut Methods, tag: Option<Tag>) -> Result<()> {
        let mut signature = Signature::parse(&self.signature)?;
        for (name, &[first, last]) in &self.range {
            let argument = signature.argument(name)?;
            let fits =
                first <= last && argument.range.contains(&first) && argument.range.contains(&last);
            ensure!(
                fits,
                "the range of `{name}` is empty, or does not fit its type"
            );
            (argument.range, argument.has_own_range) = (first..=last, true);
        }
        for (name, &order) in &self.order {
            let argument = signature.argument(name)?;
            let can_keep_order = tag.is_none() && matches!(argument.kind, Type::Integer(_));
            ensure!(
                can_keep_order,
                "only an integer argument of a method with no tag has an `order`"
            );
            argument.order = Some(order);
        }
        for (name, &value) in &self.default {
            let argument = signature.argument(name)?;
            ensure!(
                argument.range.contains(&value),
                "the default of `{name}` is out of range"
            );
            argument.default = Some(value);
        }
        let Signature {
            name,
            arguments,
            returns,
        } = signature;
        let has_defaults = arguments.iter().all(|argument| argument.default.is_some());
        ensure!(
            tag != Some(Tag::New) || has_defaults,
            "each argument needs a `default`"
        );
        ensure!(
            methods.iter().all(|method| method.name != name),
            "`{name}` is declared twice"
        );
        ensure!(
            methods.iter().count() < Methods::MOST,
            "a kata has {} methods at most",
            Methods::MOST
        );
        ensure!(
            tag.is_none_or(|tag| !methods.has(tag)),
            "an earlier method has this tag"
        );
        ensure!(
            tag.is_none_or(|tag| tag.suits(&arguments, returns)),
            "the signature does not suit the tag"
        );
        methods.add(&name, arguments, returns, tag);
        Ok(())
    }
}

fn each<T, U>(entries: &[T], read: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    entries.iter().map(read).collect()
}
