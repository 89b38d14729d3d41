//! What every screen that stays open is made of.
//!
//! One thread owns a screen's state, and reacts to [`Event`]s. Grading happens in a [`Job`], which
//! is cancelled as soon as its result is not wanted.

mod frame;
mod job;
mod saves;
mod terminal;
mod text_box;

use std::sync::mpsc::{self, Receiver, Sender};

use kata_grading::interrupt;

pub(crate) use self::frame::{Frame, Key};
pub(crate) use self::job::Job;
pub(crate) use self::saves::Saves;
pub(crate) use self::terminal::{Input, Terminal};
pub(crate) use self::text_box::TextBox;

pub(crate) enum Event {
    Input(Input),
    /// Something happened in the answer's folder.
    Touched,
    /// A job has its result ready.
    Finished,
}

/// A screen's events. A signal to stop arrives as [`Input::Quit`].
pub(crate) fn events() -> (Sender<Event>, Receiver<Event>) {
    let (events, inbox) = mpsc::channel();
    let signals = events.clone();
    interrupt::divert(move || _ = signals.send(Event::Input(Input::Quit)));
    (events, inbox)
}
