//! Tests of the real binary, in temporary folders.

mod bad_input;
mod curriculum;
mod environment;
mod leetcode;
#[cfg(unix)]
mod pty;
mod reports;
mod specimens;
mod support;
mod teaching;
#[cfg(unix)]
mod watch;
mod workspace;
