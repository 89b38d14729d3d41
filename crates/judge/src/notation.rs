//! Reading a trace that someone has typed, such as `enqueue 1 2 3, dequeue x2, peek`.
//!
//! Punctuation only separates words, so `enqueue(1); dequeue()` reads as it looks. A put takes any
//! number of items, or a range such as `1..5`. Any other operation may be repeated with `x3`.

use crate::{Model, Operation, Role, Rules, Trace, Value};

/// The most operations in a typed trace.
const LONGEST: usize = 10_000;

/// The most operations that threads may have between them, since every order is considered.
const MOST_IN_THREADS: usize = 12;

/// The trace that `text` spells. An error shows where the trouble is, and what may have been meant.
pub fn parse_trace(rules: &Rules, text: &str) -> Result<Trace, String> {
    let mut parser = Parser {
        rules,
        trace: Vec::new(),
        model: Model::new(rules),
    };
    parser.read(text).map_err(|(word, problem)| {
        let before = &text[..word.as_ptr() as usize - text.as_ptr() as usize];
        let (indent, len) = (before.chars().count(), word.chars().count().max(1));
        let (line, marker) = (text.replace(char::is_whitespace, " "), "^".repeat(len));
        format!(
            "at column {}: {problem}\n  {line}\n  {:indent$}{marker}",
            indent + 1,
            ""
        )
    })?;
    Ok(parser.trace)
}

/// A word of the text, and what is wrong with it.
type Slip<'a> = (&'a str, String);

struct Parser<'a> {
    rules: &'a Rules,
    trace: Trace,
    model: Model,
}

impl Parser<'_> {
    fn read<'a>(&mut self, text: &'a str) -> Result<(), Slip<'a>> {
        let is_separator = |it: char| it.is_whitespace() || ",;()\"'".contains(it);
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        let mut words = words.peekable();
        while let Some(name) = words.next() {
            let role = self.role(name).map_err(|problem| (name, problem))?;
            if Role::split(role.operation(0)).1.is_none() {
                let times = words.next_if(|word| repeats(word).is_some());
                for _ in 0..times.and_then(repeats).unwrap_or(1) {
                    self.add(name, role.operation(0))?;
                }
                continue;
            }
            let before = self.trace.len();
            while let Some(word) = words.next_if(|word| !word.starts_with(char::is_alphabetic)) {
                for item in items(word).map_err(|problem| (word, problem))? {
                    self.add(word, role.operation(item))?;
                }
            }
            if self.trace.len() == before {
                return Err((name, format!("`{name}` needs a number, as in `{name} 1`")));
            }
        }
        if self.trace.is_empty() {
            return Err((text, format!("the trace is empty. {}", self.operations())));
        }
        Ok(())
    }

    fn role(&self, word: &str) -> Result<Role, String> {
        let methods = &self.rules.methods;
        let named = methods.iter().find(|it| it.1.eq_ignore_ascii_case(word));
        named.map(|(&role, _)| role).ok_or_else(|| {
            let advice = match closest(word, methods.values().map(|it| &**it)) {
                Some(meant) => format!("Did you mean `{meant}`?"),
                None => self.operations(),
            };
            format!("`{word}` is not an operation of this kata. {advice}")
        })
    }

    fn operations(&self) -> String {
        let names: Vec<_> = self.rules.methods.values().map(|it| &**it).collect();
        format!("The operations are: {}", names.join(", "))
    }

    fn add<'a>(&mut self, word: &'a str, operation: Operation) -> Result<(), Slip<'a>> {
        if self.trace.len() == LONGEST {
            return Err((
                word,
                format!("a trace may have {LONGEST} operations at most"),
            ));
        }
        if !(self.rules).allows(Role::of(operation), self.model.items().len()) {
            let problem = format!("no item is left for `{word}`, and this kata never asks then");
            return Err((word, problem));
        }
        if let (Operation::Put(item), Some(promises)) = (operation, self.rules.leetcode)
            && item != self.rules.fit(item)
        {
            return Err((
                word,
                format!("items run from 1 to {} here", promises.largest_value),
            ));
        }
        self.check_arrangement(operation)
            .map_err(|problem| (word, problem.to_owned()))?;
        self.model.perform(operation);
        self.trace.push(operation);
        Ok(())
    }

    fn check_arrangement(&self, operation: Operation) -> Result<(), &'static str> {
        let first = |role| self.trace.iter().position(|&it| Role::of(it) == role);
        match operation {
            Operation::Capacity(_) if !self.trace.is_empty() => Err("the capacity comes first"),
            Operation::Capacity(..=0 | 100_001..) => Err("a capacity runs from 1 to 100000"),
            Operation::Thread(_) if first(Role::Turn).is_some() => Err("threads come before turns"),
            Operation::Thread(_) if self.trace.contains(&operation) => Err("that thread is taken"),
            Operation::Turn(thread) if !self.trace.contains(&Operation::Thread(thread)) => {
                Err("there is no such thread")
            }
            Operation::Turn(_) => Ok(()),
            _ if !self.rules.has(Role::Thread) => Ok(()),
            _ => match (first(Role::Thread), first(Role::Turn)) {
                (Some(start), None) if self.trace.len() - start >= MOST_IN_THREADS => {
                    Err("the threads have too many operations")
                }
                _ => Ok(()),
            },
        }
    }
}

/// The word among `known` that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = (known.into_iter()).map(|word| (strsim::jaro_winkler(&typed, word), word));
    let (score, word) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score > 0.7).then_some(word)
}

fn repeats(word: &str) -> Option<usize> {
    match word {
        "twice" => Some(2),
        _ => word.strip_prefix('x')?.parse().ok(),
    }
}

/// One item, or a range that includes both its ends.
fn items(word: &str) -> Result<impl Iterator<Item = Value>, String> {
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    match (first.parse::<Value>(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(format!(
            "`{word}` is not an item, such as `7`, or a range, such as `1..5`"
        )),
    }
}

#[cfg(test)]
mod tests {
    use crate::Operation::{Look, Put, Take};
    use rstest::rstest;

    use super::*;

    fn parse(text: &str) -> Result<Trace, String> {
        let mut rules = crate::testing::queue_rules();
        rules.reads_when_empty = false;
        rules.methods.retain(|role, _| !role.is_tally());
        parse_trace(&rules, text)
    }

    #[rstest]
    #[case("enqueue 1 2 3, dequeue, dequeue, peek")]
    #[case("Enqueue 1, 2, 3; dequeue twice; peek")]
    #[case("enqueue(1..=3)\ndequeue x2\npeek()")]
    fn one_trace_has_many_spellings(#[case] text: &str) {
        assert_eq!(
            parse(text).unwrap(),
            [Put(1), Put(2), Put(3), Take, Take, Look]
        );
    }

    #[rstest]
    #[case("enqueue 1, deqeue", "column 12", "Did you mean `dequeue`?")]
    #[case("enqueue 1, len", "column 12", "are: enqueue, dequeue, peek")]
    #[case("enqueue A", "column 1", "needs a number")]
    #[case("enqueue 1 99999999999", "column 11", "not an item")]
    #[case("enqueue 1, dequeue x2", "column 12", "no item is left")]
    #[case("enqueue 1..2000000000", "column 9", "10000 operations")]
    #[case(" ,", "column 1", "empty")]
    fn a_slip_is_placed(#[case] text: &str, #[case] place: &str, #[case] advice: &str) {
        let error = parse(text).unwrap_err();
        assert!(
            error.starts_with(&format!("at {place}:")) && error.contains(advice),
            "{error}"
        );
    }
}
