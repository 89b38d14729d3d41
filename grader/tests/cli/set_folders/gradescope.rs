//! In a Gradescope autograder.

use std::fs::{self, DirEntry};

use super::{SECRET, assert_error, course, damage, in_new, right, succeeds, wrong};
use crate::gradescope::{open_toolchain, submit, unpack};
use crate::support::{Folder, Output, assert_has};

fn autograder() -> Folder {
    let folder = course();
    unpack(&folder, &["--binary", env!("CARGO_BIN_EXE_kata")]);
    fs::remove_dir_all(folder.path("katas")).unwrap();
    folder
}

#[test]
fn the_zip_carries_the_folder_and_no_result_shows_its_solution() {
    let folder = autograder();
    assert_has(&folder.read("source/setup.sh"), "kata prepare-autograder");
    succeeds(folder.run(&["prepare-autograder", "source"]));
    for (answer, score) in [(right(), 8.0), (wrong(), 0.0), ("struct".to_owned(), 0.0)] {
        let results = submit(&folder, &[("tally.rs", &answer)], &[]);
        assert_eq!(results["score"], score);
        assert!(!results.to_string().contains(SECRET));
    }

    let error = damage(&folder, "source/katas/tally", 1);
    assert_error(&folder.run(&["prepare-autograder", "source"]), error);
    assert_error(&folder.run(&["autograde", "."]), SECRET);
    let results = folder.read("results/results.json");
    assert!(results.contains("Not graded") && !results.contains(SECRET));
}

#[test]
fn a_broken_folder_is_not_packed() {
    let folder = course();
    let error = damage(&folder, "katas/tally", 1);
    let output = folder.run(&[
        "gradescope",
        "a.zip",
        "--assignment",
        "a.toml",
        "--binary",
        "a.toml",
    ]);
    assert_error(&output, error);
    assert!(!folder.path("a.zip").exists());
}

#[test]
fn as_root_an_answer_cannot_read_the_solution_or_its_record() {
    let folder = autograder();
    let Some(rustc) = open_toolchain(&folder) else {
        return;
    };
    let cache = folder.path("cache");
    let variables = [("RUSTC", &*rustc), ("KATA_CACHE_DIR", &*cache)];
    let mut prepare = folder.command(&["prepare-autograder", "source"]);
    succeeds(Output::of(
        prepare.envs(variables).env_remove("LD_LIBRARY_PATH"),
    ));

    let entries = cache.read_dir().unwrap().map(|entry| entry.unwrap());
    let is_the_solutions = |entry: &DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        name.starts_with("record-") || name.starts_with("solution-")
    };
    let mut paths: Vec<_> = entries
        .filter(is_the_solutions)
        .map(|entry| entry.path())
        .collect();
    assert!(!paths.is_empty(), "the cache was not warmed");
    paths.push(folder.path("source/katas/tally/solution.rs"));
    let code = format!("for path in {paths:?} {{ assert!(std::fs::File::open(path).is_err()); }}");
    let results = submit(
        &folder,
        &[("tally.rs", &in_new(&right(), &code))],
        &variables,
    );
    assert_eq!(results["extra_data"]["confinement"], "account+seccomp");
    assert_eq!(results["score"], 8.0, "{results}");
}
