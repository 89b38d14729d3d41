//! An interrupt leaves no copy of an answer, and no process. A pause changes no verdict.

use std::fmt::Display;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use kata_grading::limits;
use rstest::rstest;

use crate::support::{ASSIGNMENT, Folder, cache, in_dequeue, right};

const CHECK: &[&str] = &[
    "check",
    "empty-handling",
    "--file",
    "in/a/empty_handling.rs",
];
const GRADE: &[&str] = &["grade", "in", "--assignment", "a.toml", "--out", "out"];

const SLEEP: &str = "std::thread::sleep(std::time::Duration::MAX);";
const ENDLESS_COMPILE: &str = "const _: () = loop {};";

/// The names of the processes that work somewhere in `folder`.
fn processes_in(folder: &Path) -> Vec<String> {
    let processes = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    let is_inside = |process: &PathBuf| {
        fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(folder))
    };
    let name = |process: PathBuf| fs::read_to_string(process.join("comm")).ok();
    processes.filter(is_inside).filter_map(name).collect()
}

/// Starts `kata` through `env`, whose `option` says which signals it ignores, and waits until
/// `program` is at work on a student's `code`.
fn start(folder: &Folder, option: &str, arguments: &[&str], code: &str, program: &str) -> Child {
    folder.write("a.toml", ASSIGNMENT);
    folder.write("in/a/empty_handling.rs", in_dequeue(&right(), code));
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut kata = Command::new("env")
        .args([option, env!("CARGO_BIN_EXE_kata")])
        .args(arguments)
        .current_dir(folder.path(""))
        .envs([("KATA_CACHE_DIR", cache()), ("TMPDIR", folder.path("tmp"))])
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while !processes_in(&folder.path("tmp"))
        .iter()
        .any(|name| name.trim() == program)
    {
        assert_eq!(kata.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    kata
}

fn send(signal: impl Display, kata: &Child) {
    let script = format!("kill -{signal} {}", kata.id());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

#[rstest]
#[case::ctrl_c_while_it_runs(2, SLEEP, "answer")]
#[case::ctrl_c_while_it_compiles(2, ENDLESS_COMPILE, "rustc")]
#[case::terminate(15, SLEEP, "answer")]
#[case::hang_up(1, ENDLESS_COMPILE, "rustc")]
fn nothing_is_left_behind(
    #[values(CHECK, GRADE)] arguments: &[&str],
    #[case] signal: i32,
    #[case] code: &str,
    #[case] program: &str,
) {
    let folder = Folder::new();
    let mut kata = start(&folder, "--default-signal", arguments, code, program);
    send(signal, &kata);
    assert_eq!(kata.wait().unwrap().signal(), Some(signal));

    assert_eq!(processes_in(&folder.path("tmp")), [""; 0]);
    let left = fs::read_dir(folder.path("tmp")).unwrap();
    let left: Vec<_> = left.map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, [""; 0]);
    assert!(!folder.path("out/results.json").exists());
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let folder = Folder::new();
    let mut kata = start(&folder, "--ignore-signal=HUP", CHECK, SLEEP, "answer");
    send(1, &kata);
    assert_eq!(kata.wait().unwrap().code(), Some(1));
}

#[test]
fn a_pause_is_not_the_answers_time() {
    let folder = Folder::new();
    let waits = format!(
        "static WAITED: std::sync::Once = std::sync::Once::new(); \
         WAITED.call_once(|| while !std::path::Path::new({:?}).exists() {{ std::thread::yield_now() }});",
        folder.path("go")
    );
    let mut kata = start(&folder, "--default-signal", CHECK, &waits, "answer");
    send("STOP", &kata);
    folder.write("go", "");
    thread::sleep(limits::RUN_TIME + Duration::from_secs(1));
    send("CONT", &kata);
    assert_eq!(kata.wait().unwrap().code(), Some(0));
}
