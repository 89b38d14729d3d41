//! The least that a learner would wait without Kata, in each language.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use kata_catalog::Language;

use crate::race::{quartiles, time};

/// The compiler itself, since rustup's proxy would make the floor look higher.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let output = Command::new("rustc").args(["--print", "sysroot"]).output();
    Path::new(String::from_utf8(output.unwrap().stdout).unwrap().trim()).join("bin/rustc")
});

/// The median of Rust's floor, in seconds.
pub(crate) fn median(folder: &Path) -> f64 {
    quartiles(&mut [(); 15].map(|()| once(folder, Language::Rust)))[1]
}

/// The seconds to compile and run an empty program, or in Python to run one trivial test.
pub(crate) fn once(folder: &Path, language: Language) -> f64 {
    let write = |name, text| fs::write(folder.join(name), text).unwrap();
    let run = |command: &mut Command| time(command.current_dir(folder));
    match language {
        Language::Rust => {
            write("empty.rs", "fn main() {}");
            run(Command::new(&*RUSTC).arg("empty.rs"))
                + run(&mut Command::new(folder.join("empty")))
        }
        Language::Python => {
            write("test_empty.py", "def test_nothing(): pass");
            run(Command::new("pytest").arg("test_empty.py"))
        }
        Language::Java => {
            let class = "class Empty { public static void main(String[] words) {} }";
            write("Empty.java", class);
            run(Command::new("javac").arg("Empty.java")) + run(Command::new("java").arg("Empty"))
        }
    }
}
