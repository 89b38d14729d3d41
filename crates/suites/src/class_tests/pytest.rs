//! Tests in Python. They need no import but the answer, so one can be pasted into that.

use kata_catalog::Kata;
use kata_judge::{Reply, Type, Value};

use super::Style;
use crate::writing::indent;

const HEADING: &str = "\
\"\"\"One kata's public cases. Kata writes this file: put your own tests elsewhere.

They check replies only. `kata check` also tries far more calls, and checks their cost.
\"\"\"";

pub(super) struct Pytest;

impl Style for Pytest {
    fn file(&self, kata: &Kata, tests: &[String]) -> (String, String) {
        let import = format!(
            "from exercises.{} import {}",
            kata.file_stem(),
            kata.type_name
        );
        let text = format!("{HEADING}\n\n{import}\n\n\n{}\n", tests.join("\n\n\n"));
        (format!("test_{}.py", kata.module()), text)
    }

    fn test(&self, name: &str, statements: &[String]) -> String {
        format!("def test_{name}():\n{}", indent(&statements.join("\n")))
    }

    fn make(&self, subject: &str, class: &str, _: bool, arguments: &str) -> String {
        format!("{subject} = {class}({arguments})")
    }

    fn call(&self, subject: &str, method: &str, arguments: &str) -> String {
        match method {
            "__len__" => format!("len({subject})"),
            _ => format!("{subject}.{method}({arguments})"),
        }
    }

    fn literal(&self, kind: Type, value: Value) -> String {
        match (kind, value) {
            (Type::Bool, 0) => "False".to_owned(),
            (Type::Bool, _) => "True".to_owned(),
            _ => value.to_string(),
        }
    }

    fn expect(&self, expression: &str, _: Type, reply: Reply) -> String {
        match reply {
            Reply::Nothing => expression.to_owned(),
            Reply::None => format!("assert {expression} is None"),
            Reply::Flag(true) => format!("assert {expression} is True"),
            Reply::Flag(false) => format!("assert {expression} is False"),
            number => format!("assert {expression} == {number}"),
        }
    }

    fn forgive(&self, statement: &str) -> String {
        format!("try:\n    {statement}\nexcept IndexError:\n    pass  # That will do too.")
    }

    fn for_items(&self, _: Type, first: Value, last: Value, statement: &str) -> String {
        let end = i128::from(last) + 1;
        format!("for item in range({first}, {end}):\n{}", indent(statement))
    }

    fn repeat(&self, times: usize, statement: &str) -> String {
        format!("for _ in range({times}):\n{}", indent(statement))
    }
}
