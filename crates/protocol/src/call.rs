//! Calls and their replies.

use std::fmt::{self, Debug, Display, Formatter};

use crate::{Unreadable, Wire};

/// An argument, or a number in a reply. `false` and `true` are 0 and 1 as arguments.
pub type Value = i64;

/// A sequence of calls, performed on a new instance of an answer.
pub type Trace = Vec<Call>;

/// A method and its arguments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Call {
    /// The method's number. A kata's own count up from [`FIRST_METHOD`](Self::FIRST_METHOD).
    pub method: u8,
    len: u8,
    arguments: [Value; Self::MOST_ARGUMENTS],
}

impl Call {
    /// Gives the constructor its arguments. It comes first, or not at all.
    pub const NEW: u8 = 0;
    /// The calls up to the next `THREAD` or `TURN` belong to the thread with this number.
    pub const THREAD: u8 = 1;
    /// The threads run together. A row of turns says which goes on, each time that there is a choice.
    pub const TURN: u8 = 2;
    /// Makes a second instance, which the calls then go to. The first stays alive.
    pub const SECOND: u8 = 3;
    /// Drops the second instance, and goes back to the first.
    pub const FIRST: u8 = 4;
    /// The numbers below this are the harness's.
    pub const FIRST_METHOD: u8 = 8;

    /// The most arguments that a call can have.
    pub const MOST_ARGUMENTS: usize = 6;

    /// A call of `method`.
    ///
    /// # Panics
    ///
    /// If there are too many arguments.
    #[inline(always)]
    pub fn new(method: u8, arguments: &[Value]) -> Self {
        let mut call = Self {
            method,
            len: arguments.len() as u8,
            arguments: [0; Self::MOST_ARGUMENTS],
        };
        for (index, &argument) in arguments.iter().enumerate() {
            call.arguments[index] = argument;
        }
        call
    }

    /// Becomes the call at the start of `input`.
    #[inline(always)]
    pub(crate) fn overwrite(&mut self, input: &mut &[u8]) -> Result<(), Unreadable> {
        let (method, len) = (u8::read(input)?, u8::read(input)?);
        if usize::from(len) > Self::MOST_ARGUMENTS {
            return Err(Unreadable::Invalid);
        }
        *self = Self {
            method,
            len,
            arguments: [0; Self::MOST_ARGUMENTS],
        };
        for argument in self.arguments_mut() {
            *argument = Value::read(input)?;
        }
        Ok(())
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(&self) -> &[Value] {
        &self.arguments[..usize::from(self.len)]
    }

    /// Its arguments, to be changed.
    #[inline]
    pub fn arguments_mut(&mut self) -> &mut [Value] {
        &mut self.arguments[..usize::from(self.len)]
    }

    /// One of its arguments, or zero if it has none there. A copy in an answer would be unoptimised.
    #[inline(never)]
    pub fn argument(&self, index: usize) -> Value {
        self.arguments[index]
    }

    /// Whether `trace` makes a second instance.
    pub fn any_makes_a_second(trace: &[Self]) -> bool {
        trace.iter().any(|call| call.method == Self::SECOND)
    }

    /// Whether it only arranges threads, and calls nothing.
    #[inline]
    pub fn is_scheduling(&self) -> bool {
        matches!(self.method, Self::THREAD | Self::TURN)
    }
}

impl Debug for Call {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.method, self.arguments())
    }
}

/// What a method returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It has no reply.
    Nothing,
    /// It had no value to give.
    None,
    /// A number, or the value of an item.
    Number(Value),
    /// A number that is too large for a [`Value`].
    Large(u64),
    /// Yes or no.
    Flag(bool),
    /// It took an item that it might have refused.
    Ok,
    /// It refused the item with this value.
    Err(Value),
    /// Something that is not of the method's type, in a language that lets it.
    Other,
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::None => f.write_str("None"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Large(number) => write!(f, "{number}"),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Ok => f.write_str("Ok"),
            Self::Err(item) => write!(f, "Err({item})"),
            Self::Other => f.write_str("no number"),
        }
    }
}
