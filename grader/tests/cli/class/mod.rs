//! Grading a class, and what those tests share.

mod declarations;
mod downloads;
mod grading;
mod layouts;
mod limits;
mod term;

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::support::{ASSIGNMENT, Folder, Output, assert_has};

/// A zip of these files. One that holds `-> TARGET` is a link.
pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    for (name, bytes) in files {
        match bytes.strip_prefix(b"-> ") {
            Some(target) => zip
                .add_symlink(*name, str::from_utf8(target).unwrap(), options)
                .unwrap(),
            None => {
                zip.start_file(*name, options).unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// The name and the contents of each file in a zip.
pub(crate) fn unzip(bytes: Vec<u8>) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().into_owned(), bytes))
    };
    (0..).map_while(read).collect()
}

/// A class with a folder for each of these students, who sent these answers.
fn class(answers: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("a.toml", ASSIGNMENT);
    for (id, answer) in answers {
        folder.write(&format!("in/{id}/empty_handling.rs"), answer);
    }
    folder
}

/// A folder with the made-up downloads, gradebooks and assignments of `tests/classes`.
fn with_downloads() -> Folder {
    let folder = Folder::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/classes");
    for file in samples.read_dir().unwrap().map(Result::unwrap) {
        folder.write(
            file.file_name().to_str().unwrap(),
            fs::read(file.path()).unwrap(),
        );
    }
    folder
}

/// Runs `kata grade` with these arguments, into `out`. Its output is made one line.
pub(crate) fn grade(folder: &Folder, arguments: &str) -> Output {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    let mut output = folder.run(&[&["grade", "--out", "out"], &arguments[..]].concat());
    output.stdout = output
        .stdout
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    output
}

fn students(folder: &Folder) -> Vec<Value> {
    let results = folder.json("out/results.json");
    results["students"].as_array().unwrap().clone()
}

pub(crate) fn student(folder: &Folder, id: &str) -> Value {
    let mut students = students(folder).into_iter();
    students.find(|student| student["id"] == id).expect(id)
}

pub(crate) fn scores(folder: &Folder) -> Value {
    let score = |student: &Value| {
        (
            student["id"].as_str().unwrap().to_owned(),
            student["score"].clone(),
        )
    };
    Value::Object(students(folder).iter().map(score).collect())
}

/// The last cell of each row of the filled gradebook, but for the headings.
fn last_cells(folder: &Folder) -> String {
    let filled = folder.read("out/gradebook-filled.csv");
    let cells = filled
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap());
    cells.collect::<Vec<_>>().join("|")
}

/// The causes for which `id` is flagged. Each must be on the terminal and the class page too.
pub(crate) fn flagged(folder: &Folder, output: &Output, id: &str) -> Vec<String> {
    let (results, page) = (
        folder.json("out/results.json"),
        folder.read("out/index.html"),
    );
    let words = |text: &str| -> String {
        let longest = text.split(|letter: char| !letter.is_alphanumeric() && letter != ' ');
        longest.max_by_key(|part| part.len()).unwrap().to_owned()
    };
    let mut causes = Vec::new();
    for entry in results["attention"].as_array().unwrap() {
        let [text, link, cause] =
            ["text", "link", "cause"].map(|field| entry[field].as_str().unwrap());
        if entry["id"] == id {
            assert_has(&output.stdout, text);
            assert_has(&page, &words(text));
            assert!(
                folder
                    .path("out")
                    .join(link.split('#').next().unwrap())
                    .exists()
            );
            causes.push(cause.to_owned());
        }
    }
    causes.dedup();
    causes
}
