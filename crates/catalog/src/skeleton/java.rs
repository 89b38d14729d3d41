//! A skeleton in Java. Its class is not `public`, so that the file may be named after the kata.

use heck::ToLowerCamelCase;
use kata_judge::{Argument, Container, Method, Returns, Type};

use super::indent;
use crate::{Kata, Language};

pub(super) fn skeleton(kata: &Kata) -> String {
    let (name, item) = (&kata.type_name, kata.item_type());
    let (mut fields, mut imports) = (String::new(), Vec::new());
    for (field, kind) in kata.fields() {
        let interface = if kind == Container::Queue {
            "Queue"
        } else {
            "Deque"
        };
        let (field, item) = (variable(field), item.unwrap_or("Integer"));
        fields += &format!("private final {interface}<{item}> {field} = new ArrayDeque<>();\n");
        imports.extend(["ArrayDeque", interface].map(|name| format!("import java.util.{name};\n")));
    }
    imports.sort();
    imports.dedup();

    let mut members = vec![fields];
    if !kata.comes_constructed() {
        members.push(stub(kata, None, item));
    }
    members.extend((kata.rules.methods.own()).map(|method| stub(kata, Some(method), item)));
    let parameter = item.map_or(String::new(), |item| format!("<{item}>"));
    let (docs, members) = (javadoc(&kata.docs(name)), indent(&paragraphs(members)));
    paragraphs(vec![
        prefixed("//", &escaped(&kata.heading())),
        package(kata),
        imports.concat(),
        format!("{docs}class {name}{parameter} {{\n{members}}}\n"),
    ])
}

/// Several katas may have a class of one name. LeetCode's do not, and it would refuse a package.
fn package(kata: &Kata) -> String {
    match kata.is_leetcode {
        true => String::new(),
        false => format!("package {};\n", Language::Java.unreserved(&kata.module())),
    }
}

pub(super) fn stub(kata: &Kata, method: Option<&Method>, item: Option<&str>) -> String {
    let docs = javadoc(&kata.docs(method.map_or("new", |method| &method.name)));
    let (signature, body) = (signature(kata, method, item), Language::Java.unfinished());
    format!("{docs}public {signature} {{\n    {body};\n}}\n")
}

pub(super) fn signature(kata: &Kata, method: Option<&Method>, item: Option<&str>) -> String {
    let named = |kind: Type| match (kind, item) {
        (Type::Item, Some(item)) => (item, item),
        (Type::Bool, _) => ("boolean", "Boolean"),
        _ if kind.is_wide() => ("long", "Long"),
        _ => ("int", "Integer"),
    };
    let (plain, boxed) = (|kind| named(kind).0, |kind| named(kind).1);
    let parameter =
        |argument: &Argument| format!("{} {}", plain(argument.kind), variable(&argument.name));
    let typed = kata.typed(method);
    let arguments = typed.iter().flat_map(|method| &method.arguments);
    let parameters = arguments.map(parameter).collect::<Vec<_>>().join(", ");
    let Some((method, typed)) = method.zip(typed) else {
        return format!("{}({parameters})", kata.type_name);
    };
    let reply = match typed.returns {
        Returns::Plain(kind) => plain(kind),
        Returns::Optional(kind) => boxed(kind),
        Returns::Shown => boxed(Type::Item),
        Returns::Nothing | Returns::Refusal => "void",
    };
    format!("{reply} {}({parameters})", kata.names_of(method)[0])
}

fn variable(name: &str) -> String {
    match name.to_lower_camel_case() {
        camel if camel.starts_with(char::is_alphabetic) => Language::Java.unreserved(&camel),
        _ => Language::Java.unreserved(name),
    }
}

fn javadoc(markdown: &str) -> String {
    let text = escaped(markdown).replace("*/", "* /");
    let parts: Vec<_> = text.split('`').collect();
    let marked = |pair: &[&str]| match pair {
        [prose, code] => format!("{prose}{{@code {code}}}"),
        _ => pair.concat(),
    };
    let text: String = parts.chunks(2).map(marked).collect();
    match text.lines().count() {
        0 => String::new(),
        1 => format!("/** {text} */\n"),
        _ => format!("/**\n{} */\n", prefixed(" *", &text)),
    }
}

/// Java reads `\u` as the start of a character, even in a comment.
fn escaped(comment: &str) -> String {
    comment.replace('\\', "\\\\")
}

fn prefixed(prefix: &str, text: &str) -> String {
    let line = |line| format!("{prefix} {line}").trim_end().to_owned() + "\n";
    text.lines().map(line).collect()
}

fn paragraphs(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
