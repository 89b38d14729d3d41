//! Reading a trace that someone has typed, such as `enqueue 1 2 3, dequeue x2, peek`.
//!
//! Punctuation only separates words, so `enqueue(1); dequeue()` reads as it looks. A method with
//! arguments is called once for each set of them that follows, and `1..5` stands for five. Any call
//! may be repeated with `x3`.

use crate::{Call, Method, Model, Rules, Tag, Trace, Value};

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
        first_thread: None,
        has_turns: false,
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
    model: Model<'a>,
    /// Where the threads begin, and whether their turns have.
    first_thread: Option<usize>,
    has_turns: bool,
}

impl<'r> Parser<'r> {
    fn read<'a>(&mut self, text: &'a str) -> Result<(), Slip<'a>> {
        let is_separator = |letter: char| letter.is_whitespace() || ",;()\"'".contains(letter);
        let mut words = text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .peekable();
        while let Some(name) = words.next() {
            let method = self.method(name).map_err(|problem| (name, problem))?;
            let (before, mut arguments) = (self.trace.len(), Vec::new());
            let is_a_value = |word: &&str| {
                !method.arguments.is_empty()
                    && (!word.starts_with(char::is_alphabetic) || word.parse::<bool>().is_ok())
            };
            while let Some(word) = words.next_if(is_a_value) {
                for value in values(word).map_err(|problem| (word, problem))? {
                    check_range(method, arguments.len(), value)
                        .map_err(|problem| (word, problem))?;
                    arguments.push(value);
                    if arguments.len() == method.arguments.len() {
                        self.add(word, Call::new(method.number, &arguments))?;
                        arguments.clear();
                    }
                }
            }
            let times = words
                .next_if(|word| repeats(word).is_some())
                .and_then(repeats)
                .unwrap_or(1);
            let (call, times) = match self.trace[before..].last() {
                _ if method.arguments.is_empty() => (method.call_with(0), times),
                Some(&last) if arguments.is_empty() => (last, times.saturating_sub(1)),
                _ => return Err((name, needs_arguments(name, method))),
            };
            (0..times).try_for_each(|_| self.add(name, call))?;
        }
        if self.trace.is_empty() {
            return Err((text, format!("the trace is empty. {}", self.operations())));
        }
        Ok(())
    }

    fn method(&self, word: &str) -> Result<&'r Method, String> {
        let methods = self.rules.methods.iter();
        let named = methods
            .clone()
            .find(|method| method.name.eq_ignore_ascii_case(word));
        named.ok_or_else(|| {
            let advice = match closest(word, methods.map(|method| &*method.name)) {
                Some(meant) => format!("Did you mean `{meant}`?"),
                None => self.operations(),
            };
            format!("`{word}` is not an operation of this kata. {advice}")
        })
    }

    fn operations(&self) -> String {
        let names: Vec<_> = self
            .rules
            .methods
            .iter()
            .filter(|method| !matches!(method.tag, Some(Tag::Second | Tag::First)))
            .map(|method| &*method.name)
            .collect();
        format!("The operations are: {}", names.join(", "))
    }

    fn add<'a>(&mut self, word: &'a str, call: Call) -> Result<(), Slip<'a>> {
        if self.trace.len() == LONGEST {
            return Err((
                word,
                format!("a trace may have {LONGEST} operations at most"),
            ));
        }
        self.check_arrangement(call)
            .map_err(|problem| (word, problem))?;
        if self.rules.model.is_some() && !self.model.allows(&call) {
            let problem = format!("no item is left for `{word}`, and this kata never asks then");
            return Err((word, problem));
        }
        self.model.perform(&call);
        self.has_turns |= call.method == Call::TURN;
        if call.method == Call::THREAD {
            self.first_thread.get_or_insert(self.trace.len());
        }
        self.trace.push(call);
        Ok(())
    }

    fn check_arrangement(&self, call: Call) -> Result<(), String> {
        if let Some(problem) = self
            .rules
            .named_check()
            .objection(self.rules, &self.trace, call)
        {
            return Err(problem.to_owned());
        }
        let has_turns = self.has_turns;
        let problem = match call.method {
            Call::NEW if !self.trace.is_empty() => {
                return Err(format!("`{}` comes first", self.rules.name(&call)));
            }
            Call::SECOND | Call::FIRST if !self.model.allows(&call) => {
                "`second` and `first` take turns"
            }
            Call::SECOND | Call::FIRST if self.first_thread.is_some() => {
                "threads share one instance"
            }
            Call::THREAD if has_turns => "threads come before turns",
            Call::THREAD if self.trace.contains(&call) => "that thread is taken",
            Call::TURN
                if !self
                    .trace
                    .contains(&Call::new(Call::THREAD, call.arguments())) =>
            {
                "there is no such thread"
            }
            Call::TURN => return Ok(()),
            _ if !has_turns
                && self
                    .first_thread
                    .is_some_and(|start| self.trace.len() - start >= MOST_IN_THREADS) =>
            {
                "the threads have too many operations"
            }
            _ => return Ok(()),
        };
        Err(problem.to_owned())
    }
}

