//! How a file was saved, and where it is graded, change nothing.

use std::process::Stdio;
use std::{fs, thread};

use rstest::rstest;

use crate::support::{Folder, Output, check, right, specimen};

fn utf16(text: &str) -> Vec<u8> {
    let units = ['\u{feff}' as u16].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[rstest]
#[case::bom(|text: &str| format!("\u{feff}{text}").into())]
#[case::crlf(|text: &str| text.replace('\n', "\r\n").into())]
#[case::cr(|text: &str| text.replace('\n', "\r").into())]
#[case::utf16(utf16)]
#[case::latin1(|text: &str| [text.as_bytes(), b"// caf\xe9"].concat())]
#[case::scripts(|text: &str| format!("{text}// 队列 طابور \u{202e} 🥞").into())]
#[case::inner_attributes(|text: &str| format!("#![no_std] #![deny(warnings)] {text}").into())]
#[case::private(|text: &str| text.replace("pub ", "").into())]
#[case::own_main(|text: &str| format!("{text}fn main() {{ crate::main() }}").into())]
#[case::own_tests(|text: &str| format!("{text}#[test] fn t() {{ panic!() }}").into())]
fn the_way_a_file_is_saved_changes_nothing(#[case] save: fn(&str) -> Vec<u8>) {
    let wrong = specimen("core/unwraps.rs");
    assert!(check("empty-handling", save(&right())).passed());
    assert_eq!(
        check("empty-handling", save(&wrong)),
        check("empty-handling", &wrong)
    );
}

#[test]
fn an_odd_path_is_shown_as_it_is() {
    let (folder, path) = (Folder::new(), "a b/=é#{}/1st try.v2.txt");
    folder.write(path, specimen("core/unwraps.rs"));
    let output = folder.run(&["check", "empty-handling", "--file", path]);
    assert!(
        output.stdout.contains(&format!("{path}:24")),
        "{}",
        output.stdout
    );
}

#[test]
fn the_environment_changes_nothing() {
    let folder = Folder::with_answer(specimen("core/unguarded.rs"));
    let plain = Output::of(&mut folder.check_command("peek")).report();
    let variables = [
        ("RUSTFLAGS", "--no-such-flag"),
        ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
        ("INSTA_FORCE_PASS", "1"),
        ("INSTA_UPDATE", "always"),
        ("RUST_MIN_STACK", "200000"),
        ("LC_ALL", "tr_TR.UTF-8"),
    ];
    assert_eq!(
        Output::of(folder.check_command("peek").envs(variables)).report(),
        plain
    );
}

#[test]
fn the_cache_recovers_from_anything() {
    let folder = Folder::with_answer(right());
    let command = |cache| {
        let mut command = folder.check_command("peek");
        command.env("KATA_CACHE_DIR", folder.path(cache));
        command
    };
    let passes = || assert!(Output::of(&mut command("cache")).report().passed());

    // An interrupted first run, and then two at once.
    let mut interrupted = command("cache").stdout(Stdio::null()).spawn().unwrap();
    while !folder.path("cache").exists() {
        thread::yield_now();
    }
    interrupted.kill().unwrap();
    interrupted.wait().unwrap();
    thread::scope(|scope| _ = [scope.spawn(passes), scope.spawn(passes)]);

    let entries = fs::read_dir(folder.path("cache")).unwrap();
    let entry = entries
        .map(|entry| entry.unwrap().path())
        .find(|path| path.is_dir())
        .unwrap();
    fs::write(entry.join("libkata_kit.rlib"), "damaged").unwrap();
    passes();

    // A compiler that has been replaced since the kit was built.
    let record = fs::read_to_string(entry.join("record.json")).unwrap();
    fs::write(
        entry.join("record.json"),
        record.replace("\"stamp\":\"", "\"stamp\":\"old"),
    )
    .unwrap();
    passes();
    assert!(
        !fs::read_to_string(entry.join("record.json"))
            .unwrap()
            .contains("\"old")
    );

    // No cache at all: its folder would have to be inside a file.
    assert!(
        Output::of(&mut command("answer.rs/cache"))
            .report()
            .passed()
    );
}

/// The layers of a container image keep files' times in whole seconds.
#[cfg(unix)]
#[test]
fn the_cache_outlives_the_building_of_an_image() {
    use std::os::unix::fs::PermissionsExt;
    use std::time::{Duration, UNIX_EPOCH};

    let folder = Folder::with_answer(right());
    // This launcher names no toolchain, so it stands for the compiler too.
    let rustup = std::env::var("RUSTUP_HOME").map_or("unset RUSTUP_HOME".to_owned(), |home| {
        format!("export RUSTUP_HOME='{home}'")
    });
    let script = format!(
        "#!/bin/sh\n{rustup}\n\
         [ \"$1\" = --print ] && echo none && exec rustc --print target-libdir\n\
         exec '{}/bin/rustc' \"$@\"\n",
        Output::of(std::process::Command::new("rustc").args(["--print", "sysroot"]))
            .stdout
            .trim()
    );
    folder.write("rustc", script);
    folder.write("rustup/settings.toml", "version = \"12\"\n");
    fs::set_permissions(folder.path("rustc"), fs::Permissions::from_mode(0o755)).unwrap();

    let cache_after_a_check = |nanoseconds| {
        let time = UNIX_EPOCH + Duration::new(1_700_000_000, nanoseconds);
        for name in ["rustc", "rustup/settings.toml"] {
            fs::File::open(folder.path(name))
                .unwrap()
                .set_modified(time)
                .unwrap();
        }
        let mut check = folder.check_command("peek");
        let variables = [
            ("RUSTC", "rustc"),
            ("RUSTUP_HOME", "rustup"),
            ("KATA_CACHE_DIR", "cache"),
        ];
        check.envs(variables.map(|(variable, name)| (variable, folder.path(name))));
        assert!(Output::of(&mut check).report().passed());
        let entries = walkdir::WalkDir::new(folder.path("cache")).sort_by_file_name();
        let with_time = |entry: walkdir::DirEntry| {
            (
                entry.metadata().unwrap().modified().unwrap(),
                entry.into_path(),
            )
        };
        entries
            .into_iter()
            .flatten()
            .map(with_time)
            .collect::<Vec<_>>()
    };
    assert_eq!(cache_after_a_check(987_654_321), cache_after_a_check(0));
}

#[rstest]
#[case::mistyped_kata(&["check", "two-stack-qeue"], "Did you mean `two-stack-queue`?")]
#[case::missing_file(&["check", "peek", "--file", "gone.rs"], "cannot read gone.rs")]
#[case::unnamed_kata(&["check", "--file", "answer.rs"], "say which kata")]
#[case::no_workspace(&["check", "peek"], "no workspace")]
fn what_cannot_be_graded_exits_with_2(#[case] arguments: &[&str], #[case] message: &str) {
    let output = Folder::with_answer(right()).run(arguments);
    assert_eq!((output.code, &*output.stdout), (2, ""));
    assert!(output.stderr.contains(message), "{}", output.stderr);
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::with_answer(right());
    let output = Output::of(
        folder
            .check_command("peek")
            .env("PATH", "")
            .env_remove("RUSTC"),
    );
    assert_eq!(output.code, 2);
    assert!(output.stderr.contains("`rustc`"), "{}", output.stderr);
}

#[test]
fn colour_is_for_those_who_ask() {
    let folder = Folder::with_answer(right());
    let mut command = folder.command(&["check", "peek", "--file", "answer.rs"]);
    assert!(!Output::of(&mut command).stdout.contains('\x1b'));
    assert!(
        Output::of(command.env("CLICOLOR_FORCE", "1"))
            .stdout
            .contains('\x1b')
    );
}
