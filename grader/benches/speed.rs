//! Times `kata check`, from an edit to the verdict, against the floor: the toolchain's own `rustc`
//! on an empty `main`, and then running it. The contenders take turns, so they share any noise.
//!
//! Run with `cargo bench --bench speed`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const ROUNDS: usize = 21;

/// A label, a kata, and an answer under `tests/specimens`.
const ANSWERS: &[(&str, &str, &str)] = &[
    ("right queue", "empty-handling", "core/lazy.rs"),
    ("wrong queue", "empty-handling", "core/unguarded.rs"),
    ("slow queue", "empty-handling", "core/pour_back.rs"),
    ("right stack", "one-queue-stack", "core/rotate_on_push.rs"),
    ("wrong stack", "one-queue-stack", "core/rotates_too_far.rs"),
    ("right 232", "leetcode-232", "leetcode/bulk_transfer.rs"),
    ("wrong 232", "leetcode-232", "leetcode/stale_front.rs"),
    ("slow 232", "leetcode-232", "leetcode/pours_on_switch.rs"),
    ("right 225", "leetcode-225", "leetcode/stack_rotates.rs"),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let rustc = toolchain_rustc();
    let mut floor = Vec::new();
    let mut checks = vec![Vec::new(); ANSWERS.len()];
    // The first round warms the caches, and is not counted.
    for round in 0..=ROUNDS {
        fs::write(
            folder.join("empty.rs"),
            format!("fn main() {{}} // {round}"),
        )
        .unwrap();
        let compile = time(Command::new(&rustc).arg("empty.rs").current_dir(folder));
        floor.push(compile + time(&mut Command::new(folder.join("empty"))));
        for (&(_, kata, specimen), times) in ANSWERS.iter().zip(&mut checks) {
            times.push(time(&mut edit_and_check(folder, kata, specimen, round)));
        }
    }

    let floor = median(&mut floor[1..]);
    println!(
        "{:<24}{:>10}{:>12}{:>14}",
        "", "median", "of floor", "peak memory"
    );
    println!("{:<24}{:>7.0} ms", "floor", floor * 1000.0);
    for (&(label, kata, specimen), times) in ANSWERS.iter().zip(&mut checks) {
        let median = median(&mut times[1..]);
        let memory = peak_megabytes(&mut edit_and_check(folder, kata, specimen, 0));
        let memory = memory.map_or("unknown".to_owned(), |it| format!("{it:.0} MB"));
        let (milliseconds, ratio) = (median * 1000.0, median / floor);
        println!("{label:<24}{milliseconds:>7.0} ms{ratio:>12.2}{memory:>14}");
    }
}

fn toolchain_rustc() -> PathBuf {
    let output = Command::new("rustc").args(["--print", "sysroot"]).output();
    let sysroot = String::from_utf8(output.unwrap().stdout).unwrap();
    Path::new(sysroot.trim()).join("bin/rustc")
}

fn edit_and_check(folder: &Path, kata: &str, specimen: &str, round: usize) -> Command {
    let specimens = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/specimens");
    let text = fs::read_to_string(specimens.join(specimen)).unwrap();
    let file = folder.join("answer.rs");
    fs::write(&file, format!("// Edit {round}\n{text}")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_kata"));
    command.args(["check", kata, "--file"]).arg(file);
    command.stdout(Stdio::null());
    command
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    let status = command.status().unwrap();
    assert!(
        matches!(status.code(), Some(0 | 1)),
        "{command:?}: {status}"
    );
    start.elapsed()
}

fn median(times: &mut [Duration]) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

/// The process's own peak, without its children's. Only Linux tells.
fn peak_megabytes(command: &mut Command) -> Option<f64> {
    let mut child = command.spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kilobytes =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
        peak = kilobytes.map(|it| it / 1024.0).or(peak);
        thread::sleep(Duration::from_micros(200));
    }
    peak
}
