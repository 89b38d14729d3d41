//! Supervising small shell scripts.

#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::{Duration, Instant};

use kata_sandbox::{Cancel, Child};

const AMPLE: Duration = Duration::from_secs(20);

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

#[test]
fn a_helper_that_lives_on_is_not_waited_for() {
    let child = Child::spawn(shell("sleep 600 & echo done >&2; exit 3"), None, 100).unwrap();
    let (status, output) = child
        .finish(Instant::now() + AMPLE, &Cancel::default())
        .unwrap();
    assert_eq!(status.unwrap().code(), Some(3));
    assert_eq!(output.text(), "done\n");
}

#[test]
fn closing_standard_error_is_no_way_past_the_deadline() {
    let child = Child::spawn(shell("exec sleep 600 2>&-"), None, 100).unwrap();
    let deadline = Instant::now() + Duration::from_millis(200);
    assert_eq!(child.finish(deadline, &Cancel::default()).unwrap().0, None);
}
