//! What an answer does to the linker or to its own process is its verdict. What the machine does is not.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use kata_grading::Verdict;
use rstest::rstest;

use crate::support::{
    ASSIGNMENT, Folder, Output, assert_has, check, edit, in_dequeue, right, specimen,
};

const LOADER: &str = "answer: error while loading shared libraries: libstd.so";

fn exec(program: &str, arguments: &[&str]) -> String {
    format!(
        "let _ = std::os::unix::process::CommandExt::exec(\
         std::process::Command::new({program:?}).args::<&[&str], _>(&{arguments:?}));"
    )
}

/// The verdict from `kata grade`, which confines the answer.
fn confined_verdict(kata: &str, answer: &str) -> String {
    let folder = Folder::new();
    folder.write("a.toml", edit(ASSIGNMENT, "empty-handling", kata));
    folder.write(&format!("in/a/{}.rs", kata.replace('-', "_")), answer);
    let output = folder.grade("in");
    assert_eq!(output.code, 0, "{}", output.stdout);
    let verdict = &folder.json("out/results.json")["students"][0]["katas"][0]["verdict"];
    verdict.as_str().unwrap().to_owned()
}

#[rstest]
#[case::no_library(r#"#[link(name = "nothing")] extern "C" {}"#, "")]
#[case::no_symbol(
    r#"extern "C" { fn nothing(); }"#,
    "std::hint::black_box(nothing as usize);"
)]
fn a_link_failure_from_the_text_is_a_compile_error(#[case] item: &str, #[case] code: &str) {
    let answer = edit(
        &specimen("leetcode/trailing_comment.rs"),
        "self.a.push(x);",
        &format!("{code} self.a.push(x);"),
    );
    let answer = format!("{item}\n{answer}");
    let report = check("leetcode-232", &answer);
    assert_eq!(report.verdict, Verdict::CompileError);
    assert_has(&report.lesson, "cannot be linked");
    assert_has(&report.errors[0], "nothing");
    assert_eq!(confined_verdict("leetcode-232", &answer), "compile-error");
}

#[rstest]
#[case::always("exit 1", 2)]
#[case::full_disk(
    "[ -e kata-control.rs ] || { echo No space left on device; exit 1; }",
    2
)]
#[case::once("[ -e tried ] || { touch tried; exit 1; }", 0)]
fn a_failing_linker_is_never_the_answers_fault(#[case] script: &str, #[case] code: i32) {
    let folder = Folder::with_answer(right());
    let path = std::env::var("PATH").unwrap();
    folder.write(
        "bin/cc",
        format!("#!/bin/sh\n{script}\nPATH='{path}' exec cc \"$@\"\n"),
    );
    fs::set_permissions(folder.path("bin/cc"), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{path}", folder.path("bin").display());
    let output = Output::of(folder.check_command("peek").env("PATH", path));
    assert_eq!(output.code, code, "{}", output.stderr);
}

#[rstest]
#[case::succeeds(exec("/bin/true", &[]))]
#[case::reads(exec("/bin/cat", &[]))]
#[case::lives_on(exec("/bin/sleep", &["30"]))]
#[case::kills_itself(exec("/bin/sh", &["-c", "kill -9 $$"]))]
#[case::as_the_loader(exec("/bin/sh", &["-c", &format!("echo {LOADER} >&2; exit 127")]))]
#[case::itself(exec("./answer", &[]))]
#[case::loaders_words(format!("std::eprintln!({LOADER:?}); std::process::exit(127);"))]
fn ending_its_own_process_is_a_crash(#[case] code: String) {
    let answer = in_dequeue(&right(), &code);
    let report = check("empty-handling", &answer);
    assert_eq!(report.verdict, Verdict::Crash, "{report:#?}");
    assert_has(&report.lesson, "`dequeue` ended the program");
    assert_eq!(confined_verdict("empty-handling", &answer), "crash");
}

#[test]
fn a_kill_from_another_process_is_no_verdict() {
    let code =
        r#"let _ = std::process::Command::new("/bin/sh").args(["-c", "kill -9 $PPID"]).status();"#;
    let folder = Folder::with_answer(in_dequeue(&right(), code));
    let output = Output::of(&mut folder.check_command("peek"));
    assert_eq!(output.code, 2, "{}", output.stdout);
    assert_has(&output.stderr, "killed from outside");
}

#[rstest]
#[case::glibc(&format!("echo {LOADER} >&2; exit 127"))]
#[case::musl("echo Error loading shared library libstd.so >&2; exit 127")]
#[case::macos("echo dyld: Library not loaded >&2; kill -ABRT $$")]
#[case::silent("exit 53")]
fn a_machine_that_starts_no_program_is_never_the_answers_fault(#[case] failure: &str) {
    let folder = Folder::with_answer(right());
    folder.write("broken", format!("#!/bin/sh\n{failure}\n"));
    let broken = folder.path("broken");
    folder.write(
        "bin/cc",
        format!("#!/bin/sh\nwhile [ \"$1\" != -o ]; do shift; done\ncp {broken:?} \"$2\"\n"),
    );
    for script in ["broken", "bin/cc"] {
        fs::set_permissions(folder.path(script), Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!(
        "{}:{}",
        folder.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let output = Output::of(folder.check_command("peek").env("PATH", path));
    assert_eq!(output.code, 2, "{}", output.stdout);
    assert_has(&output.stderr, "does not start");
}

#[test]
fn an_answer_that_is_too_large_to_load_is_a_crash() {
    let code = "use std::mem::MaybeUninit; \
                static mut HUGE: MaybeUninit<[u8; 640 << 20]> = MaybeUninit::uninit(); \
                std::hint::black_box(&raw const HUGE);";
    assert_eq!(
        confined_verdict("empty-handling", &in_dequeue(&right(), code)),
        "crash"
    );
}
