//! What a harness is told about a kata, in a language where it finds the methods by itself.

use kata_protocol::Value;
use serde::Serialize;

/// The class that an answer should have.
#[derive(Clone, Debug, Serialize)]
pub struct Interface {
    /// Its name. An answer may use another, if only one of its classes has the methods.
    pub type_name: String,
    /// What its constructor takes.
    pub constructor: Vec<Scalar>,
    /// The values of those, for a trace that gives none.
    pub defaults: Vec<Value>,
    /// Its methods.
    pub methods: Vec<Signature>,
    /// Whether the containers are judged by their use, so that their events are wanted. Using a
    /// list as a queue is then a matter for the rules, and the shift at its front is free.
    pub watches_containers: bool,
}

/// One method.
#[derive(Clone, Debug, Serialize)]
pub struct Signature {
    /// Its number in a call.
    pub number: u8,
    /// What an answer may call it, the usual name first.
    pub names: Vec<String>,
    /// What it takes.
    pub arguments: Vec<Scalar>,
    /// What it gives. With `None`, whatever it returns is ignored.
    pub returns: Option<Scalar>,
    /// Whether it may give nothing instead. So it does if it raises the language's usual error
    /// for being empty, while the changes of the calls so far add up to none.
    pub is_optional: bool,
    /// What a call does to the number of items held, if that is known: 1, 0 or -1.
    pub change: i8,
}

/// The type of an argument or a reply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scalar {
    /// True or false.
    Flag,
    /// An integer that fits in 32 bits, with a sign.
    Int,
    /// One that may need 64.
    Long,
}
