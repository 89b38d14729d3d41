//! Every specimen gets the verdict that its folder's `expected.tsv` gives it.

use std::path::PathBuf;

use kata_catalog::Language;
use rstest::rstest;

use crate::support::{Specimen, check_in, has, specimen, specimens};

#[rstest]
fn specimens_get_their_verdicts(#[files("tests/specimens/*/expected.tsv")] table: PathBuf) {
    let folder = table.parent().unwrap();
    let mut rows = specimens();
    rows.retain(|row| folder.ends_with(row.path.split('/').next().unwrap()));
    let files = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let unlisted: Vec<_> = files
        .filter(|file| *file != table && !rows.iter().any(|row| file.ends_with(&row.path)))
        .collect();
    assert!(unlisted.is_empty(), "not in the table: {unlisted:?}");

    let language = |row: &Specimen| Language::of_file(&row.path).unwrap_or_default();
    let mut languages = Language::ALL.to_vec();
    languages.retain(|&own| rows.iter().any(|row| language(row) == own) && has(own));
    rows.retain(|row| languages.contains(&language(row)));

    let mut misses = Vec::new();
    for row in rows {
        let report = check_in(language(&row), &row.kata, specimen(&row.path));
        let actual = [
            report.verdict.to_string(),
            report
                .mistakes
                .first()
                .map_or("none", |mistake| mistake)
                .to_owned(),
            report.counterexample.len().to_string(),
        ];
        let holds = |(expected, actual): (&String, &String)| {
            expected
                .split('|')
                .any(|allowed| ["*", "-", actual].contains(&allowed))
        };
        if ![row.verdict, row.mistake, row.shortest]
            .iter()
            .zip(&actual)
            .all(holds)
        {
            misses.push(format!("{} got {actual:?}: {}", row.path, report.lesson));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
