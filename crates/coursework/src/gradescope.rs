//! Gradescope: the autograder zip, and what runs inside it.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_grading::{Confinement, Grader, Report};
use serde_json::{Value, json};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::intake::Class;
use crate::{Assignment, Progress, Run, Student};

const ASSIGNMENT: &str = "assignment.toml";

/// What a build needs from a checkout. Nothing else of the instructor's goes into the zip.
const CHECKOUT: [&str; 6] = [
    "Cargo.toml",
    "Cargo.lock",
    "crates",
    "exercises",
    "grader",
    "solutions",
];

/// Where the autograder gets `kata` from.
pub enum Origin {
    /// This checkout, which is packed into the zip and built there.
    Checkout(PathBuf),
    /// A repository, at a revision.
    Git {
        /// Its URL.
        url: String,
        /// The revision.
        rev: String,
    },
    /// This program, which is packed into the zip and must run on Gradescope's Linux.
    Binary(PathBuf),
}

/// Writes the autograder for `assignment` to `path`.
pub fn write_zip(assignment: &Assignment, origin: &Origin, path: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, mode, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
        anyhow::Ok(zip.write_all(bytes)?)
    };
    let read =
        |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    add("setup.sh", 0o755, include_bytes!("../gradescope/setup.sh"))?;
    add(
        "run_autograder",
        0o755,
        include_bytes!("../gradescope/run_autograder"),
    )?;
    if let Some(text) = &assignment.text {
        add(ASSIGNMENT, 0o600, text.as_bytes())?;
    }
    match origin {
        Origin::Binary(binary) => add("kata", 0o755, &read(binary)?)?,
        // As data, so that no shell ever reads them as code.
        Origin::Git { url, rev } => add("git-origin", 0o644, format!("{url}\n{rev}\n").as_bytes())?,
        Origin::Checkout(root) => {
            let is_checkout = CHECKOUT.iter().all(|it| root.join(it).exists());
            ensure!(
                is_checkout,
                "{} is not a checkout of Kata. Give `--checkout DIR`, or `--git URL --rev REV`",
                root.display()
            );
            for part in CHECKOUT {
                for entry in WalkDir::new(root.join(part))
                    .sort_by_file_name()
                    .into_iter()
                    .filter_entry(|it| it.file_name() != "target")
                {
                    let entry = entry?;
                    if entry.file_type().is_file() {
                        let name = entry
                            .path()
                            .strip_prefix(root)?
                            .to_string_lossy()
                            .replace('\\', "/");
                        add(&format!("checkout/{name}"), 0o644, &read(entry.path())?)?;
                    }
                }
            }
        }
    }
    kata_files::write(path, zip.finish()?.into_inner())
}

/// Grades the submission under `root`, which is laid out as `/autograder` is, and writes its
/// `results.json`. `render` makes a report plain text. Returns whether it could be graded.
pub fn autograde(root: &Path, render: fn(&Report) -> String) -> Result<bool> {
    let student = grade(root);
    let results = match &student {
        Ok((student, confinement)) if student.not_graded.is_empty() => {
            results(student, *confinement, render)
        }
        Ok((student, _)) => not_graded(&student.not_graded.join("\n")),
        Err(error) => not_graded(&format!("{error:#}")),
    };
    kata_files::write(
        &root.join("results/results.json"),
        serde_json::to_vec_pretty(&results)?,
    )?;
    Ok(student?.0.not_graded.is_empty())
}

struct Silent;

impl Progress for Silent {}

fn grade(root: &Path) -> Result<(Student, Confinement)> {
    let file = root.join("source").join(ASSIGNMENT);
    let assignment = Assignment::read(file.exists().then_some(&file))?;
    let class = Class::of_one(&root.join("submission"), &assignment)?;
    let scratch = tempfile::tempdir()?;
    let mark = |confinement| {
        let run = Run {
            assignment: &assignment,
            out: scratch.path(),
            confinement,
            jobs: 1,
            export: None,
        };
        anyhow::Ok((
            run.mark(&class, &Silent)?.students.remove(0).for_student(),
            confinement,
        ))
    };
    // Gradescope's workers start as root. Anywhere else, or with a toolchain that only root can
    // read, it is Landlock or nothing.
    mark(Confinement::Account).or_else(|error| {
        match Grader::new()?.confined(Confinement::Landlock) {
            Ok(_) => mark(Confinement::Landlock),
            Err(_) => Err(error),
        }
    })
}

fn results(student: &Student, confinement: Confinement, render: fn(&Report) -> String) -> Value {
    let tests = student.katas.iter().map(|marked| {
        json!({
            "name": marked.report.kata,
            "score": marked.score,
            "max_score": marked.max_score,
            "status": if marked.report.passed() { "passed" } else { "failed" },
            "output": format!("{}\n\n{}", marked.credit, render(&marked.report)),
            "output_format": "text",
        })
    });
    let unused = student
        .unused
        .iter()
        .map(|file| format!("Not used: {file}"));
    let notes: Vec<String> = student.warnings.iter().cloned().chain(unused).collect();
    json!({
        "score": student.score,
        "output": notes.join("\n"),
        "output_format": "text",
        "extra_data": { "confinement": confinement.to_string() },
        "tests": tests.collect::<Vec<_>>(),
    })
}

/// With no score, Gradescope shows a failure of the autograder, and not a zero.
fn not_graded(why: &str) -> Value {
    json!({
        "output": "Not graded, through no fault of yours. Tell your instructor.",
        "output_format": "text",
        "extra_data": { "not_graded": why },
    })
}
