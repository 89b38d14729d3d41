//! Tests of the real binary, in temporary folders.

mod authoring;
mod bad_input;
mod cargo_test;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod curriculum;
mod deep_text;
mod drill;
#[cfg(all(target_os = "linux", target_arch = "x86_64", target_env = "gnu"))]
mod early_linker;
mod environment;
#[cfg(target_os = "linux")]
mod gradescope;
mod hosted;
#[cfg(target_os = "linux")]
mod interrupt;
mod interview;
mod kata_folder;
mod language_texts;
mod leetcode;
mod leetcode_notation;
mod list;
mod missing_methods;
mod obstacles;
mod onsite;
#[cfg(target_os = "linux")]
mod own_faults;
#[cfg(target_os = "linux")]
mod pages;
mod places;
mod proof;
#[cfg(unix)]
mod pty;
mod reports;
mod scorecard;
mod set_folders;
mod specimens;
mod steps;
mod support;
mod teaching;
mod truthful;
mod unnamed;
#[cfg(unix)]
mod watch;
mod workspace;
