//! The evidence that verdicts are right. Each test takes a seeded sample, unless asked for all:
//!
//! ```sh
//! KATA_PROOF=whole cargo test --test cli proof -- --nocapture --test-threads=1
//! ```
//!
//! `KATA_PROOF_OF=solutions/peek,ring_buffer` mutates only the answers with one of those in their
//! path.

mod designs;
mod mutants;
mod mutations;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, hint, thread};

use kata_catalog::Language;

use crate::support::{check_in, has, specimen};

fn is_whole() -> bool {
    env::var_os("KATA_PROOF").is_some_and(|extent| extent == "whole")
}

fn is_chosen(path: &str) -> bool {
    let chosen = env::var("KATA_PROOF_OF").unwrap_or_default();
    chosen.split(',').any(|part| path.contains(part))
}

fn sample<T>(mut all: Vec<T>, size: usize) -> Vec<T> {
    if !is_whole() {
        fastrand::Rng::with_seed(232).shuffle(&mut all);
        all.truncate(size);
    }
    all
}

#[test]
fn an_answer_gets_the_same_report_while_every_core_is_busy() {
    let answers = [
        ("empty-handling", "core/lazy.rs"),
        ("empty-handling", "core/unguarded.rs"),
        ("empty-handling", "core/pour_back.rs"),
        ("shared-queue", "follow-ups/shared_queue_check_then_act.rs"),
        ("shared-queue", "follow-ups/shared_queue_one_lock.rs"),
        ("leetcode-232", "languages/lazy.py"),
        ("leetcode-232", "languages/eager.py"),
        ("leetcode-232", "languages/Lazy.java"),
    ];
    let language = |path| Language::of_file(path).unwrap();
    let answers = Vec::from_iter(answers.into_iter().filter(|&(_, path)| has(language(path))));
    let times = if is_whole() { 100 } else { 3 };
    let is_over = AtomicBool::new(false);
    let differing = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    hint::spin_loop();
                }
            });
        }
        let differing = |&(kata, path): &(&str, &'static str)| {
            let check = || check_in(language(path), kata, specimen(path));
            let first = check();
            (1..times).filter(|_| check() != first).count()
        };
        let answers = &answers;
        let differing = scope
            .spawn(move || Vec::from_iter(answers.iter().map(differing)))
            .join();
        is_over.store(true, Ordering::Relaxed);
        differing.unwrap()
    });
    println!(
        "{} answers, graded {times} times each. Reports that differed: {differing:?}.",
        answers.len()
    );
    assert_eq!(differing, vec![0; answers.len()]);
}
