//! Every kata can be failed and can be passed.

use std::fs;
use std::path::Path;

use kata_grading::Verdict;
use kata_judge::Mistake;

use crate::support::{check, edit};

#[test]
fn no_skeleton_passes() {
    for kata in kata_catalog::all() {
        let report = check(kata.name, kata.skeleton());
        assert_eq!(report.verdict, Verdict::Todo, "{report:#?}");
    }
}

#[test]
fn every_solution_passes_every_case_at_par() {
    for kata in kata_catalog::all() {
        let report = check(kata.name, kata.solution());
        assert!(report.passed(), "{report:#?}");
        assert!(!report.cases.is_empty() && !report.snapshots.is_empty());
        let cost = report.cost.unwrap();
        assert_eq!(cost.moves_per_item, cost.par, "{}", kata.name);
    }
}

#[test]
fn the_previous_answer_is_told_what_to_add() {
    for kata in kata_catalog::all() {
        if let Some(previous) = kata.previous() {
            let report = check(kata.name, previous.solution());
            assert_eq!(report.verdict, Verdict::CompileError);
            assert_eq!(report.notes.len(), 1, "{report:#?}");
        }
    }
}

#[test]
fn a_kata_is_graded_only_on_what_it_has_asked() {
    let solution = kata_catalog::find("empty-handling").unwrap().solution();
    let answer = edit(
        solution,
        "self.outbox.pop()",
        "Some(self.outbox.pop().unwrap())",
    );
    let answer = edit(&answer, "self.inbox.is_empty() &&", "todo!() &&");
    assert!(check("size", &answer).passed());
    assert!(!check("empty-handling", &answer).passed());
}

#[test]
fn every_mistake_has_a_specimen() {
    let specimens = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/specimens");
    let tables = fs::read_dir(specimens)
        .unwrap()
        .map(|folder| fs::read_to_string(folder.unwrap().path().join("expected.tsv")).unwrap());
    let tables: String = tables.collect();
    for mistake in Mistake::ALL {
        assert!(
            tables.contains(&format!("\t{}\t", mistake.id)),
            "{}",
            mistake.id
        );
    }
}
