//! Times Kata against the [floor]. The contenders take turns, so they share any noise, and only the
//! ratios mean much.
//!
//! `cargo bench --bench speed` runs every part. Name some after `--` to run only those: `checks`,
//! `katas`, `python`, `java`, `classes` and `cold`. Rustlings takes part if it is on `PATH`, where
//! `python` needs pytest.

mod classes;
mod floor;
mod race;
mod rivals;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use kata_catalog::Language;

use self::race::{Race, peak_megabytes, time};

const KATA: &str = env!("CARGO_BIN_EXE_kata");

/// The commit whose cold build this one's is compared with.
const FIRST_RELEASE: &str = "d612aa1";

fn main() {
    let named: Vec<_> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let parts = [
        ("checks", checks as fn(&Path)),
        ("katas", |folder| katas(folder, Language::Rust)),
        ("python", |folder| katas(folder, Language::Python)),
        ("java", |folder| katas(folder, Language::Java)),
        ("classes", classes::run),
        ("cold", cold),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            part(tempfile::tempdir().unwrap().path());
        }
    }
}

/// From an edit to the verdict, beside the other ways to get one.
fn checks(folder: &Path) {
    let right = specimen("core/lazy.rs");
    let answers = [
        ("right", right.clone()),
        ("wrong", specimen("core/unguarded.rs")),
        ("slow", specimen("core/pour_back.rs")),
        ("not compiling", right.replace("push(item)", "push(1)")),
    ];
    let mut race = Race::new(folder, Language::Rust);
    let rivals = rivals::prepare(folder);
    for (kind, text) in &answers {
        race.add_check(&format!("`kata check`, {kind}"), "empty-handling", text);
        for (name, file, command) in &rivals {
            race.add(&format!("{name}, {kind}"), file, text, command.clone());
        }
    }
    for (label, kata, path) in [
        ("stack, right", "one-queue-stack", "core/rotate_on_push.rs"),
        ("stack, wrong", "one-queue-stack", "core/rotates_too_far.rs"),
        (
            "stack, slow",
            "one-queue-stack",
            "core/rotates_in_circles.rs",
        ),
        (
            "LeetCode 232, right",
            "leetcode-232",
            "leetcode/bulk_transfer.rs",
        ),
        (
            "LeetCode 232, wrong",
            "leetcode-232",
            "leetcode/stale_front.rs",
        ),
        (
            "LeetCode 232, slow",
            "leetcode-232",
            "leetcode/pours_on_switch.rs",
        ),
    ] {
        race.add_check(&format!("`kata check`, {label}"), kata, &specimen(path));
    }
    time(
        Command::new(KATA)
            .args(["interview", "start", ".", "--plan", "senior"])
            .current_dir(subfolder(folder, "mock")),
    );
    race.add(
        "`kata interview check`, right",
        &folder.join("mock/answer.rs"),
        &right,
        vec![KATA, "interview", "check", "."],
    );
    race.run(21);

    fs::write(folder.join("answer.rs"), right).unwrap();
    let (_, memory) = peak_megabytes(check("empty-handling").current_dir(folder));
    println!("\nThe grader's own peak memory in a check: {memory}.");
}

/// Every solution in `language`.
fn katas(folder: &Path, language: Language) {
    let mut race = Race::new(folder, language);
    let all = kata_catalog::all().iter();
    for kata in all.filter_map(|kata| kata.in_language(language).ok()) {
        race.add_check(&format!("`{}`", kata.name), kata.name, kata.solution());
    }
    race.run(if language == Language::Java { 5 } else { 11 });
}

/// What happens only once.
fn cold(folder: &Path) {
    let floor = floor::median(folder);
    let report = |what, seconds: f64| {
        println!(
            "{what}: {seconds:.1} s, or {:.0} times the floor.",
            seconds / floor
        );
    };
    fs::write(folder.join("answer.rs"), specimen("core/lazy.rs")).unwrap();
    let mut first = check("empty-handling");
    report(
        "First check, on a cold cache",
        time(
            first
                .current_dir(folder)
                .env("KATA_CACHE_DIR", folder.join("cache")),
        ),
    );

    let (archive, first_release) = (folder.join("first.tar"), subfolder(folder, "first"));
    let mut git = Command::new("git");
    git.args(["archive", FIRST_RELEASE, "--output"]);
    time(git.arg(&archive).current_dir(checkout()));
    let mut tar = Command::new("tar");
    time(tar.arg("-xf").arg(archive).current_dir(&first_release));

    let [now, then] = [checkout(), &first_release].map(build_from_nothing);
    report("Cold release build", now);
    println!(
        "That of {FIRST_RELEASE}: {then:.1} s. This one takes {:.2} times as long.",
        now / then
    );
}

/// The seconds that a release build of `source` takes, without its downloads.
fn build_from_nothing(source: &Path) -> f64 {
    let cargo = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments).current_dir(source);
        command
    };
    time(&mut cargo(&["fetch"]));
    let target = tempfile::tempdir().unwrap();
    let mut build = cargo(&["build", "--release", "--package", "kata-grader"]);
    time(build.arg("--target-dir").arg(target.path()))
}

fn check(kata: &str) -> Command {
    let mut command = Command::new(KATA);
    command.args(["check", kata, "--file", "answer.rs"]);
    command
}

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn specimen(path: &str) -> String {
    fs::read_to_string(checkout().join("grader/tests/specimens").join(path)).unwrap()
}

fn subfolder(folder: &Path, name: &str) -> PathBuf {
    fs::create_dir_all(folder.join(name)).unwrap();
    folder.join(name)
}
