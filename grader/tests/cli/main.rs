//! Tests of the real binary, in temporary folders.

mod bad_input;
mod curriculum;
mod environment;
mod reports;
mod specimens;
mod support;
