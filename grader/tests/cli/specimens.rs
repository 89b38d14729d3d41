//! Every specimen gets the verdict that its folder's `expected.tsv` gives it.
//!
//! In that file `*` and `-` mean any, `a|b` means either, and the mistake `none` means that none
//! may be named. `shortest` is the length of the counterexample.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use rstest::rstest;

use crate::support::check;

#[rstest]
fn specimens_get_their_verdicts(#[files("tests/specimens/*/expected.tsv")] table: PathBuf) {
    let rows = fs::read_to_string(&table).unwrap();
    let mut unlisted: BTreeSet<_> = (fs::read_dir(table.parent().unwrap()).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| *path != table)
        .collect();
    let mut misses = Vec::new();
    for row in rows.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let path = table.with_file_name(cells[0]);
        let report = check(cells[1], fs::read(&path).unwrap());
        unlisted.remove(&path);

        let actual = [
            report.verdict.to_string(),
            report.mistakes.first().map_or("none", |it| it).to_owned(),
            report.counterexample.len().to_string(),
        ];
        let holds = |(expected, actual): (&&str, &String)| {
            expected
                .split('|')
                .any(|it| ["*", "-", actual].contains(&it))
        };
        if !cells[2..].iter().zip(&actual).all(holds) {
            misses.push(format!("{row}\n    got {actual:?}: {}", report.lesson));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
    assert!(unlisted.is_empty(), "not in the table: {unlisted:?}");
}
