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

use crate::support::{check, specimen};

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
    ];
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
        let differing = |(kata, path): (&str, &str)| {
            let first = check(kata, specimen(path));
            (1..times)
                .filter(|_| check(kata, specimen(path)) != first)
                .count()
        };
        let differing = scope.spawn(move || answers.map(differing)).join();
        is_over.store(true, Ordering::Relaxed);
        differing.unwrap()
    });
    println!(
        "{} answers, graded {times} times each. Reports that differed: {differing:?}.",
        answers.len()
    );
    assert_eq!(differing, [0; 5]);
}
