//! Tests in Java, for JUnit 5.

use heck::ToLowerCamelCase;
use kata_catalog::Kata;
use kata_judge::{Reply, Type, Value};

use super::Style;
use crate::writing::indent;

const HEADING: &str = "\
// One kata's public cases. Kata writes this file: put your own tests elsewhere.
//
// They check replies only. `kata check` also tries far more calls, and checks their cost.
";

const IMPORTS: &str = "\
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
";

pub(super) struct Junit;

impl Style for Junit {
    fn file(&self, kata: &Kata, tests: &[String]) -> (String, String) {
        let package = (kata.skeleton().lines()).find(|line| line.starts_with("package "));
        let package = package.map_or(String::new(), |line| format!("{line}\n\n"));
        let (class, tests) = (kata.file_stem() + "Test", indent(&tests.join("\n\n")));
        let text = format!("{HEADING}\n{package}{IMPORTS}\nclass {class} {{\n{tests}\n}}\n");
        (class + ".java", text)
    }

    fn test(&self, name: &str, statements: &[String]) -> String {
        let (name, body) = (name.to_lower_camel_case(), indent(&statements.join("\n")));
        format!("@Test\nvoid {name}() {{\n{body}\n}}")
    }

    fn make(&self, subject: &str, class: &str, is_generic: bool, arguments: &str) -> String {
        let parameter = if is_generic { "<Integer>" } else { "" };
        format!("var {subject} = new {class}{parameter}({arguments});")
    }

    fn call(&self, subject: &str, method: &str, arguments: &str) -> String {
        format!("{subject}.{method}({arguments})")
    }

    fn literal(&self, kind: Type, value: Value) -> String {
        match kind {
            Type::Bool => (value != 0).to_string(),
            _ if kind.is_wide() => format!("{value}L"),
            _ => value.to_string(),
        }
    }

    fn expect(&self, expression: &str, kind: Type, reply: Reply) -> String {
        match reply {
            Reply::Nothing => format!("{expression};"),
            Reply::None => format!("assertNull({expression});"),
            Reply::Flag(true) => format!("assertTrue({expression});"),
            Reply::Flag(false) => format!("assertFalse({expression});"),
            number => {
                let suffix = if kind.is_wide() { "L" } else { "" };
                format!("assertEquals({number}{suffix}, {expression});")
            }
        }
    }

    fn forgive(&self, statement: &str) -> String {
        let usual = "java.util.NoSuchElementException | java.util.EmptyStackException";
        format!("try {{\n    {statement}\n}} catch ({usual} e) {{\n    // That will do too.\n}}")
    }

    fn for_items(&self, kind: Type, first: Value, last: Value, statement: &str) -> String {
        let greatest = if kind.is_wide() {
            Value::MAX
        } else {
            i32::MAX.into()
        };
        let first = self.literal(kind, first);
        let rest = match last == greatest {
            // The loop can end only by wrapping round.
            true => format!("item >= {first}; item++"),
            false => format!("item <= {}; item++", self.literal(kind, last)),
        };
        format!(
            "for (var item = {first}; {rest}) {{\n{}\n}}",
            indent(statement)
        )
    }

    fn repeat(&self, times: usize, statement: &str) -> String {
        format!(
            "for (int i = 0; i < {times}; i++) {{\n{}\n}}",
            indent(statement)
        )
    }
}
