//! Timing commands in turn.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use kata_catalog::Language;

use crate::{KATA, floor};

pub(crate) struct Race<'a> {
    folder: &'a Path,
    /// The language of the answers, and so of the floor.
    language: Language,
    contenders: Vec<Contender>,
}

struct Contender {
    label: String,
    /// The file that is edited, and its text. The command runs in its folder.
    file: PathBuf,
    text: String,
    command: Vec<&'static str>,
    times: Vec<f64>,
    /// Each time over that of the floor just before it.
    ratios: Vec<f64>,
    passes: bool,
}

impl<'a> Race<'a> {
    pub(crate) fn new(folder: &'a Path, language: Language) -> Self {
        Self {
            folder,
            language,
            contenders: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, label: &str, file: &Path, text: &str, command: Vec<&'static str>) {
        let (label, file, text) = (label.to_owned(), file.to_owned(), text.to_owned());
        self.contenders.push(Contender {
            label,
            file,
            text,
            command,
            times: Vec::new(),
            ratios: Vec::new(),
            passes: false,
        });
    }

    pub(crate) fn add_check(&mut self, label: &str, kata: &'static str, text: &str) {
        let file = match self.language {
            Language::Rust => "answer.rs",
            Language::Python => "answer.py",
            Language::Java => "Answer.java",
        };
        let command = vec![KATA, "check", kata, "--file", file];
        self.add(label, &self.folder.join(file), text, command);
    }

    /// Prints a Markdown table. A first round warms the caches, and is not counted.
    pub(crate) fn run(mut self, rounds: usize) {
        let mut floors = Vec::new();
        let comment = match self.language {
            Language::Python => "#",
            Language::Rust | Language::Java => "//",
        };
        for round in 0..=rounds {
            for contender in &mut self.contenders {
                let floor = floor::once(self.folder, self.language);
                fs::write(
                    &contender.file,
                    format!("{}{comment} Edit {round}\n", contender.text),
                )
                .unwrap();
                let mut command = Command::new(contender.command[0]);
                command
                    .args(&contender.command[1..])
                    .current_dir(contender.file.parent().unwrap());
                let (seconds, passes) = attempt(&mut command);
                contender.passes = passes;
                if round > 0 {
                    floors.push(floor);
                    contender.times.push(seconds);
                    contender.ratios.push(seconds / floor);
                }
            }
        }
        println!(
            "| | Passes | Median, ms | Middle half, ms | Times the floor |\n|---|---|---|---|---|"
        );
        println!("| Floor | | {} | 1.00 |", milliseconds(&mut floors));
        for mut contender in self.contenders {
            let passes = if contender.passes { "yes" } else { "no" };
            println!(
                "| {} | {passes} | {} | {:.2} |",
                contender.label,
                milliseconds(&mut contender.times),
                quartiles(&mut contender.ratios)[1]
            );
        }
    }
}

/// The seconds that a command takes, which must succeed.
pub(crate) fn time(command: &mut Command) -> f64 {
    let (seconds, succeeded) = attempt(command);
    assert!(succeeded, "{command:?} failed");
    seconds
}

fn attempt(command: &mut Command) -> (f64, bool) {
    let start = Instant::now();
    let status = quiet(command).status().unwrap();
    (start.elapsed().as_secs_f64(), status.success())
}

/// Cargo's library path would slow the start of every process, the floor's included.
fn quiet(command: &mut Command) -> &mut Command {
    command
        .env_remove("LD_LIBRARY_PATH")
        .env_remove("CARGO_TARGET_DIR");
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
}

pub(crate) fn quartiles(values: &mut [f64]) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn milliseconds(seconds: &mut [f64]) -> String {
    let [low, median, high] = quartiles(seconds).map(|seconds| seconds * 1000.0);
    format!("{median:.0} | {low:.0} to {high:.0}")
}

/// The seconds that a command takes, and its own peak memory without its children's. Only Linux
/// tells that.
pub(crate) fn peak_megabytes(command: &mut Command) -> (f64, String) {
    let start = Instant::now();
    let mut child = quiet(command).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line
            .and_then(|figure| figure.trim_end_matches("kB").trim().parse::<u64>().ok())
            .or(peak);
        thread::sleep(Duration::from_millis(4));
    }
    assert!(child.wait().unwrap().success(), "{command:?} failed");
    (
        start.elapsed().as_secs_f64(),
        peak.map_or("unknown".to_owned(), |kilobytes| {
            format!("{} MB", kilobytes.div_ceil(1024))
        }),
    )
}
