//! Supervising small shell scripts.

#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;
use std::{env, io};

use kata_sandbox::{Cancel, Child, Confinement, Cutoff, Deadline, Rights, Role, Scratch, Session};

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
        .finish(&Deadline::after(AMPLE), &Cancel::default())
        .unwrap();
    assert_eq!(status.unwrap().code(), Some(3));
    assert_eq!(output.text(), "done\n");
}

#[test]
fn closing_standard_error_is_no_way_past_the_deadline() {
    let child = Child::spawn(shell("exec sleep 600 2>&-"), None, 100).unwrap();
    let deadline = Deadline::after(Duration::from_millis(200));
    assert_eq!(child.finish(&deadline, &Cancel::default()).unwrap().0, None);
}

/// Only root can run code as another user, so for anyone else this has nothing to try.
#[test]
fn under_an_account_each_scratch_folder_is_closed_to_the_others() {
    if Confinement::Account.ensure_available().is_err() {
        return;
    }
    let (solution, answer) = (Scratch::new().unwrap(), Scratch::new().unwrap());
    solution.write("secret", "swordfish").unwrap();
    let is_read_from = |scratch: &Scratch| {
        let rights = Rights {
            confinement: Confinement::Account,
            role: Role::Compiler,
            scratch: scratch.path().to_owned(),
            readable: Vec::new(),
        };
        let mut cat = Command::new("/bin/cat");
        cat.arg(solution.path().join("secret"));
        let child = Child::spawn(cat, Some(rights), 100).unwrap();
        let finished = child.finish(&Deadline::after(AMPLE), &Cancel::default());
        finished.unwrap().0.unwrap().success()
    };
    assert!(is_read_from(&solution));
    assert!(!is_read_from(&answer));
    assert!(is_read_from(&solution));
}

fn session(script: &str, time: Duration) -> Session {
    let rights = Rights {
        confinement: Confinement::None,
        role: Role::Answer,
        scratch: env::temp_dir(),
        readable: Vec::new(),
    };
    Session::start(
        shell(script),
        rights,
        Deadline::after(time),
        Cancel::default(),
    )
    .unwrap()
}

fn cutoff(script: &str, time: Duration) -> Option<Cutoff> {
    let mut session = session(script, time);
    loop {
        if let Err(error) = session.receive() {
            return Cutoff::of(&error);
        }
    }
}

#[test]
fn a_session_passes_bytes_until_the_process_hangs_up() {
    let mut session = session("head -c 1", AMPLE);
    session.send(b"a".to_vec());
    assert_eq!(session.receive().unwrap(), b"a");
    assert_eq!(
        session.receive().unwrap_err().kind(),
        io::ErrorKind::UnexpectedEof
    );
}

#[test]
fn sleeping_or_spinning_is_a_stall() {
    assert_eq!(cutoff("sleep 600", AMPLE), Some(Cutoff::Stalled));
    assert_eq!(cutoff("while :; do :; done", AMPLE), Some(Cutoff::Stalled));
}

#[test]
fn a_process_that_keeps_talking_runs_out_of_time() {
    let time = Duration::from_millis(300);
    assert_eq!(cutoff("yes", time), Some(Cutoff::OutOfTime));
    assert_eq!(
        cutoff("while echo; do sleep 0.01; done", time),
        Some(Cutoff::OutOfTime)
    );
}

#[test]
fn time_spent_stopped_is_free() {
    let script = "(sleep 2; kill -CONT $$) & kill -STOP $$; printf a";
    assert_eq!(
        session(script, Duration::from_secs(1)).receive().unwrap(),
        b"a"
    );
}

#[test]
fn a_program_is_not_waited_for_after_its_last_words() {
    let finish = |script| {
        let child = Child::spawn_until(shell(script), None, 100, Some("linked\n")).unwrap();
        let (status, output) = child
            .finish(&Deadline::after(AMPLE), &Cancel::default())
            .unwrap();
        (status.unwrap().code(), output.text())
    };
    assert_eq!(
        finish("echo linked >&2; sleep 600"),
        (Some(0), "linked\n".into())
    );
    assert_eq!(
        finish("echo failed >&2; exit 3"),
        (Some(3), "failed\n".into())
    );
}
