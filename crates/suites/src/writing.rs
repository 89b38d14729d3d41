//! What writing a test involves, in any language.

use kata_catalog::{Kata, module_of};
use kata_judge::{Call, Script, Structure};

use crate::{cases, snapshots};

/// The cases and snapshot traces of a built-in kata, each with a name in snake case.
pub(crate) fn public_scripts(kata: &Kata) -> Vec<(String, Script)> {
    let cases = cases(kata).into_iter().map(|case| {
        let words: Vec<_> = [case.rule].into_iter().chain(case.variant).collect();
        (words.join(" "), case.script)
    });
    let snapshots = snapshots(kata).into_iter().map(|snapshot| {
        let script = snapshot.script(&kata.rules);
        (format!("snapshot {}", snapshot.name), script)
    });
    let name = |(name, script): (String, Script)| (name.replace([' ', '-'], "_"), script);
    cases.chain(snapshots).map(name).collect()
}

/// The same for a kata from a folder, given the `scripts` of its cases.
pub(crate) fn own_scripts(kata: &Kata, scripts: &[Script]) -> Vec<(String, Script)> {
    let mut named = Vec::new();
    for ((case, script), number) in kata.cases.iter().zip(scripts).zip(1..) {
        // A case's name may be any text, and need not be its own.
        let name = module_of(&format!("case {number} {}", case.name));
        if !Call::any_makes_a_second(&script.trace) {
            named.push((name, script.clone()));
        }
    }
    named
}

/// Whether one loop can make `first` and then `second`.
pub(crate) fn continues(first: &Call, second: &Call) -> bool {
    match (first.arguments(), second.arguments()) {
        _ if first.method != second.method => false,
        ([first], [second]) => first.checked_add(1) == Some(*second),
        (first, second) => first == second,
    }
}

/// What to call the instance.
pub(crate) fn subject(kata: &Kata) -> &'static str {
    match kata.rules.model {
        Some(Structure::Queue) => "queue",
        Some(Structure::Stack) => "stack",
        None => "subject",
    }
}

pub(crate) fn indent(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}
