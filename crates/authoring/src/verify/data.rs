//! Whether a kata's cases, probes and hints can do what their author meant.

use std::collections::BTreeMap;

use anyhow::Result;
use kata_files::TomlFile;
use kata_judge::{Call, Probe, Reply, Script, Trace, closest};
use serde::de::IgnoredAny;
use toml::Spanned;

use super::Verifier;
use crate::{quoted, spell};

/// The topics of hints that are not mistakes: the verdicts, and reports with nothing to point at.
const OTHER_TOPICS: [&str; 12] = [
    "compile-error",
    "crash",
    "declaration",
    "fail",
    "no-trace",
    "pass",
    "pasted",
    "refused",
    "second-file",
    "timeout",
    "todo",
    "unmeasured",
];

impl Verifier<'_> {
    pub(super) fn check_cases(&mut self) -> Result<()> {
        let cases = &self.kata.cases;
        if cases.is_empty() {
            self.remark("There are no `[[cases]]`, so a handout has no public ones.");
            return Ok(());
        }
        let traces = cases.iter().map(|case| case.trace.clone()).collect();
        let scripts = self.grader.scripts(self.kata, traces)?;
        let faults = cases.iter().zip(&scripts).filter_map(|(case, script)| {
            let loss = self.loss(&case.trace, script)?;
            Some(format!(
                "{}: the case \"{}\" {loss}",
                self.place_of(&case.name),
                case.name
            ))
        });
        self.conclude(
            faults.collect(),
            "The solution allows every call in the cases.",
        );
        Ok(())
    }

    pub(super) fn check_probes(&mut self) -> Result<()> {
        let probes = &self.kata.rules.probes;
        if probes.is_empty() {
            return Ok(());
        }
        let traces = |probe: &Probe| {
            [
                probe.fails.clone(),
                probe.passes.clone().unwrap_or_default(),
            ]
        };
        let scripts = self
            .grader
            .scripts(self.kata, probes.iter().flat_map(traces).collect())?;
        let faults = probes
            .iter()
            .zip(scripts.chunks(2))
            .filter_map(|(probe, scripts)| {
                let (id, flaw) = (probe.mistake.0, self.flaw(probe, &scripts[0], &scripts[1])?);
                Some(format!(
                    "{}: the probe for `{id}` {flaw}",
                    self.place_of(id)
                ))
            });
        self.conclude(
            faults.collect(),
            "The solution allows every call in the probes.",
        );
        for probe in probes {
            if probe.passes.is_none() && probe.replying.is_none() {
                let id = probe.mistake.0;
                self.remark(format!(
                    "{}: any answer that goes wrong in this trace will be told `{id}`. Narrow that \
                     with `passes` or `replying`.",
                    self.place_of(id)
                ));
            }
        }
        Ok(())
    }

    /// Why no answer could ever fit `probe`, or not as it is written.
    fn flaw(&self, probe: &Probe, fails: &Script, passes: &Script) -> Option<String> {
        let must_pass = probe.passes.as_deref().unwrap_or_default();
        if let Some(loss) = self
            .loss(&probe.fails, fails)
            .or(self.loss(must_pass, passes))
        {
            return Some(loss);
        }
        if must_pass.starts_with(&probe.fails) {
            return Some("needs an answer both to fail and to pass the same calls.".to_owned());
        }
        let wrong = probe.replying.as_ref()?;
        let could_be_wrong =
            |right: &Reply| *right != Reply::Nothing && right.to_string() != *wrong;
        let is_a_reply = ["None", "true", "false", "Ok"].contains(&&**wrong)
            || wrong.starts_with("Err(")
            || wrong.parse::<i128>().is_ok();
        match (is_a_reply, fails.replies.iter().any(could_be_wrong)) {
            (false, _) => Some(format!(
                "waits for `{wrong}`. Write a reply as `7`, `true` or `None`."
            )),
            (_, false) => Some(format!(
                "waits for `{wrong}`, which is no wrong reply to its trace."
            )),
            _ => None,
        }
    }

    /// What became of `trace`, if its `script` lacks a call.
    fn loss(&self, trace: &[Call], script: &Script) -> Option<String> {
        let index = (0..trace.len()).find(|&index| script.trace.get(index) != trace.get(index))?;
        let opening: Trace = trace[..=index].to_vec();
        Some(format!(
            "has a call that is never made: the last of `{}`. Either the solution panics on it, or \
             it breaks an `order`.",
            spell(self.kata, &opening)
        ))
    }

    /// The first line of `kata.toml` that has `value` as a string.
    fn place_of(&self, value: &str) -> String {
        let has_it = |line: &str| {
            let strings = [format!("\"{value}\""), format!("'{value}'")];
            !line.trim_start().starts_with('#') && strings.iter().any(|text| line.contains(text))
        };
        let index = self.kata.manifest().lines().position(has_it);
        format!("{}:{}", self.file("kata.toml"), index.unwrap_or(0) + 1)
    }

    pub(super) fn check_hints(&mut self) -> Result<()> {
        let Some(text) = kata_files::read_text(&self.folder.join("hints.toml"))? else {
            return Ok(());
        };
        let file = TomlFile::new(&self.file("hints.toml"), &text);
        let topics: BTreeMap<Spanned<String>, IgnoredAny> = file.parse()?;
        let own: Vec<_> = self
            .kata
            .rules
            .own_mistakes()
            .map(|mistake| mistake.0)
            .collect();
        let is_real =
            |topic: &str| OTHER_TOPICS.contains(&topic) || self.kata.mistake(topic).is_some();
        let fault = |topic: &Spanned<String>| {
            let known = own.iter().copied().chain(OTHER_TOPICS).chain(["too-slow"]);
            let advice = match closest(topic.get_ref(), known.clone()) {
                Some(meant) => format!("Did you mean `{meant}`?"),
                None => format!("The topics include {}.", quoted(known)),
            };
            let problem = format!(
                "`{}` is no mistake and no verdict. {advice}",
                topic.get_ref()
            );
            file.error(topic.span(), problem).to_string()
        };
        let unreal = topics.keys().filter(|topic| !is_real(topic.get_ref()));
        self.conclude(unreal.map(fault).collect(), "Every hint has a real topic.");
        Ok(())
    }
}
