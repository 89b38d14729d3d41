//! The counted containers behave as the real ones do. The properties are in `tests/containers`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use kata_catalog::Language;

use crate::support::{Folder, Output, has};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

#[track_caller]
fn assert_succeeds(command: &mut Command) {
    let output = Output::of(command.stdout(Stdio::null()));
    assert_eq!(output.code, 0, "{}", output.stderr);
}

#[test]
fn in_python() {
    if has(Language::Python) {
        let mut python = Command::new("python3");
        python.env("PYTHONPATH", path("../crates/languages/harness/python"));
        assert_succeeds(
            python
                .arg("-B")
                .arg(path("tests/containers/check_python.py")),
        );
    }
}

#[test]
fn in_java() {
    if has(Language::Java) {
        let folder = Folder::new();
        let mut javac = Command::new("javac");
        javac.arg("-d").arg(folder.path("classes"));
        javac.arg("-sourcepath");
        javac.arg(path("../crates/languages/harness/java"));
        assert_succeeds(javac.arg(path("tests/containers/CheckJava.java")));
        let mut java = Command::new("java");
        java.arg("-cp").arg(folder.path("classes"));
        assert_succeeds(java.arg("kataharness.CheckJava"));
    }
}
