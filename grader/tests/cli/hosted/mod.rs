//! Answers in Python and Java, which an interpreter or a virtual machine hosts.

mod alike;
mod bad_input;
#[cfg(target_os = "linux")]
mod confinement;
mod containers;
mod reports;

use kata_catalog::Language;

use crate::support::edit;

/// The solution of `kata` in `language`.
fn solution(kata: &str, language: Language) -> &'static str {
    let kata = kata_catalog::find(kata).unwrap();
    kata.in_language(language).unwrap().solution()
}

/// The solution of `empty-handling`, with one line of `code` at the start of `dequeue`.
fn in_dequeue(language: Language, code: &str) -> String {
    let right = solution("empty-handling", language);
    match language {
        Language::Python => {
            let start = "\"\"\"Removes the oldest item.\"\"\"";
            edit(right, start, code)
        }
        _ => edit(right, "dequeue() {", &format!("dequeue() {{ {code}")),
    }
}
