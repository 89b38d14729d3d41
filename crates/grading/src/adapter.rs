//! The few lines that connect an answer's methods to the harness.
//!
//! Each method is used on a line of its own. When the adapter does not compile, the line says
//! which declaration the answer lacks, and the learner never sees the adapter.

use kata_catalog::Kata;
use kata_judge::Role;

/// An adapter's source.
pub(crate) struct Adapter {
    /// Each line, with the declaration that it relies on.
    lines: Vec<(String, Option<&'static str>)>,
}

impl Adapter {
    pub(crate) fn new(kata: &Kata) -> Self {
        let mut adapter = Self { lines: Vec::new() };
        let mut add = |line: &str, relies_on: Option<&str>| {
            let declaration = relies_on.map(|name| kata.declaration(name));
            adapter.lines.push((line.to_owned(), declaration));
        };
        let name = &kata.type_name;
        // The glob brings in the answer's traits, in case a method belongs to one.
        add("use super::*; use kata_kit::harness as kata_harness;", None);
        if kata.rules.leetcode.is_some() {
            // If the type is generic, its parameter is inferred.
            add(&format!("use super::{name} as Subject;"), Some(name));
        } else {
            add(
                &format!("type Subject = super::{name}<kata_harness::Item>;"),
                Some(name),
            );
        }
        add(
            "impl crate::KataMain { pub(crate) fn drive(script: &mut kata_harness::Script) {",
            None,
        );
        if kata.rules.leetcode.is_some() {
            let kind = kata.rules.from;
            add(
                &format!("script.count_std_as(kata_harness::Kind::{kind:?});"),
                None,
            );
            add("let mut subject = Subject::new();", Some("new"));
        } else {
            add("let mut subject: Subject = Subject::new();", Some("new"));
        }
        add("script.created(); loop { match script.next() {", None);
        for (&role, method) in &kata.rules.methods {
            add(
                &arm(role, method, kata.rules.leetcode.is_some()),
                Some(method),
            );
        }
        add("_ => return } } } }", None);
        adapter
    }

    pub(crate) fn source(&self) -> String {
        let lines = self.lines.iter().map(|(line, _)| line.as_str());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The declaration that the line with this number relies on.
    pub(crate) fn declaration_for(&self, line: usize) -> Option<&'static str> {
        self.lines.get(line.checked_sub(1)?)?.1
    }
}

/// `&mut` coerces to `&`, so a reading method may take either.
fn arm(role: Role, method: &str, bare_numbers: bool) -> String {
    let (pattern, reply, arguments) = match role {
        Role::Put if bare_numbers => ("Put(item)", "done", ", kata_harness::number(item)"),
        Role::Take if bare_numbers => ("Take", "taken_number", ""),
        Role::Look if bare_numbers => ("Look", "shown_number", ""),
        Role::Put => ("Put(item)", "done", ", item"),
        Role::Take => ("Take", "taken", ""),
        Role::Look => ("Look", "shown", ""),
        Role::Len => ("Len", "count", ""),
        Role::IsEmpty => ("IsEmpty", "flag", ""),
    };
    let call = format!("Subject::{method}(&mut subject{arguments})");
    format!("kata_harness::Call::{pattern} => script.{reply}({call}),")
}
