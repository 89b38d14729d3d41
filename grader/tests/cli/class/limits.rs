//! No student's archive stops the class, or takes the grader past a modest amount of memory.

use std::process::Command;

use serde_json::json;

use super::{class, scores, student, zip};
use crate::support::{Folder, Output, cache, right};

/// Grades with 500 MB of data and a minute of processor time, for the grader and for each compiler.
fn grade_under_a_cap(folder: &Folder) {
    let mut capped = Command::new("sh");
    capped.args([
        "-c",
        r#"ulimit -d 500000 && ulimit -t 60 && exec "$@""#,
        "sh",
    ]);
    capped.args([
        env!("CARGO_BIN_EXE_kata"),
        "grade",
        "in",
        "--assignment",
        "a.toml",
    ]);
    capped.args(["--out", "out", "--jobs", "1"]);
    let output = Output::of(
        capped
            .current_dir(folder.path(""))
            .env("KATA_CACHE_DIR", cache()),
    );
    assert_eq!(output.code, 0, "{}", output.stderr);
}

fn of_empty_files(name: impl Fn(usize) -> String) -> Vec<u8> {
    let names: Vec<String> = (0..19_000).map(name).collect();
    zip(&names
        .iter()
        .map(|name| (&**name, &b""[..]))
        .collect::<Vec<_>>())
}

#[test]
fn long_names_and_many_entries_are_bounded() {
    let folder = class(&[("ann", &right())]);
    let crowded = of_empty_files(|number| number.to_string());
    for (id, length) in [("long", 60_000), ("nearly", 990)] {
        let names = ["a", "b", "c", "d"].map(|letter| letter.repeat(length) + ".zip");
        let inner: Vec<_> = names.iter().map(|name| (&**name, &crowded[..])).collect();
        folder.write(&format!("in/{id}.zip"), zip(&inner));
    }
    let targets = of_empty_files(|number| format!("{number}/target/x"));
    let (names, right) = (
        (0..18)
            .map(|number| format!("{number}.zip"))
            .collect::<Vec<_>>(),
        right(),
    );
    let mut inner: Vec<_> = names.iter().map(|name| (&**name, &targets[..])).collect();
    inner.push(("empty_handling.rs", right.as_bytes()));
    folder.write("in/targets.zip", zip(&inner));

    grade_under_a_cap(&folder);
    assert_eq!(
        scores(&folder),
        json!({ "ann": 10.0, "long": 0.0, "nearly": 0.0, "targets": 10.0 })
    );
    assert_eq!(
        student(&folder, "targets")["unused"][200],
        "and 341800 more"
    );
    assert!(folder.read("out/results.json").len() < 200_000);
}

#[test]
fn a_tar_that_swells_is_refused() {
    let folder = class(&[("ann", &right())]);
    let mut pack = Command::new("sh");
    pack.args([
        "-c",
        "truncate -s 700M empty_handling.rs && tar cf - empty_handling.rs | gzip -1 > in/bo.tar.gz",
    ]);
    assert_eq!(Output::of(pack.current_dir(folder.path(""))).code, 0);
    grade_under_a_cap(&folder);
    assert_eq!(student(&folder, "bo")["katas"][0]["verdict"], "refused");
}
