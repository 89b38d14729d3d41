//! The watch screen, in a real terminal.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::pty::Pty;
use crate::support::{FIRST, Folder, PEEK, assert_has, in_dequeue, right, solution, specimen};

#[test]
fn a_learner_gets_from_the_skeleton_to_the_next_kata() {
    let folder = Folder::workspace();
    let mut pty = Pty::start(&folder, &[]);
    pty.expect(&[
        "Write new, enqueue and dequeue",
        "two-stack-queue: todo",
        "0 of 5 passed",
    ]);

    folder.write(FIRST, specimen("core/unguarded.rs"));
    pty.expect(&[
        "fail (eager-transfer)",
        "poured on top of it",
        "Next: press",
    ]);
    pty.press("e");
    pty.expect(&["Broken: 1 of 3 rules", "- expected, + yours"]);
    pty.press("h");
    pty.expect(&["Hint 1 of 3", "already in the outbox"]);
    pty.press("t");
    pty.expect(&["3 into outbox", "expected 2"]);
    pty.press("n");
    pty.expect(&["Pass this kata to move on"]);

    folder.write(FIRST, specimen("core/pour_back.rs"));
    pty.expect(&["fail (pour-back)", "moves per operation"]);
    pty.press("c");
    pty.expect(&["Moves made by each operation", "the solution's"]);

    folder.write(FIRST, solution("two-stack-queue"));
    pty.expect(&["two-stack-queue: pass", "1 of 5 passed"]);
    pty.press("n");
    pty.expect(&["peek: todo", "code is there"]);
    assert_has(&folder.read(PEEK), "fn refill");
    pty.press("lj\r");
    pty.expect(&["size: todo"]);
    pty.press("q");
    pty.expect_clean_exit();
}

#[test]
fn a_long_error_can_be_read_to_its_end() {
    let folder = Folder::workspace();
    let code = format!("let _: u8 = {:?};", "long ".repeat(18));
    folder.write(FIRST, in_dequeue(&right(), &format!("\n{code}\n")));
    let mut pty = Pty::start(&folder, &[]);
    pty.expect(&["compile-error", "found `&str`"]);
}

#[test]
fn after_a_pass_the_answer_is_shown_beside_the_solution() {
    let folder = Folder::workspace();
    let mut pty = Pty::start(&folder, &[]);
    pty.expect(&[": todo"]);
    pty.press("b");
    pty.expect(&["The solution opens after a pass"]);
    folder.write(FIRST, in_dequeue(&right(), r#"println!("here");"#));
    pty.expect(&[": pass"]);
    pty.press("b");
    pty.expect(&[
        "Clippy",
        "left behind:\n  line 22:",
        "Yours",
        "| The solution",
    ]);
}

#[test]
fn no_save_is_missed() {
    let folder = Folder::workspace();
    let mut pty = Pty::start(&folder, &["watch"]);
    pty.expect(&[": todo"]);

    folder.write("saved.tmp", specimen("core/moves_one.rs"));
    fs::rename(folder.path("saved.tmp"), folder.path(FIRST)).unwrap();
    pty.expect(&["partial-transfer"]);

    (0..50).for_each(|edit| folder.write(FIRST, format!("burst {edit}")));
    folder.write(FIRST, specimen("core/swaps_stacks.rs"));
    pty.expect(&["no-reversal"]);

    // The new folder is not the one being watched, so no event comes from it.
    fs::rename(folder.path("exercises"), folder.path("moved")).unwrap();
    pty.expect(&["is missing"]);
    folder.write(FIRST, right());
    pty.expect(&[": pass"]);
    pty.press("\x03");
    pty.expect_clean_exit();
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_cancels_a_check_that_hangs() {
    let folder = Folder::workspace();
    let hang = format!(
        r#"let log = std::fs::File::options().append(true).create(true).open({:?});
        std::io::Write::write_all(&mut log.unwrap(), b"started").unwrap();
        std::thread::park();"#,
        folder.path("log")
    );
    folder.write(FIRST, in_dequeue(&right(), &hang));
    let mut pty = Pty::start(&folder, &[]);
    while !folder.path("log").exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    folder.write(FIRST, right());
    pty.expect(&[": pass"]);
    // A check has two processes. If it ran on, each would try the stalled operation a second time.
    assert!(folder.read("log").matches("started").count() <= 2);
}

#[test]
fn the_screen_survives_a_resize_and_a_signal() {
    let folder = Folder::workspace();
    let mut pty = Pty::start(&folder, &[]);
    pty.expect(&[": todo"]);
    pty.resize(2, 5);
    pty.resize(10, 100);
    pty.expect(&["two_stack_queue.rs", "space more"]);
    pty.press("   ");
    pty.expect(&[": todo"]);
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill {}", pty.process_id())]);
    assert!(kill.status().unwrap().success());
    pty.expect_clean_exit();
}

#[test]
fn without_a_terminal_there_are_plain_lines() {
    let folder = Folder::workspace();
    let once = folder.run(&[]);
    assert_eq!(once.code, 0);
    assert_has(&once.stdout, "two-stack-queue: todo");

    let mut command = folder.command(&["watch"]);
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut reaches = |wanted| lines.any(|line| line.unwrap() == wanted);
    assert!(reaches("two-stack-queue: todo"));
    folder.write(FIRST, right());
    assert!(reaches("two-stack-queue: pass"));
    child.kill().unwrap();
    child.wait().unwrap();
}

/// To redraw it: `KATA_REDRAW=1 cargo test picture`
#[test]
fn the_readmes_picture_is_the_real_screen() {
    let folder = Folder::workspace();
    folder.write(FIRST, specimen("core/unguarded.rs"));
    let mut pty = Pty::start(&folder, &[]);
    pty.expect(&["eager-transfer", "e evidence  q quit"]);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/watch.svg");
    if env::var_os("KATA_REDRAW").is_some() {
        fs::write(&path, pty.picture()).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == pty.picture(),
        "docs/watch.svg is out of date"
    );
}
