//! Where LLD comes with the toolchain, Kata starts it itself. If that fails rustc links instead, so
//! no other test would notice.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use kata_grading::Verdict;
use rstest::rstest;

use crate::support::{Folder, Output, check, right, skip, specimen};

/// Makes rustc do the linking.
const ASKS_FOR_A_LIBRARY: &str = "\n// extern\n";

/// A compiler that will make a program only as far as its object file. It names no sysroot, so Kata
/// cannot go round it.
const NEVER_LINKS: &str = r#"#!/bin/sh
case "$*" in
  --print*) echo /nowhere; echo "LIBRARIES" ;;
  *--emit=obj*|*--crate-type=rlib*) exec "SYSROOT/bin/rustc" "$@" ;;
  *) exit 1 ;;
esac
"#;

fn ask_rustc(question: &str) -> String {
    let output = Output::of(Command::new("rustc").args(["--print", question]));
    output.stdout.trim().to_owned()
}

#[test]
fn an_answer_is_graded_by_a_compiler_that_never_links() {
    let (sysroot, libraries) = (ask_rustc("sysroot"), ask_rustc("target-libdir"));
    if !Path::new(&libraries).join("../bin/rust-lld").exists() {
        return skip("rust-lld");
    }
    let folder = Folder::new();
    let script = NEVER_LINKS.replace("SYSROOT", &sysroot);
    folder.write("rustc", script.replace("LIBRARIES", &libraries));
    fs::set_permissions(folder.path("rustc"), Permissions::from_mode(0o755)).unwrap();
    let grade = |kata, answer: String| {
        folder.write("answer.rs", answer);
        let mut command = folder.check_command(kata);
        command.env("RUSTC", folder.path("rustc"));
        command.env("KATA_CACHE_DIR", folder.path("cache"));
        Output::of(command.env("PATH", "/usr/bin:/bin"))
    };

    assert_eq!(grade("peek", right()).report().verdict, Verdict::Pass);
    let posted = specimen("leetcode/trailing_comment.rs");
    let report = grade("leetcode-232", posted).report();
    assert_eq!(report.verdict, Verdict::Pass);
    assert_eq!(grade("peek", right() + ASKS_FOR_A_LIBRARY).code, 2);
}

#[rstest]
#[case::right("empty-handling", right())]
#[case::slow("empty-handling", specimen("core/pour_back.rs"))]
#[case::posted("leetcode-232", specimen("leetcode/trailing_comment.rs"))]
fn the_report_is_the_same_whoever_links(#[case] kata: &str, #[case] answer: String) {
    let linked_by_rustc = check(kata, answer.clone() + ASKS_FOR_A_LIBRARY);
    assert_eq!(check(kata, answer), linked_by_rustc);
}
