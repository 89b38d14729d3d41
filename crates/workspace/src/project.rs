//! What stands around the answers in each language, so that its own tools work without `kata`.

use heck::ToUpperCamelCase;
use kata_catalog::{Kata, Language};
use kata_grading::Script;
use kata_suites::{class_tests, rust_tests};

use crate::folder_under;

/// A folder with a `Cargo.toml` would be left out of this crate's package, hence the other name.
const CARGO_PROJECT: &str = include_str!("../template/project.toml");

/// The path and text of each such file, in a workspace that has these built-in `katas`.
pub(crate) fn files(language: Language, katas: &[&Kata]) -> Vec<(String, String)> {
    let own: &[(&str, &str)] = match language {
        Language::Rust => &[
            ("Cargo.toml", CARGO_PROJECT),
            ("README.md", include_str!("../template/README.md")),
        ],
        Language::Python => &[
            ("README.md", include_str!("../template/python.md")),
            ("conftest.py", include_str!("../template/conftest.py")),
        ],
        Language::Java => &[
            ("README.md", include_str!("../template/java.md")),
            ("pom.xml", include_str!("../template/pom.xml")),
        ],
    };
    let mut files: Vec<_> = own.iter().map(owned).collect();
    if language == Language::Rust && !katas.is_empty() {
        let tests = rust_tests::file(katas);
        files.push(("tests/katas.rs".to_owned(), tests));
    }
    files.extend(katas.iter().filter_map(|kata| class_test(kata, &[])));
    files.extend(support_files(language));
    files
}

/// The files of tests for these `katas` from folders, each with the scripts of its cases.
pub fn test_files(language: Language, katas: &[(&Kata, Vec<Script>)]) -> Vec<(String, String)> {
    match language {
        Language::Rust => vec![("tests/cases.rs".to_owned(), rust_tests::own_cases(katas))],
        Language::Python | Language::Java => (katas.iter())
            .filter_map(|(kata, scripts)| class_test(kata, scripts))
            .collect(),
    }
}

/// Outside Rust, each kata that has cases has a file of them.
fn class_test(kata: &Kata, scripts: &[Script]) -> Option<(String, String)> {
    let (name, text) = class_tests::file(kata, scripts)?;
    Some((format!("{}/{name}", folder_under("tests", kata)), text))
}

/// What git should pass over and, in Rust, the kit at `.kata/kit`.
pub fn support_files(language: Language) -> Vec<(String, String)> {
    let built = match language {
        Language::Rust => "/target\n",
        Language::Python => "__pycache__/\n.pytest_cache/\n",
        Language::Java => "/target\n*.class\n",
    };
    let ignored = [(".gitignore", built), (".kata/.gitignore", "/lock\n")];
    let mut files = Vec::from(ignored.each_ref().map(owned));
    if language == Language::Rust {
        let manifest = (
            "Cargo.toml".to_owned(),
            include_str!("../template/kit.toml"),
        );
        let sources = kata_kit::sources::CONTAINERS.iter();
        let kit = sources.map(|&(path, text)| (format!("src/{path}"), text));
        let kit = kit.chain([manifest]);
        files.extend(kit.map(|(path, text)| (format!(".kata/kit/{path}"), text.to_owned())));
    }
    files
}

/// The command that runs the public cases of the kata with this `module`.
pub fn test_command(language: Language, module: &str) -> String {
    match language {
        Language::Rust => format!("cargo test {module}::"),
        Language::Python => format!("pytest tests/test_{module}.py"),
        Language::Java => format!("mvn test -Dtest={}Test", module.to_upper_camel_case()),
    }
}

fn owned(&(path, text): &(&str, &str)) -> (String, String) {
    (path.to_owned(), text.to_owned())
}
