//! Printing that is silent during the search.
//!
//! A check performs a quarter of a million operations, and an answer that printed in each would
//! run out of time. So the answer is compiled with `println!` and its relatives shadowed by the
//! macros here. Arguments are always evaluated, but they are formatted and written only
//! while a trace is replayed for the learner to see.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static PRINTING: AtomicBool = AtomicBool::new(false);

pub(super) fn set(printing: bool) {
    PRINTING.store(printing, Relaxed);
}

#[inline(always)]
pub(super) fn is_on() -> bool {
    PRINTING.load(Relaxed)
}

/// Writes `text` and then `ending`, if the grader asked for the answer's output.
pub fn print(text: Arguments<'_>, ending: &str) {
    if PRINTING.load(Relaxed) {
        // Nobody is left to tell if the grader has stopped listening.
        let _ = io::stderr().write_all(format!("{text}{ending}").as_bytes());
    }
}

/// Prints, and takes no steps to work out what.
#[doc(hidden)]
#[macro_export]
macro_rules! print_for_free {
    ($ending:literal, $($text:tt)+) => {{
        $crate::harness::begin_free_work();
        $crate::harness::print(::std::format_args!($($text)+), $ending);
        $crate::harness::end_free_work();
    }};
}

/// Stands in for [`std::print`].
#[doc(hidden)]
#[macro_export]
macro_rules! print {
    ($($text:tt)+) => { $crate::print_for_free!("", $($text)+) };
}

/// Stands in for [`std::println`].
#[doc(hidden)]
#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($text:tt)+) => { $crate::print_for_free!("\n", $($text)+) };
}

/// Stands in for [`std::eprint`].
#[doc(hidden)]
#[macro_export]
macro_rules! eprint {
    ($($text:tt)+) => { $crate::print!($($text)+) };
}

/// Stands in for [`std::eprintln`].
#[doc(hidden)]
#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

/// Stands in for [`std::dbg`], and keeps each value to one line.
#[doc(hidden)]
#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", ::std::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let (line, text) = (::std::line!(), ::std::stringify!($value));
                $crate::println!("[line {}] {} = {:?}", line, text, &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+) };
}
