//! Checking a manifest's entries against each other, and making the judge's [`Rules`] of them.

use anyhow::{Context, Error, Result, ensure};
use kata_files::TomlFile;
use kata_judge::{
    Bound, Call, Mistake, Probe, Returns, Rules, Search, SearchStep, Tag, Trace, parse_trace,
};
use toml::Spanned;

use super::{BoundEntry, Manifest, ProbeEntry, SearchEntry, Text, TraceEntry};
use crate::signature::is_a_name;
use crate::{Adapter, NamedTrace, mistakes};

/// The most steps in a search. Each one multiplies its traces.
const DEEPEST_SEARCH: usize = 12;

pub(super) struct Loader<'a> {
    file: &'a TomlFile,
    manifest: &'a Manifest,
    /// As much of them as has been read.
    pub(super) rules: Rules,
}

impl<'a> Loader<'a> {
    /// Reads the rules of `manifest`, which came from `file`.
    pub(super) fn read(file: &'a TomlFile, manifest: &'a Manifest) -> Result<Self> {
        let mut loader = Self {
            file,
            manifest,
            rules: Rules::default(),
        };
        loader.read_methods()?;
        loader.read_rules()?;
        Ok(loader)
    }

    pub(super) fn adapter(&self) -> Result<Option<&'static Adapter>> {
        let named = |name: &Text| {
            let adapter = Adapter::named(name.get_ref()).context("there is no such adapter");
            self.at(name, adapter)
        };
        self.manifest.adapter.as_ref().map(named).transpose()
    }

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
        self.rules.par = manifest.par;
        self.rules.judged_calls = manifest.judged_calls.map(usize::from);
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

    pub(super) fn named_traces(&self, entries: &[TraceEntry]) -> Result<Vec<NamedTrace>> {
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

fn each<T, U>(entries: &[T], read: impl Fn(&T) -> Result<U>) -> Result<Vec<U>> {
    entries.iter().map(read).collect()
}
