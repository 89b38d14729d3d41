//! Traces as tests of a class: for pytest in Python, and for JUnit 5 in Java.

mod junit;
mod pytest;

use kata_catalog::{Kata, Language};
use kata_judge::{Call, Method, Reply, Returns, Script, Tag, Type, Value};

use crate::writing::{continues, own_scripts, public_scripts, subject};

/// The name and the text of a file of tests on the answer to `kata`, unless that is in Rust or has
/// no cases. A kata from a folder needs the `scripts` of its cases, and a built-in one needs none.
///
/// `test_peek.py` imports `exercises.peek`. `PeekTest.java` is in its skeleton's package.
pub fn file(kata: &Kata, scripts: &[Script]) -> Option<(String, String)> {
    let writer = Writer::of(kata, kata.skeleton())?;
    let scripts = match kata.is_built_in {
        true => public_scripts(kata),
        false => own_scripts(kata, scripts),
    };
    let test = |(name, script): &(String, Script)| writer.style.test(name, &writer.script(script));
    let tests: Vec<_> = scripts.iter().map(test).collect();
    (!tests.is_empty()).then(|| writer.style.file(kata, &tests))
}

/// A test that performs `trace`, and asserts that its last call gets the `expected` reply. It
/// calls the class and the methods what the `answer` does.
pub(crate) fn counterexample(
    kata: &Kata,
    answer: &str,
    trace: &[Call],
    expected: Reply,
) -> Option<String> {
    let writer = Writer::of(kata, answer)?;
    let (opening, calls) = writer.opening(trace);
    let mut lines = vec![opening];
    if let Some((&(last, may_raise), before)) = calls.split_last() {
        for run in before.chunk_by(|(a, a_may), (b, b_may)| continues(a, b) && a_may == b_may) {
            lines.extend(writer.fold(run));
        }
        lines.push(writer.statement(&last, may_raise, expected));
    }
    Some(writer.style.test("counterexample", &lines))
}

/// How one language, and its usual test framework, say things.
trait Style {
    /// The name and the text of a file with these `tests`.
    fn file(&self, kata: &Kata, tests: &[String]) -> (String, String);
    fn test(&self, name: &str, statements: &[String]) -> String;
    /// Makes `subject`, an instance of `class`.
    fn make(&self, subject: &str, class: &str, is_generic: bool, arguments: &str) -> String;
    fn call(&self, subject: &str, method: &str, arguments: &str) -> String;
    fn literal(&self, kind: Type, value: Value) -> String;
    /// Evaluates `expression`, and asserts its value, unless that is to be nothing.
    fn expect(&self, expression: &str, kind: Type, reply: Reply) -> String;
    /// Lets `statement` raise the usual exception for being empty.
    fn forgive(&self, statement: &str) -> String;
    /// Does `statement` for each `item` from `first` to `last`.
    fn for_items(&self, kind: Type, first: Value, last: Value, statement: &str) -> String;
    fn repeat(&self, times: usize, statement: &str) -> String;
}

/// A call, and whether it may raise an exception in place of giving nothing.
type Step = (Call, bool);

/// Writes calls to one answer.
struct Writer<'a> {
    kata: &'a Kata,
    style: &'static dyn Style,
    class: String,
    is_generic: bool,
    /// What the class calls its methods.
    declared: Vec<String>,
}

impl<'a> Writer<'a> {
    fn of(kata: &'a Kata, answer: &str) -> Option<Self> {
        let style: &dyn Style = match kata.language {
            Language::Rust => return None,
            Language::Python => &pytest::Pytest,
            Language::Java => &junit::Junit,
        };
        let class = kata.class_in(answer);
        Some(Self {
            kata,
            style,
            class: (class.as_ref()).map_or(kata.type_name.clone(), |class| class.name.clone()),
            is_generic: class
                .as_ref()
                .is_some_and(|class| class.item_type.is_some()),
            declared: class.map_or(Vec::new(), |class| class.methods),
        })
    }

    /// Statements that assert every reply.
    fn script(&self, script: &Script) -> Vec<String> {
        let (opening, calls) = self.opening(&script.trace);
        let replies = &script.replies[script.trace.len() - calls.len()..];
        let statement =
            |(&(call, may_raise), &reply): (&Step, &Reply)| self.statement(&call, may_raise, reply);
        let statements = calls.iter().zip(replies).map(statement);
        [opening].into_iter().chain(statements).collect()
    }

    /// The statement that makes an instance, and the calls of `trace` that are left to make.
    fn opening(&self, trace: &[Call]) -> (String, Vec<Step>) {
        let methods = &self.kata.rules.methods;
        let given = trace.first().filter(|call| call.method == Call::NEW);
        let call = given.copied().or(methods.default_constructor());
        let arguments = call.map_or(String::new(), |call| self.arguments(&call));
        let opening =
            (self.style).make(subject(self.kata), &self.class, self.is_generic, &arguments);

        let mut held = 0_usize;
        let step = |call: &Call| {
            let method = methods.of(call);
            let may_raise = held == 0 && matches!(method.returns, Returns::Optional(_));
            match method.tag {
                Some(Tag::Put) => held += 1,
                Some(Tag::Take) => held = held.saturating_sub(1),
                _ => {}
            }
            (*call, may_raise)
        };
        let rest = &trace[usize::from(given.is_some())..];
        (opening, rest.iter().map(step).collect())
    }

    /// Statements for a run of calls that [`continues`], whose replies do not matter.
    fn fold(&self, run: &[Step]) -> Vec<String> {
        let once = |&(call, may_raise): &Step| self.statement(&call, may_raise, Reply::Nothing);
        match run {
            [(first, false), _, .., (last, _)] if first != last => {
                let kind = self.kata.rules.methods.of(first).arguments[0].kind;
                let call = self.expression(first, "item");
                let statement = self.style.expect(&call, kind, Reply::Nothing);
                vec![(self.style).for_items(kind, first.argument(0), last.argument(0), &statement)]
            }
            [first, _, .., last] if first == last => {
                vec![self.style.repeat(run.len(), &once(first))]
            }
            _ => run.iter().map(once).collect(),
        }
    }

    fn statement(&self, call: &Call, may_raise: bool, reply: Reply) -> String {
        let kind = match self.kata.rules.methods.of(call).returns {
            Returns::Plain(kind) | Returns::Optional(kind) => kind,
            _ => Type::Item,
        };
        let expression = self.expression(call, &self.arguments(call));
        let statement = self.style.expect(&expression, kind, reply);
        match reply {
            Reply::None | Reply::Nothing if may_raise => self.style.forgive(&statement),
            _ => statement,
        }
    }

    fn expression(&self, call: &Call, arguments: &str) -> String {
        let name = self.name(self.kata.rules.methods.of(call));
        self.style.call(subject(self.kata), &name, arguments)
    }

    fn name(&self, method: &Method) -> String {
        let mut names = self.kata.names_of(method);
        let declared = names.iter().position(|name| self.declared.contains(name));
        names.swap_remove(declared.unwrap_or(0))
    }

    fn arguments(&self, call: &Call) -> String {
        let declared = self.kata.rules.methods.of(call).arguments.iter();
        let literals: Vec<_> = (declared.zip(call.arguments()))
            .map(|(argument, &value)| self.style.literal(argument.kind, value))
            .collect();
        literals.join(", ")
    }
}
