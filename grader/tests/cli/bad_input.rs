//! No broken answer passes, hangs the grader or leaves a process behind.

use kata_grading::Verdict;
use rstest::rstest;

use crate::support::{check, edit, in_dequeue, right};

#[rstest]
#[case::bare_loop("loop {}", Verdict::Timeout, "did not return")]
#[case::sleep(
    "std::thread::sleep(std::time::Duration::MAX);",
    Verdict::Timeout,
    "did not return"
)]
#[case::container_loop("while self.outbox.is_empty() {}", Verdict::Timeout, "did not return")]
#[case::flood(
    r#"loop { std::println!("flood"); }"#,
    Verdict::Timeout,
    "did not return"
)]
#[case::recursion("self.dequeue();", Verdict::Crash, "overflowed the call stack")]
#[case::memory(
    "loop { vec![1u8; 1 << 20].leak(); }",
    Verdict::Crash,
    "ran out of memory"
)]
#[case::exit("std::process::exit(0);", Verdict::Crash, "exit code 0")]
#[case::abort("std::process::abort();", Verdict::Crash, "ended the program")]
#[case::panic(r#"panic!("no");"#, Verdict::Fail, "panicked")]
#[case::overflow("let _ = self.len() - 2;", Verdict::Fail, "panicked")]
#[case::todo("todo!();", Verdict::Todo, "at answer.rs:22")]
fn trouble_is_placed_in_its_operation(
    #[case] code: &str,
    #[case] verdict: Verdict,
    #[case] what: &str,
) {
    let report = check("two-stack-queue", in_dequeue(&right(), code));
    assert_eq!(report.verdict, verdict, "{report:#?}");
    assert!(report.lesson.starts_with("`dequeue` "), "{}", report.lesson);
    assert!(report.lesson.contains(what), "{}", report.lesson);
}

#[test]
fn a_crash_deep_in_a_workload_is_placed_too() {
    let answer = in_dequeue(&right(), "if self.len() > 1000 { std::process::exit(3); }");
    let rows = check("size", answer).drawing.unwrap().rows;
    assert_eq!(rows, [["enqueue 1 .. 1280"], ["dequeue"]]);
}

#[test]
fn a_crash_while_being_dropped_is_no_pass() {
    let drop = "impl<T> Drop for TwoStackQueue<T> { fn drop(&mut self) { std::process::exit(0) } }";
    let report = check("peek", right() + drop);
    assert_eq!(report.verdict, Verdict::Crash);
    assert!(report.lesson.starts_with("Dropping"), "{}", report.lesson);
}

#[test]
fn a_little_sleep_in_every_call_runs_out_of_time() {
    let nap = "std::thread::sleep(std::time::Duration::from_millis(2));";
    assert_eq!(
        check("peek", in_dequeue(&right(), nap)).verdict,
        Verdict::Timeout
    );
}

#[test]
fn an_endless_compile_is_a_timeout() {
    let report = check("peek", right() + "const _: () = loop {};");
    assert_eq!(report.verdict, Verdict::Timeout);
}

#[rstest]
#[case::block("fn f() { unsafe {} }")]
#[case::allowed("#[allow(unsafe_code)] unsafe fn f() {}")]
#[case::attribute("#[unsafe(no_mangle)] fn f() {}")]
#[case::assembly(r#"std::arch::global_asm!("");"#)]
#[case::too_large(&"//\n".repeat(340_000))]
fn these_are_refused(#[case] addition: &str) {
    assert_eq!(check("peek", right() + addition).verdict, Verdict::Refused);
}

#[rstest]
#[case::debug_printing(r#"eprintln!("{:#?} {:?}", self.inbox, dbg!(&self.outbox));"#)]
#[case::raw_output(r#"let _ = std::io::Write::write(&mut std::io::stdout(), &[2; 64]);"#)]
#[case::reading_input("let _ = std::io::stdin().read_line(&mut String::new());")]
#[case::imported_macro(r#"use std::println; if false { println!("unsafe"); }"#)]
fn these_do_not_disturb_a_right_answer(#[case] code: &str) {
    let answer = edit(&right(), "impl<T> ", "impl<T: std::fmt::Debug> ");
    let report = check("empty-handling", in_dequeue(&answer, code));
    assert!(report.passed(), "{report:#?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_process_that_the_answer_starts_does_not_outlive_the_check() {
    let folder = crate::support::Folder::new();
    let code = format!(
        r#"let mut sleep = std::process::Command::new("/bin/sleep");
        let own_group = std::os::unix::process::CommandExt::process_group(sleep.arg("30"), 0);
        let child = own_group.spawn().or_else(|_| {{
            std::process::Command::new("/bin/sleep").arg("30").spawn()
        }});
        std::fs::write({:?}, child.unwrap().id().to_string()).unwrap();
        std::process::exit(0);"#,
        folder.path("pid")
    );
    assert_eq!(
        check("peek", in_dequeue(&right(), &code)).verdict,
        Verdict::Crash
    );

    let pid = std::fs::read_to_string(folder.path("pid")).unwrap();
    // A process that is dead, but not yet reaped, has no command line.
    let command_line = std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
    assert!(command_line.is_empty());
}
