//! Every mutant of a right answer fails, or is in `survivors.tsv` with the reason why it is right.

use std::collections::BTreeMap;

use kata_catalog::Kata;
use kata_grading::Verdict;
use rayon::prelude::*;

use super::{is_chosen, is_whole, mutations, sample};
use crate::support::{check, specimen, specimens};

/// These are in older editions of Rust, which `syn` does not read.
const UNPARSABLE: [&str; 2] = [
    "leetcode-styles/queue_edition_2015_idioms.rs",
    "leetcode-styles/stack_edition_2018_gen_field.rs",
];

/// Each solution and right specimen: its name, its kata and its text.
fn right_answers() -> Vec<(String, &'static Kata, String)> {
    let solutions = kata_catalog::all().iter().map(|kata| {
        (
            format!("solutions/{}", kata.file_name()),
            kata,
            kata.solution().to_owned(),
        )
    });
    // The odd answers do needless work on purpose, so a change to that would prove nothing.
    let is_odd = |path: &str| {
        ["odd/", "misses/", "posted/"]
            .iter()
            .any(|folder| path.starts_with(folder))
    };
    let specimens = specimens()
        .into_iter()
        .filter(|row| row.verdict == "pass" && row.path.ends_with(".rs") && !is_odd(&row.path));
    let specimens = specimens.map(|row| {
        (
            row.path.clone(),
            kata_catalog::find(&row.kata).unwrap(),
            specimen(&row.path),
        )
    });
    let answers = solutions
        .chain(specimens)
        .filter(|(name, ..)| !UNPARSABLE.contains(&name.as_str()));
    answers.filter(|(name, ..)| is_chosen(name)).collect()
}

/// `text` with spaces for whatever is never run when it is graded, such as its own tests.
fn graded_part(kata: &Kata, text: &str) -> String {
    let methods = kata.rules.methods.own().map(|method| &*method.name);
    let roots: Vec<_> = methods.chain(["new", &kata.type_name]).collect();
    // Without its doc comments a LeetCode file parses, and nothing has moved.
    let plain = text.replace("/**", "/* ");
    kata_syntax::prune(&plain, &roots)
}

#[test]
fn no_mutant_passes_without_a_reason() {
    let mut mutants = Vec::new();
    for (name, kata, text) in right_answers() {
        let mutations = mutations::of(&graded_part(kata, &text));
        let mutations = mutations.unwrap_or_else(|error| panic!("{name} does not parse: {error}"));
        // A list of traces has no code to change, and nor may a specimen of one line.
        let must_have = name.starts_with("solutions/") && !kata.rules.asks_for_traces();
        assert!(!mutations.is_empty() || !must_have, "{name} has no mutants");
        mutants.extend(mutations.iter().map(|mutation| {
            (
                format!("{name}\t{}", mutation.name),
                kata,
                mutation.apply(&text),
            )
        }));
    }
    let mutants = sample(mutants, 60);
    let verdicts: Vec<Verdict> = mutants
        .par_iter()
        .with_max_len(1)
        .map(|(_, kata, text)| check(kata.name, text).verdict)
        .collect();

    let mut tally = BTreeMap::<String, usize>::new();
    verdicts
        .iter()
        .for_each(|verdict| *tally.entry(verdict.to_string()).or_default() += 1);
    println!("{} mutants: {tally:?}", mutants.len());

    let rows = include_str!("survivors.tsv").lines().skip(1);
    let mut listed: BTreeMap<_, _> = rows.filter_map(|row| row.rsplit_once('\t')).collect();
    let mut misses = Vec::new();
    for ((name, ..), verdict) in mutants.iter().zip(verdicts) {
        // LeetCode's `unmeasured` says that the replies are right, so it needs a reason too.
        match (
            matches!(verdict, Verdict::Pass | Verdict::Unmeasured),
            listed.remove(&**name),
        ) {
            (true, None | Some("")) => misses.push(format!("survives\t{name}")),
            (false, Some(_)) => misses.push(format!("listed, but gets {verdict}\t{name}")),
            _ => {}
        }
    }
    misses.extend(
        listed
            .keys()
            .filter(|name| is_whole() && is_chosen(name))
            .map(|name| format!("no such mutant\t{name}")),
    );
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}
