//! What comes of preparing an answer, whatever its language.

use kata_sandbox::{Cancel, Confinement};

use crate::Program;

/// A program, with what the learner should know about how it was made.
pub struct Built {
    /// The program.
    pub program: Box<Program>,
    /// Whether it had to be built in a way that counts no moves.
    pub uncounted: bool,
    /// If the file declares the type several times, the line of the one that was built.
    pub chosen_line: Option<usize>,
    /// The numbers of the methods that it lacks. A call of one is reported as unfinished.
    pub missing: Vec<u8>,
}

impl Built {
    /// A program that is counted, and has all its methods.
    pub(crate) fn of(program: Box<Program>) -> Self {
        Self {
            program,
            uncounted: false,
            chosen_line: None,
            missing: Vec::new(),
        }
    }
}

/// An answer that is to be run by an interpreter or a virtual machine.
#[derive(Clone, Copy)]
pub struct Hosted<'a> {
    /// Its text.
    pub text: &'a str,
    /// What errors should call its file.
    pub file_name: &'a str,
    /// What it should offer.
    pub interface: &'a crate::Interface,
    /// How its processes are confined.
    pub confinement: Confinement,
    /// Ends the work in an error.
    pub cancel: &'a Cancel,
}

/// Why such an answer did not become a program.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfit {
    /// It has these errors, as its language renders them.
    Errors(Vec<String>),
    /// It is in this older version of its language, as this line shows.
    Outdated(&'static str, usize),
    /// No class has the kata's name, or its methods.
    NoClass,
    /// None has the name, and these all have the methods.
    SeveralClasses(Vec<String>),
    /// The class cannot be made from the constructor's arguments.
    NoConstructor,
    /// Compiling it took too much time or memory.
    Endless,
}
