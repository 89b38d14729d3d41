//! The same exercise under `cargo test` and under Rustlings, with the same cases and snapshots.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kata_judge::{Call, Model, Reply, Rules};

use crate::race::time;
use crate::{checkout, specimen, subfolder};

/// Gives the text that the suite's snapshots hold.
const PERFORM: &str = r#"
fn perform(trace: &str) -> String {
    let mut queue = crate::answer::TwoStackQueue::<&str>::new();
    let mut transcript = String::new();
    for call in trace.lines().filter_map(|line| line.split(" -> ").next()) {
        let reply = match call {
            "dequeue" => queue.dequeue().unwrap_or("None").to_owned(),
            "peek" => queue.peek().copied().unwrap_or("None").to_owned(),
            "len" => queue.len().to_string(),
            "is_empty" => queue.is_empty().to_string(),
            _ => { queue.enqueue(&call[8..]); transcript += &format!("{call}\n"); continue }
        };
        transcript += &format!("{call} -> {reply}\n");
    }
    transcript
}
"#;

const RUSTLINGS: &str = r#"format_version = 1
[[exercises]]
name = "queue"
hint = ""
"#;

/// For each rival: its name, the file to edit, and its command.
pub(crate) fn prepare(folder: &Path) -> Vec<(&'static str, PathBuf, Vec<&'static str>)> {
    let cargo = project(folder, "cargo");
    let mut rivals = vec![(
        "`cargo test`",
        cargo.join("answer.rs"),
        vec!["cargo", "test", "--offline"],
    )];
    if Command::new("rustlings").arg("--version").output().is_ok() {
        let rustlings = project(folder, "rustlings");
        fs::write(rustlings.join("info.toml"), RUSTLINGS).unwrap();
        rivals.push((
            "Rustlings",
            rustlings.join("answer.rs"),
            vec!["rustlings", "run", "queue"],
        ));
    }
    for (_, file, command) in &rivals {
        fs::write(file, specimen("core/lazy.rs")).unwrap();
        time(
            Command::new(command[0])
                .args(&command[1..])
                .current_dir(file.parent().unwrap()),
        );
    }
    rivals
}

fn project(folder: &Path, name: &str) -> PathBuf {
    let project = subfolder(folder, name);
    let manifest = format!(
        "bin = [{{ name = \"queue\", path = \"exercises/queue.rs\" }}]\n\
         [package]\nname = \"exercises\"\nedition = \"2024\"\n[workspace]\n\
         [dependencies]\nkata-kit = {{ path = {:?} }}\n\
         [dev-dependencies]\ninsta = \"1\"\nrstest = {{ version = \"0.29\", default-features = false }}\n",
        checkout().join("crates/kit")
    );
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    // The lock file makes it use the versions that are on this machine already.
    fs::copy(checkout().join("Cargo.lock"), project.join("Cargo.lock")).unwrap();
    let main = format!(
        "#![allow(dead_code)]\n#[path = \"../answer.rs\"] mod answer;\nfn main() {{}}\n#[cfg(test)] mod tests {{{}}}",
        suite()
    );
    fs::write(subfolder(&project, "exercises").join("queue.rs"), main).unwrap();
    project
}

fn suite() -> String {
    let kata = kata_catalog::find("empty-handling").unwrap();
    let mut code = format!("{PERFORM}#[rstest::rstest]\n");
    for case in kata_suites::cases(kata) {
        code += &format!(
            "#[case({:?})]\n",
            transcript(&kata.rules, &case.script.trace)
        );
    }
    code += "fn case(#[case] trace: &str) { assert_eq!(perform(trace), trace); }\n";
    for (snapshot, number) in kata_suites::snapshots(kata).iter().zip(1..) {
        let text = transcript(&kata.rules, &snapshot.trace);
        code += &format!(
            "#[test] fn snapshot_{number}() {{ insta::assert_snapshot!(perform({text:?}), @\"\n{text}\"); }}\n"
        );
    }
    code
}

fn transcript(rules: &Rules, trace: &[Call]) -> String {
    let line = |(call, reply)| match reply {
        Reply::Nothing => format!("{}\n", rules.describe(call)),
        reply => format!("{} -> {reply}\n", rules.describe(call)),
    };
    let replies = Model::script(rules, trace.to_vec()).replies;
    trace.iter().zip(replies).map(line).collect()
}
