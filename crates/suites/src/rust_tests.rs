//! Traces as `#[test]`s, for a learner to run under Cargo.

use kata_catalog::Kata;
use kata_judge::{Call, Reply, Returns, Script, Type, Value};

use crate::writing::{continues, indent, own_scripts, public_scripts, subject};

const HEADING: &str = "\
//! Each kata's public cases and snapshot traces. Kata writes this file: put your own tests elsewhere.
//!
//! `cargo test peek::` runs those of one kata. They check replies only, while `kata check` also
//! tries far more traces, the containers and the cost. They can reach only what is `pub`.

#![allow(unused)]
";

const OWN_HEADING: &str = "\
//! The public cases of your instructor's own katas. They check replies only, and can reach only
//! what is `pub`.

#![allow(unused)]
";

/// A file of tests on the answers to `katas`, which are the modules of `kata_exercises`.
pub fn file(katas: &[&Kata]) -> String {
    let modules = katas.iter().map(|kata| module(kata, &public_tests(kata)));
    HEADING.to_owned() + &modules.collect::<String>()
}

/// The same for katas from folders. Each comes with a script for each of its cases.
pub fn own_cases(katas: &[(&Kata, Vec<Script>)]) -> String {
    let mut file = OWN_HEADING.to_owned();
    for &(kata, ref scripts) in katas {
        let tests = tests(kata, &own_scripts(kata, scripts));
        file += &module(kata, &tests);
    }
    file
}

fn module(kata: &Kata, tests: &[String]) -> String {
    let (name, mut tests) = (kata.module(), tests.join("\n\n"));
    let mut opening = format!("use kata_exercises::{name}::*;");
    if kata.is_leetcode {
        // Imported inside a test, the answer's type hides its stand-in.
        tests = tests.replace("() {\n", &format!("() {{\n    {opening}\n"));
        opening = stand_ins(kata);
    }
    let body = indent(&format!("{opening}\n\n{tests}"));
    format!("\n#[rustfmt::skip]\nmod {name} {{\n{body}\n}}\n")
}

/// A test that performs `trace`, and asserts that its last call gets the `expected` reply.
pub(crate) fn counterexample(kata: &Kata, trace: &[Call], expected: Reply) -> String {
    let writer = Writer { kata };
    let (mut lines, start) = writer.opening(trace);
    if let Some((last, before)) = trace[start..].split_last() {
        for run in before.chunk_by(continues) {
            lines.extend(writer.fold(run));
        }
        lines.push(writer.statement(last, expected));
    }
    test("counterexample", &lines)
}

fn public_tests(kata: &Kata) -> Vec<String> {
    if kata.rules.asks_for_traces() {
        let reason = format!("\"only `kata check {}` has the faulty queues\"", kata.name);
        let test = test(
            "every_faulty_queue_is_exposed",
            &[format!("panic!({reason});")],
        );
        return vec![format!("#[ignore = {reason}]\n{test}")];
    }
    tests(kata, &public_scripts(kata))
}

fn tests(kata: &Kata, scripts: &[(String, Script)]) -> Vec<String> {
    let write = |(name, script): &(String, Script)| test(name, &Writer { kata }.script(script));
    scripts.iter().map(write).collect()
}

/// Code pasted from LeetCode has no `pub`, and a test that named it would keep every kata's tests
/// from compiling. Rust passes over a private type or method if it can find another of that name.
fn stand_ins(kata: &Kata) -> String {
    let methods = kata.rules.methods.own().map(|method| &*method.name);
    let declarations = (["new"].into_iter().chain(methods)).filter_map(|name| {
        // With `&mut self`, it is the last to be considered.
        let declaration = kata.declaration(name)?.replace("&self", "&mut self");
        let declaration = declaration.trim_start_matches("pub ");
        Some(format!(
            "    {declaration} {{ panic!(\"`cargo test` needs `pub` on `{}` and on `{name}`\") }}\n",
            kata.type_name
        ))
    });
    format!(
        "// These stand in for whatever the answer has not made `pub`.\n\
         type {} = ();\n\
         impl<Answer> Private for Answer {{}}\n\
         trait Private: Sized {{\n{}}}",
        kata.type_name,
        declarations.collect::<String>()
    )
}

fn test(name: &str, lines: &[String]) -> String {
    format!("#[test]\nfn {name}() {{\n{}\n}}", indent(&lines.join("\n")))
}

/// Writes calls to one kata's answer.
struct Writer<'a> {
    kata: &'a Kata,
}