fn check_range(method: &Method, index: usize, value: Value) -> Result<(), String> {
    let argument = &method.arguments[index];
    let (first, last) = (argument.range.start(), argument.range.end());
    match argument.range.contains(&value) {
        true => Ok(()),
        false if method.takes_an_item_at(index) => {
            Err(format!("items run from {first} to {last} here"))
        }
        false => Err(format!(
            "`{}` runs from {first} to {last} here",
            argument.name
        )),
    }
}

fn needs_arguments(name: &str, method: &Method) -> String {
    let example: String = (1..=method.arguments.len())
        .map(|value| format!(" {value}"))
        .collect();
    match method.arguments.len() {
        1 => format!("`{name}` needs a number, as in `{name}{example}`"),
        count => format!("`{name}` needs {count} numbers, as in `{name}{example}`"),
    }
}

/// The word among `known` that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let likeness = |word: &&str| strsim::jaro_winkler(&typed, word);
    let alike = known.into_iter().filter(|word| likeness(word) > 0.7);
    // One wrong key is likelier than a beginning that is the same for longer.
    let is_one_slip = |word: &&str| strsim::damerau_levenshtein(&typed, word) <= 1;
    alike.max_by(|a, b| {
        (is_one_slip(a).cmp(&is_one_slip(b))).then(likeness(a).total_cmp(&likeness(b)))
    })
}

fn repeats(word: &str) -> Option<usize> {
    match word {
        "twice" => Some(2),
        _ => word.strip_prefix('x')?.parse().ok(),
    }
}

/// One value, or a range that includes both its ends.
fn values(word: &str) -> Result<impl Iterator<Item = Value>, String> {
    if let Ok(flag) = word.parse::<bool>() {
        return Ok(between(flag.into(), flag.into()));
    }
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    match (first.parse::<Value>(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) => Ok(between(first, last)),
        _ => Err(format!(
            "`{word}` is not a number, such as `7`, or a range, such as `1..5`"
        )),
    }
}

/// From `first` to `last`, upwards or downwards.
fn between(first: Value, last: Value) -> impl Iterator<Item = Value> {
    (first..=last).chain((last..=first).rev().filter(move |_| last < first))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::{Tag, testing};

    fn respelt(rules: &Rules, text: &str) -> Result<String, String> {
        let calls = parse_trace(rules, text)?
            .into_iter()
            .map(|call| rules.describe(&call));
        Ok(calls.collect::<Vec<_>>().join(", "))
    }

    fn parse(text: &str) -> Result<String, String> {
        let mut rules = testing::queue_rules();
        rules.reads_when_empty = false;
        for tag in [Tag::Len, Tag::IsEmpty] {
            rules.methods.set_aside(rules.methods.call(tag, 0).method);
        }
        respelt(&rules, text)
    }

    #[test]
    fn a_method_may_have_several_arguments() {
        let rules = testing::rules_with_two_arguments();
        let expected = "set 7 true, set 8 false, set 8 false";
        assert_eq!(
            respelt(&rules, "set(7, true) set 8 0 x2").unwrap(),
            expected
        );
        assert!(
            respelt(&rules, "set 7")
                .unwrap_err()
                .contains("needs 2 numbers")
        );
        assert!(
            respelt(&rules, "set 256 1")
                .unwrap_err()
                .contains("`key` runs from 0 to 255")
        );
    }

    #[rstest]
    #[case("enqueue 1 2 3, dequeue, dequeue, peek")]
    #[case("Enqueue 1, 2, 3; dequeue twice; peek")]
    #[case("enqueue(1..=3)\ndequeue x2\npeek()")]
    fn one_trace_has_many_spellings(#[case] text: &str) {
        assert_eq!(
            parse(text).unwrap(),
            "enqueue 1, enqueue 2, enqueue 3, dequeue, dequeue, peek"
        );
    }

    #[test]
    fn a_range_may_fall() {
        let rules = testing::queue_rules();
        assert_eq!(
            parse_trace(&rules, "enqueue 3..1"),
            parse_trace(&rules, "enqueue 3 2 1")
        );
    }

    #[rstest]
    #[case("enqueue 1, deqeue", "column 12", "Did you mean `dequeue`?")]
    #[case("enqueue 1, len", "column 12", "are: enqueue, dequeue, peek")]
    #[case("enqueue A", "column 1", "needs a number")]
    #[case("enqueue 1 99999999999", "column 11", "items run from")]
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
