//! The Gradescope zip, unpacked into a copy of Gradescope's layout.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::confinement::{ATTEMPTS, Targets};
use crate::support::{Folder, Output, assert_has, cache, edit, right, specimen};

pub(crate) fn unpack(folder: &Folder, origin: &[&str]) {
    let output = folder.run(&[&["gradescope", "a.zip", "--assignment", "a.toml"], origin].concat());
    assert_eq!(output.code, 0, "{}", output.stderr);
    let mut zip = zip::ZipArchive::new(File::open(folder.path("a.zip")).unwrap()).unwrap();
    zip.extract(folder.path("source")).unwrap();
    fs::copy(
        folder.path("source/run_autograder"),
        folder.path("run_autograder"),
    )
    .unwrap();
}

pub(crate) fn submit(
    folder: &Folder,
    files: &[(&str, &str)],
    variables: &[(&str, &Path)],
) -> Value {
    let _ = fs::remove_dir_all(folder.path("submission"));
    files
        .iter()
        .for_each(|(name, text)| folder.write(&format!("submission/{name}"), text));
    let mut command = Command::new("bash");
    // Cargo sets this, and rustc would take the library there for its own.
    command.env_remove("LD_LIBRARY_PATH");
    command
        .arg(folder.path("run_autograder"))
        .env("KATA_HOME", folder.path("none"));
    let output = Output::of(
        command
            .env("KATA_CACHE_DIR", cache())
            .envs(variables.iter().copied()),
    );
    assert_eq!(output.code, 0, "{}", output.stderr);
    folder.json("results/results.json")
}

#[test]
fn whatever_is_sent_gets_a_score() {
    let folder = &Targets::new().folder;
    unpack(folder, &["--binary", env!("CARGO_BIN_EXE_kata")]);
    let slow = specimen("core/pour_back.rs");
    let results = submit(folder, &[("src/empty_handling.rs", &slow)], &[]);
    assert_eq!(
        (&results["score"], &results["tests"][0]["output_format"]),
        (&5.0.into(), &"text".into())
    );
    assert_has(
        results["tests"][0]["output"].as_str().unwrap(),
        "fail (pour-back)",
    );

    assert_eq!(submit(folder, &[("lib.rs", &right())], &[])["score"], 10.0);
    for files in [
        &[][..],
        &[("work.zip", "damaged")],
        &[("empty_handling.rs", "\0")],
    ] {
        assert_eq!(submit(folder, files, &[])["score"], 0.0);
    }
}

#[test]
fn private_checks_can_be_shown_later() {
    let folder = &Targets::new().folder;
    let assignment = include_str!("../formats/assignment-1.toml");
    folder.write(
        "a.toml",
        format!("{assignment}[gradescope]\nprivate = \"after_published\"\n"),
    );
    unpack(folder, &["--binary", env!("CARGO_BIN_EXE_kata")]);
    let picky = r#"assert!(format!("{item:?}").len() < 5); self.inbox.push(item);"#;
    let picky = edit(&right(), "self.inbox.push(item);", picky);
    let picky = edit(&picky, "impl<T> ", "impl<T: std::fmt::Debug> ");

    let results = submit(folder, &[("empty_handling.rs", &picky)], &[]);
    let [public, private] = [0, 1].map(|index| &results["tests"][index]);
    assert_eq!(results["score"], 5.0);
    assert!(
        public["status"] == "passed" && public["score"].is_null() && public["visibility"].is_null()
    );
    assert!(private["status"] == "failed" && private["visibility"] == "after_published");
}

#[test]
fn a_run_that_cannot_grade_is_valid_and_says_why() {
    let folder = Folder::new();
    folder.write("submission/empty_handling.rs", right());
    let output = Output::of(
        folder
            .command(&["autograde", "."])
            .env("RUSTC", "no-such-compiler"),
    );
    let results = folder.json("results/results.json");
    assert_eq!((output.code, &results["score"]), (2, &0.into()));
    assert_has(&output.stderr, "no-such-compiler");
    let shown = results["output"].as_str().unwrap();
    assert!(shown.starts_with("Not graded") && shown.contains("no-such-compiler"));
}

#[test]
fn the_packed_checkout_has_what_a_build_needs() {
    let folder = &Targets::new().folder;
    unpack(
        folder,
        &["--checkout", &format!("{}/..", env!("CARGO_MANIFEST_DIR"))],
    );
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "metadata",
        "--locked",
        "--offline",
        "--no-deps",
        "--format-version=1",
    ]);
    assert_has(
        &Output::of(cargo.current_dir(folder.path("source/checkout"))).stdout,
        "kata-grader",
    );
}

/// A compiler that any user can run. `None` unless this is root, who alone can run code as another.
pub(crate) fn open_toolchain(folder: &Folder) -> Option<PathBuf> {
    if folder.path("").metadata().unwrap().uid() != 0 {
        return None;
    }
    // As `setup.sh` leaves things: a toolchain and a cache that anyone can read.
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o755)).unwrap();
    let sysroot = Output::of(Command::new("rustc").args(["--print", "sysroot"])).stdout;
    let mut copy = Command::new("sh");
    copy.args(["-c", r#"mkdir rust && for part in bin lib; do cp -al "$0/$part" rust || cp -af "$0/$part" rust; done"#]);
    assert_eq!(
        Output::of(copy.arg(sysroot.trim()).current_dir(folder.path(""))).code,
        0
    );
    Some(folder.path("rust/bin/rustc"))
}

#[test]
fn as_root_it_is_safe_without_landlock() {
    let targets = Targets::new();
    let folder = &targets.folder;
    let Some(rustc) = open_toolchain(folder) else {
        return;
    };
    let cache = folder.path("cache");
    unpack(folder, &["--binary", env!("CARGO_BIN_EXE_kata")]);

    let submit = |text: &str| {
        submit(
            folder,
            &[("empty_handling.rs", text)],
            &[("RUSTC", &rustc), ("KATA_CACHE_DIR", &cache)],
        )
    };
    for attempt in ATTEMPTS {
        let results = submit(&targets.answer(attempt));
        assert_eq!(results["extra_data"]["confinement"], "account+seccomp");
        assert_eq!(results["score"], 10.0, "{attempt}");
    }
    let secret = folder.path("source/secret.txt");
    let results = submit(&format!("compile_error!(include_str!({secret:?}));")).to_string();
    assert!(results.contains("compile-error") && !results.contains("swordfish"));
    let greedy = "const BIG: usize = [1u8; 1 << 30].len(); static S: [u8; 1 << 30] = [1; 1 << 30];";
    assert_eq!(submit(&(right() + greedy))["score"], 0.0);
}
