//! What happens on Ctrl-C, on a request to terminate, and when the terminal goes away.

use std::sync::OnceLock;

use anyhow::{Context, Result};

use crate::{leftovers, os};

pub use crate::leftovers::uninterrupted;

static DIVERSION: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// From now on, an interrupt ends the program only once its processes and scratch folders are gone.
pub fn clean_up_first() -> Result<()> {
    let listening = os::signals::listen(|signal| match DIVERSION.get() {
        Some(handler) => handler(),
        None => {
            leftovers::clear_away();
            signal.end_the_program();
        }
    });
    listening.context("cannot listen for Ctrl-C")
}

/// From now on, an interrupt only calls `handler`. This is for a screen that ends its own work and
/// restores the terminal. The first handler given stays.
pub fn divert(handler: impl Fn() + Send + Sync + 'static) {
    DIVERSION.get_or_init(|| Box::new(handler));
}
