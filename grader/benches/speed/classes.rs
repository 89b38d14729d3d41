//! Classes of 100 and of 1,000, in which no two answers are the same.

use std::path::Path;
use std::process::Command;
use std::{fs, thread};

use crate::race::{peak_megabytes, time};
use crate::{KATA, floor, specimen, subfolder};

/// Three in five are right, which is the costliest verdict.
const ANSWERS: [&str; 5] = [
    "lazy",
    "cached_front",
    "refill_after_take",
    "unguarded",
    "pour_back",
];

pub(crate) fn run(folder: &Path) {
    let cores = thread::available_parallelism().unwrap().get() as f64;
    fs::write(
        folder.join("a.toml"),
        "[[kata]]\nname = \"empty-handling\"\npoints = 10\n",
    )
    .unwrap();
    println!(
        "| Students | Time, s | Floors per answer per core | Regrade, of the first run | Peak memory |\n|---|---|---|---|---|"
    );
    for students in [100, 1000] {
        let class = subfolder(folder, &students.to_string());
        for (student, answer) in (0..students).zip(ANSWERS.iter().cycle()) {
            let text = format!("// {student}\n{}", specimen(&format!("core/{answer}.rs")));
            fs::write(
                subfolder(&class, &format!("in/{student}")).join("empty_handling.rs"),
                text,
            )
            .unwrap();
        }
        let mut grade = Command::new(KATA);
        grade
            .args(["grade", "in", "--assignment", "../a.toml", "--out", "out"])
            .current_dir(class);

        let before = floor::median(folder);
        let (seconds, memory) = peak_megabytes(&mut grade);
        let ratio =
            seconds * cores / f64::from(students) / f64::midpoint(before, floor::median(folder));
        let regrade = 100.0 * time(&mut grade) / seconds;
        println!("| {students} | {seconds:.1} | {ratio:.2} | {regrade:.1}% | {memory} |");
    }
}
