//! Every specimen gets the verdict that its folder's `expected.tsv` gives it.

use std::path::PathBuf;

use rstest::rstest;

use crate::support::{check, specimen, specimens};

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

    let mut misses = Vec::new();
    for row in rows {
        let report = check(&row.kata, specimen(&row.path));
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
