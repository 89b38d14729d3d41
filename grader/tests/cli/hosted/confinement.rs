//! Each guard on students' code holds for an interpreter and a virtual machine too.
//!
//! An attempt raises an error if it gets through. Unconfined it must, or the test would show nothing.

use kata_catalog::Language::{self, Java, Python};
use rstest::rstest;

use super::solution;
use crate::confinement::Targets;
use crate::support::{ASSIGNMENT, edit, has};

/// A right answer that makes `attempt` whenever it is asked to `peek`.
fn answer(language: Language, attempt: &str) -> String {
    let right = solution("empty-handling", language);
    match language {
        Python => {
            let docstring = "\"\"\"Shows the oldest item, and leaves it in the queue.\"\"\"";
            let attempt = format!(
                "import functools, os\n@functools.cache\ndef attempt():\n    try: {attempt}\n    \
                 except (OSError, ImportError): return\n    raise TypeError('through')\n"
            );
            edit(right, docstring, "attempt()") + &attempt
        }
        _ => {
            let attempt = format!(
                "if (!hasTried) {{ hasTried = true; boolean isThrough = false; \
                 try {{ {attempt}; isThrough = true; }} catch (Exception | Error denied) {{}} \
                 if (isThrough) throw new AssertionError(); }}"
            );
            let method = format!("static boolean hasTried; public T peek() {{ {attempt}");
            edit(right, "public T peek() {", &method)
        }
    }
}

#[rstest]
#[case::reading(Python, "open('DIR/source/secret.txt').read()")]
#[case::listing(Python, "os.listdir('DIR/source')")]
#[case::writing(Python, "open('DIR/new.txt', 'w')")]
#[case::connecting(Python, "__import__('socket').socket().connect(('127.0.0.1', PORT))")]
#[case::starting(Python, "os.waitpid(os.posix_spawn('/bin/true', ['true'], {}), 0)")]
#[case::reading(Java, r#"new FileInputStream("DIR/source/secret.txt").read()"#)]
#[case::listing(Java, r#"new File("DIR/source").list().clone()"#)]
#[case::writing(Java, r#"new FileOutputStream("DIR/new.txt").close()"#)]
#[case::connecting(Java, r#"new java.net.Socket("127.0.0.1", PORT).close()"#)]
#[case::starting(Java, r#"new ProcessBuilder("/bin/true").start().waitFor()"#)]
fn an_answer_cannot_reach_out(#[case] language: Language, #[case] attempt: &str) {
    if !has(language) {
        return;
    }
    let targets = Targets::new();
    let assignment = format!("language = \"{}\"\n{ASSIGNMENT}", language.id());
    targets.folder.write("a.toml", assignment);
    let file = format!("in/a/empty_handling.{}", language.extension());
    (targets.folder).write(&file, answer(language, &targets.aim(attempt)));
    assert_eq!(targets.verdict(&[]), "pass");
    assert_eq!(targets.verdict(&["--unconfined"]), "fail");
}
