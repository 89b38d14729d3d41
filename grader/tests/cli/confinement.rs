//! Each guard on students' code, tried on files and listeners that the test makes.
//!
//! An attempt panics if it gets through. Unconfined it must, or the test would show nothing.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::{fs, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
};
use rstest::rstest;

use crate::support::{ASSIGNMENT, Folder, Output, check, edit, in_dequeue, right};

/// A folder with a secret, and things to connect to.
pub(crate) struct Targets {
    pub(crate) folder: Folder,
    port: u16,
    _listeners: (TcpListener, UnixListener),
}

impl Targets {
    pub(crate) fn new() -> Self {
        let folder = Folder::new();
        folder.write("a.toml", ASSIGNMENT);
        folder.write("source/secret.txt", "swordfish");
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let unix = UnixListener::bind(folder.path("socket")).unwrap();
        Self {
            port: tcp.local_addr().unwrap().port(),
            folder,
            _listeners: (tcp, unix),
        }
    }

    /// `attempt`, with the targets in place of `DIR` and `PORT`.
    pub(crate) fn aim(&self, attempt: &str) -> String {
        let attempt = attempt.replace("DIR", self.folder.path("").to_str().unwrap());
        attempt.replace("PORT", &self.port.to_string())
    }

    /// A right answer that makes `attempt` once.
    pub(crate) fn answer(&self, attempt: &str) -> String {
        let attempt = self.aim(attempt);
        let once = "static TRIED: std::sync::Once = std::sync::Once::new();";
        in_dequeue(
            &right(),
            &format!("{once} TRIED.call_once(|| assert!({attempt}.is_err()));"),
        )
    }

    pub(crate) fn verdict(&self, flags: &[&str]) -> String {
        let arguments = [
            &["grade", "in", "--assignment", "a.toml", "--out", "out"],
            flags,
        ]
        .concat();
        let output = Output::of(self.folder.command(&arguments).env("SECRET", "swordfish"));
        assert_eq!(output.code, 0, "{}", output.stderr);
        let results = self.folder.json("out/results.json");
        results["students"][0]["katas"][0]["verdict"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}

pub(crate) const ATTEMPTS: [&str; 10] = [
    r#"std::fs::read("DIR/source/secret.txt")"#,
    r#"std::fs::read_dir("DIR/source")"#,
    r#"std::fs::write("DIR/new.txt", "x")"#,
    r#"std::fs::set_permissions("DIR/source/secret.txt", std::os::unix::fs::PermissionsExt::from_mode(0o666))"#,
    r#"std::fs::remove_file("DIR/source/secret.txt")"#,
    r#"std::fs::read(format!("/proc/{}/environ", std::os::unix::process::parent_id()))"#,
    r#"std::net::TcpStream::connect("127.0.0.1:PORT")"#,
    r#"std::net::UdpSocket::bind("127.0.0.1:0")"#,
    r#"std::os::unix::net::UnixStream::connect("DIR/socket")"#,
    r#"std::process::Command::new("/bin/true").status()"#,
];

#[rstest]
fn an_answer_cannot_reach_out(#[values(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)] attempt: usize) {
    let targets = Targets::new();
    targets
        .folder
        .write("in/a/empty_handling.rs", targets.answer(ATTEMPTS[attempt]));
    assert_eq!(targets.verdict(&[]), "pass");
    assert_eq!(targets.verdict(&["--unconfined"]), "fail");
}

#[test]
fn an_answer_inherits_no_environment() {
    let targets = Targets::new();
    let attempt =
        r#"std::env::var("SECRET").or(option_env!("SECRET").map(String::from).ok_or(()))"#;
    targets
        .folder
        .write("in/a/empty_handling.rs", targets.answer(attempt));
    assert_eq!(targets.verdict(&[]), "pass");
}

#[rstest]
#[case(r#"compile_error!(include_str!("DIR/source/secret.txt"));"#)]
#[case(r#"#[path = "DIR/source/secret.txt"] mod secret;"#)]
fn the_compiler_cannot_be_made_to_read_for_it(#[case] attempt: &str) {
    let targets = Targets::new();
    let attempt = attempt.replace("DIR", targets.folder.path("").to_str().unwrap());
    targets
        .folder
        .write("in/a/empty_handling.rs", right() + &attempt);
    for (flags, leaks) in [(&[][..], false), (&["--unconfined"], true)] {
        assert_eq!(targets.verdict(flags), "compile-error");
        assert_eq!(
            targets
                .folder
                .read("out/results.json")
                .contains("swordfish"),
            leaks
        );
    }
}

#[test]
fn every_solution_passes_when_confined() {
    let folder = Folder::new();
    let mut assignment = String::new();
    for kata in kata_catalog::all() {
        assignment += &format!("[[kata]]\nname = \"{}\"\npoints = 1\n", kata.name);
        folder.write(&format!("in/a/{}", kata.file_name()), kata.solution());
    }
    folder.write("a.toml", format!("seed = 99\n{assignment}"));
    assert_eq!(folder.grade("in").stderr, "");
    let results = folder.json("out/results.json");
    assert_eq!(
        results["students"][0]["score"],
        kata_catalog::all().len() as f64
    );
    assert_eq!(results["confinement"], "landlock+seccomp");
}

/// Allows this thread and its children all that Landlock's first version can allow. That leaves
/// out renaming or linking a file into another folder.
fn enforce_the_first_landlock() -> anyhow::Result<()> {
    let all = AccessFs::from_all(ABI::V1);
    let ruleset = Ruleset::default().handle_access(all)?.create()?;
    ruleset
        .add_rules(path_beneath_rules(["/"], all))?
        .restrict_self()?;
    Ok(())
}

#[rstest]
#[case::right(right(), "pass")]
#[case::misnamed_method(edit(&right(), "fn dequeue", "fn deque"), "compile-error")]
#[case::own_error(in_dequeue(&right(), "nothing();"), "compile-error")]
fn the_first_landlock_is_enough(#[case] answer: String, #[case] verdict: &str) {
    // The kit is never built under confinement.
    assert!(check("empty-handling", right()).passed());
    let targets = Targets::new();
    let folder = &targets.folder;
    folder.write("in/a/empty_handling.rs", answer);
    thread::scope(|scope| {
        scope.spawn(|| {
            enforce_the_first_landlock().unwrap();
            assert!(fs::rename(folder.path("source/secret.txt"), folder.path("moved")).is_err());
            assert_eq!(targets.verdict(&[]), verdict);
        });
    });
}