impl Writer<'_> {
    /// Statements that assert every reply. Threads run as the system sees fit, and not in turns.
    fn script(&self, Script { trace, replies, .. }: &Script) -> Vec<String> {
        let (mut lines, start) = self.opening(trace);
        let mut threads: Vec<Vec<String>> = Vec::new();
        for (call, &reply) in trace.iter().zip(replies).skip(start) {
            match (call.method, threads.last_mut()) {
                (Call::THREAD, _) => threads.push(Vec::new()),
                (Call::TURN, None) => {}
                (Call::TURN, Some(_)) => {
                    let spawn =
                        |body: Vec<_>| format!("    scope.spawn(|| {{ {} }});", body.join(" "));
                    lines.push("std::thread::scope(|scope| {".to_owned());
                    lines.extend(threads.drain(..).map(spawn));
                    lines.push("});".to_owned());
                }
                (_, Some(thread)) => thread.push(self.statement(call, reply)),
                (_, None) => lines.push(self.statement(call, reply)),
            }
        }
        lines
    }

    /// The statements that make an instance, and how many calls of `trace` they stand for.
    fn opening(&self, trace: &[Call]) -> (Vec<String>, usize) {
        if let Some(adapter) = self.kata.adapter {
            return (
                adapter.setup.iter().map(|line| self.fill(line)).collect(),
                0,
            );
        }
        let methods = &self.kata.rules.methods;
        let given = trace.first().filter(|call| call.method == Call::NEW);
        let call = given.copied().or(methods.default_constructor());
        let arguments = call.map_or(String::new(), |call| self.arguments(&call));
        let parameter = if methods.are_generic() { "::<i32>" } else { "" };
        let (subject, name) = (subject(self.kata), &self.kata.type_name);
        let line = format!("let mut {subject} = {name}{parameter}::new({arguments});");
        (vec![line], usize::from(given.is_some()))
    }

    /// Statements for a run of calls that [`continues`], whose replies do not matter.
    fn fold(&self, run: &[Call]) -> Vec<String> {
        let unheeded = |call: &Call, arguments: &str| match self.kata.rules.methods.of(call).returns
        {
            Returns::Refusal => format!("_ = {};", self.expression(call, arguments)),
            _ => format!("{};", self.expression(call, arguments)),
        };
        let once = |call: &Call| unheeded(call, &self.arguments(call));
        match run {
            [first, _, .., last] if first != last => {
                let (from, to) = (first.argument(0), last.argument(0));
                vec![format!(
                    "for item in {from}..={to} {{ {} }}",
                    unheeded(first, "item")
                )]
            }
            [first, _, _, ..] => vec![format!("for _ in 0..{} {{ {} }}", run.len(), once(first))],
            _ => run.iter().map(once).collect(),
        }
    }

    fn statement(&self, call: &Call, reply: Reply) -> String {
        let expression = self.expression(call, &self.arguments(call));
        let expected = match (self.kata.rules.methods.of(call).returns, reply) {
            (_, Reply::Nothing) => return format!("{expression};"),
            (Returns::Plain(_), Reply::Flag(true)) => return format!("assert!({expression});"),
            (Returns::Plain(_), Reply::Flag(false)) => return format!("assert!(!{expression});"),
            (_, Reply::Ok) => "Ok(())".to_owned(),
            (Returns::Plain(_) | Returns::Refusal, _) | (_, Reply::None) => reply.to_string(),
            (Returns::Shown, _) => format!("Some(&{reply})"),
            _ => format!("Some({reply})"),
        };
        format!("assert_eq!({expression}, {expected});")
    }

    fn expression(&self, call: &Call, arguments: &str) -> String {
        let name = self.kata.rules.name(call);
        match self.kata.adapter {
            Some(adapter) => {
                let template = self.fill(&adapter.calls[name]);
                template.replace("$method", name).replace("$0", arguments)
            }
            None => format!("{}.{name}({arguments})", subject(self.kata)),
        }
    }

    fn arguments(&self, call: &Call) -> String {
        let declared = self.kata.rules.methods.of(call).arguments.iter();
        let literal = |(kind, &value): (Type, &Value)| match kind {
            Type::Bool => (value != 0).to_string(),
            _ => value.to_string(),
        };
        let literals = declared
            .map(|argument| argument.kind)
            .zip(call.arguments())
            .map(literal);
        literals.collect::<Vec<_>>().join(", ")
    }

    fn fill(&self, template: &str) -> String {
        let with_types = template
            .replace("$Type", &self.kata.type_name)
            .replace("$Item", "i32");
        with_types.replace("$new", "new")
    }
}
