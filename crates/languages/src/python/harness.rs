//! The harness's files. They are compiled once for each interpreter, as that takes as long as a
//! fifth of a check.

use std::fs;

use anyhow::{Context, Result};
use kata_protocol::Wire;
use kata_sandbox::Scratch;

/// The modules that are run as programs.
pub(super) const PREPARER: &str = "prepare";
pub(super) const DRIVER: &str = "driver";

macro_rules! modules {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../harness/python/", $name, ".py")))),+] };
}

/// Each module's name and text.
pub(super) const MODULES: [(&str, &str); 9] = modules!(
    "costs",
    "driver",
    "loading",
    "prepare",
    "queues",
    "rewriting",
    "selection",
    "watched",
    "wire"
);

/// The bytecode of each of the [`MODULES`].
pub(super) struct Harness(Vec<Vec<u8>>);

impl Harness {
    /// Takes the bytecode that an interpreter has left in `scratch`.
    pub(super) fn collect(scratch: &Scratch) -> Result<Self> {
        let read = |(name, _)| fs::read(scratch.path().join(format!("{name}.pyc")));
        let modules = MODULES.into_iter().map(read).collect::<Result<_, _>>();
        Ok(Self(modules.context("the harness was not compiled")?))
    }

    pub(super) fn install(&self, scratch: &Scratch) -> Result<()> {
        (MODULES.iter().zip(&self.0))
            .try_for_each(|((name, _), code)| scratch.write_bytes(&format!("{name}.pyc"), code))
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        for code in &self.0 {
            (code.len() as u64).write(out);
            out.extend(code);
        }
    }

    pub(super) fn read(input: &mut &[u8]) -> Option<Self> {
        let module = |_| {
            let len = u64::read(input).ok()? as usize;
            Some(input.split_off(..len)?.to_vec())
        };
        Some(Self(MODULES.iter().map(module).collect::<Option<_>>()?))
    }
}
