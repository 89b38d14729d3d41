//! The few lines of Rust that connect an answer's methods to the harness.
//!
//! Each line names one of the answer's declarations at most. So when the adapter does not compile,
//! the line says what the answer lacks, and the learner never sees the adapter.

use kata_catalog::Kata;
use kata_judge::{Items, Method, Returns, Tag, Type};

/// The glob brings in the answer's traits, in case a method belongs to one.
const OPENING: &str = "use super::*; use kata_kit::harness::{self as kata_harness, replies as kata_replies, Carrier as _}; \
    impl crate::KataMain { pub(crate) fn drive(driver: &mut kata_harness::Driver) {";

/// An adapter's source.
pub(crate) struct Adapter<'a> {
    kata: &'a Kata,
    /// Each line, with the declaration that it relies on.
    lines: Vec<(String, Option<&'static str>)>,
}

impl<'a> Adapter<'a> {
    pub(crate) fn new(kata: &'a Kata) -> Self {
        let mut adapter = Self {
            kata,
            lines: Vec::new(),
        };
        adapter.add(OPENING);
        match kata.adapter {
            Some(own) => own.setup.iter().for_each(|line| adapter.add(line)),
            None => adapter.add_the_usual_setup(),
        }
        adapter.add("driver.created();");
        if kata.rules.asks_for_traces() {
            adapter.add("driver.next_call();");
        } else if kata.adapter.is_some_and(|own| own.is_shared) {
            adapter.add("driver.share(&|call| match call.method {");
            adapter.add_an_arm_for_each_method();
            adapter.add("_ => kata_replies::nothing(()) });");
        } else if let Some(word) = kata.adapter.and_then(|own| own.beside.as_deref()) {
            adapter.add("driver.run_beside(&mut |call| match call.method {");
            adapter.add_an_arm_for_each_method();
            adapter.add("_ => kata_replies::nothing(()) }, &|call| match call.method {");
            let methods = kata.rules.methods.iter();
            methods
                .filter(|method| method.name == word)
                .for_each(|method| adapter.add_an_arm(method));
            adapter.add("_ => kata_replies::nothing(()) });");
        } else {
            adapter.add("loop { let call = driver.next_call(); let reply = match call.method {");
            adapter.add_an_arm_for_each_method();
            adapter.add("_ => return }; driver.returned(&reply); }");
        }
        adapter.add("} }");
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

    fn add_the_usual_setup(&mut self) {
        let methods = &self.kata.rules.methods;
        // If an answer is generic where it need not be, its parameter is inferred.
        let (import, annotation) = if methods.are_generic() {
            ("type Subject = $Type<$Item>;", ": Subject")
        } else {
            ("use $Type as Subject;", "")
        };
        self.add(import);
        if let Some(call) = methods.default_constructor() {
            self.add(&format!(
                "let call = driver.constructor(&{:?});",
                call.arguments()
            ));
        }
        let arguments = methods.tagged(Tag::New).map_or(String::new(), arguments);
        self.add(&format!(
            "let mut subject{annotation} = Subject::$new({arguments});"
        ));
    }

    fn add_an_arm_for_each_method(&mut self) {
        for method in self.kata.rules.methods.iter() {
            self.add_an_arm(method);
        }
    }

    fn add_an_arm(&mut self, method: &Method) {
        let template = match self.kata.adapter {
            Some(own) => own.calls.get(&method.name).map(String::as_str),
            // `&mut` coerces to `&`, so a reading method may take either.
            None => method
                .is_own()
                .then_some("Subject::$method(&mut subject, $0)"),
        };
        if let Some(template) = template {
            let call = template.replace("$0", &arguments(method));
            let line = format!("{} => {},", method.number, reply(method.returns, &call));
            self.add_naming(&line, &method.name);
        }
    }

    fn add(&mut self, template: &str) {
        self.add_naming(template, "");
    }

    /// Adds a line, with the placeholders that the catalog's `adapters.toml` describes.
    fn add_naming(&mut self, template: &str, method: &str) {
        let type_name = &*self.kata.type_name;
        let names = [("$Type", type_name), ("$new", "new"), ("$method", method)];
        let named = names.iter().find(|(word, _)| template.contains(word));
        let item = match self.kata.rules.items() {
            Items::Copy => "kata_harness::Item",
            Items::Clone => "kata_harness::Cloneable",
            Items::Unique => "kata_harness::Unique",
        };
        let line = template
            .replace("$Type", "super::$Type")
            .replace("$Item", item);
        let line = (names.iter()).fold(line, |line, (word, name)| line.replace(word, name));
        self.lines.push((
            line,
            named.and_then(|(_, name)| self.kata.declaration(name)),
        ));
    }
}

/// The arguments of `method`, taken from a variable named `call`.
fn arguments(method: &Method) -> String {
    let kinds = method.arguments.iter().map(|argument| argument.kind);
    let argument = |(index, kind)| match kind {
        Type::Item => format!("$Item::given(call.argument({index}))"),
        Type::Bool => format!("call.argument({index}) != 0"),
        Type::Integer(name) => format!("call.argument({index}) as {name}"),
    };
    kinds
        .enumerate()
        .map(argument)
        .collect::<Vec<_>>()
        .join(", ")
}

/// Code that makes `call`, insists on the type that it returns, and gives that as a reply.
fn reply(returns: Returns, call: &str) -> String {
    match returns {
        Returns::Nothing => format!("kata_replies::nothing({call})"),
        Returns::Shown => format!("kata_replies::shown::<$Item>({call})"),
        Returns::Refusal => format!("kata_replies::offered::<$Item>({call})"),
        Returns::Optional(Type::Item) => format!("kata_replies::taken::<$Item>({call})"),
        Returns::Plain(Type::Item) => format!("kata_replies::taken::<$Item>(Some({call}))"),
        Returns::Plain(Type::Bool) => format!("kata_replies::flag({call})"),
        Returns::Plain(Type::Integer(name)) => {
            format!("{{ let number: {name} = {call}; kata_replies::number(number as i128) }}")
        }
        Returns::Optional(kind) => {
            let some = reply(Returns::Plain(kind), "value");
            format!("match {call} {{ Some(value) => {some}, None => kata_replies::none() }}")
        }
    }
}
