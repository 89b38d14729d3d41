//! Broken answers get the verdicts that Rust's do, and errors show only the learner's own lines.

use kata_catalog::Language::{self, Java, Python};
use kata_grading::Verdict::{self, CompileError, Crash, Fail, Timeout, Todo};
use rstest::rstest;

use super::{in_dequeue, solution};
use crate::support::{Folder, Output, assert_has, check_in, edit, has};

#[rstest]
#[case::bare_loop(Python, "while True: pass", Timeout, "did not return")]
#[case::sleep(Python, "__import__('time').sleep(999)", Timeout, "did not return")]
#[case::container_loop(Python, "while not self.outbox: pass", Timeout, "did not return")]
#[case::flood(Python, "while True: print('flood')", Timeout, "did not return")]
#[case::recursion(Python, "self.dequeue()", Crash, "overflowed the call stack")]
#[case::memory(
    Python,
    "[b'1' * (1 << 20) for _ in iter(int, 1)]",
    Crash,
    "ran out of memory"
)]
#[case::exit(Python, "sys.exit(0)", Crash, "exit code 0")]
#[case::input(Python, "input()", Fail, "raised")]
#[case::todo(Python, "raise NotImplementedError", Todo, "at answer.py:30")]
#[case::bare_loop(Java, "for (int i = 0; i < 1; ) {}", Timeout, "did not return")]
#[case::sleep(
    Java,
    "java.util.concurrent.locks.LockSupport.park();",
    Timeout,
    "did not return"
)]
#[case::container_loop(Java, "while (outbox.isEmpty()) {}", Timeout, "did not return")]
#[case::flood(
    Java,
    "for (int i = 0; i < 1; ) System.out.println(i);",
    Timeout,
    "did not return"
)]
#[case::recursion(Java, "dequeue();", Crash, "overflowed the call stack")]
#[case::memory(
    Java,
    "List<int[]> all = new ArrayList<>(); while (all != null) all.add(new int[1 << 20]);",
    Crash,
    "ran out of memory"
)]
#[case::exit(Java, "System.exit(0);", Crash, "exit code 0")]
#[case::input(Java, "new Scanner(System.in).nextInt();", Fail, "threw")]
fn trouble_is_placed_in_its_operation(
    #[case] language: Language,
    #[case] code: &str,
    #[case] verdict: Verdict,
    #[case] what: &str,
) {
    if has(language) {
        let report = check_in(language, "two-stack-queue", in_dequeue(language, code));
        assert_eq!(report.verdict, verdict, "{report:#?}");
        assert!(report.lesson.starts_with("`dequeue` "), "{}", report.lesson);
        assert_has(&report.lesson, what);
    }
}

#[rstest]
#[case(Python, "__import__('time').sleep(0.002)")]
#[case(Java, "java.util.concurrent.locks.LockSupport.parkNanos(2_000_000);")]
fn a_little_sleep_in_every_call_runs_out_of_time(#[case] language: Language, #[case] nap: &str) {
    if has(language) {
        let report = check_in(language, "peek", in_dequeue(language, nap));
        assert_eq!(report.verdict, Timeout);
    }
}

#[rstest]
#[case::syntax(Python, "return (]", CompileError, "answer.py:30")]
#[case::python_2(Python, "print 'here'", CompileError, "Line 30 is Python 2")]
#[case::raised(Python, "[].pop().nothing", Fail, "answer.py:30")]
#[case::syntax(Java, "int x = ;", CompileError, "answer.java:29")]
#[case::types(Java, "String x = inbox.size();", CompileError, "answer.java:29")]
#[case::thrown(Java, "new ArrayList<T>().get(1);", Fail, "answer.java:29")]
fn an_error_is_at_the_learners_line(
    #[case] language: Language,
    #[case] code: &str,
    #[case] verdict: Verdict,
    #[case] place: &str,
) {
    if has(language) {
        let report = check_in(language, "two-stack-queue", in_dequeue(language, code));
        assert_eq!(report.verdict, verdict);
        let all = serde_json::to_string(&report).unwrap();
        assert_has(&all, place);
        for ours in ["kataharness", "KataAnswer", "watched", "driver", "kata "] {
            assert!(!all.contains(ours), "`{ours}` is in {all}");
        }
    }
}

#[rstest]
#[case(Python, "KATA_PYTHON")]
#[case(Java, "KATA_JAVA_HOME")]
fn a_missing_language_is_named(#[case] language: Language, #[case] setting: &str) {
    let (folder, file) = (Folder::new(), format!("answer.{}", language.extension()));
    folder.write(&file, solution("peek", language));
    let mut command = folder.command(&["check", "peek", "--file", &file]);
    let output = Output::of(command.env(setting, "nowhere"));
    assert_eq!(output.code, 2);
    assert_has(&output.stderr, &format!("cannot find {language}"));
    assert_has(&output.stderr, setting);
}

#[test]
fn what_a_python_file_does_beside_its_class_is_never_run() {
    if has(Python) {
        let right = edit(
            solution("peek", Python),
            "from typing",
            "import my_helpers\nfrom typing",
        );
        let trial = "queue = TwoStackQueue()\nqueue.enqueue(int(input()))\nexit(1)\n";
        assert!(check_in(Python, "peek", right + trial).passed());
    }
}
