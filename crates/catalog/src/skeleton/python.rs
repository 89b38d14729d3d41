//! A skeleton in Python, laid out as `ruff format` would.

use kata_judge::{Argument, Container, Method, Returns, Type};

use super::indent;
use crate::{Kata, Language};

pub(super) fn skeleton(kata: &Kata) -> String {
    let (name, item) = (&kata.type_name, kata.item_type());
    let mut members = vec![docstring(&kata.docs(name)), constructor(kata)];
    members.extend((kata.rules.methods.own()).map(|method| stub(kata, Some(method), item, true)));
    members.retain(|member| !member.is_empty());
    let members = indent(&members.join("\n"));

    let mut opening = vec![docstring(&kata.heading())];
    let is_optional = |method: &Method| matches!(method.returns, Returns::Optional(_));
    if kata.rules.methods.own().any(is_optional) {
        // Python 3.9 cannot evaluate `int | None`.
        opening.push("from __future__ import annotations\n".to_owned());
    }
    let mut imports = String::new();
    if (kata.fields().iter()).any(|&(_, kind)| kind == Container::Queue) {
        imports += "from collections import deque\n";
    }
    if let Some(item) = item {
        imports +=
            &format!("from typing import Generic, TypeVar\n\n{item} = TypeVar(\"{item}\")\n");
    }
    opening.push(imports);
    opening.retain(|part| !part.is_empty());
    let base = item.map_or(String::new(), |item| format!("(Generic[{item}])"));
    let text = format!("{}\n\nclass {name}{base}:\n{members}", opening.join("\n"));
    text.trim_start().to_owned()
}

fn constructor(kata: &Kata) -> String {
    if !kata.comes_constructed() {
        return stub(kata, None, kata.item_type(), true);
    }
    let item = kata.item_type().unwrap_or("int");
    let field = |(name, kind)| match (Language::Python.unreserved(name), kind) {
        (name, Container::Queue) => format!("self.{name}: deque[{item}] = deque()\n"),
        (name, _) => format!("self.{name}: list[{item}] = []\n"),
    };
    let fields: String = kata.fields().into_iter().map(field).collect();
    let body = indent(&(docstring(&kata.docs("new")) + &fields));
    format!("def {}:\n{body}", signature(kata, None, None, true))
}

pub(super) fn stub(
    kata: &Kata,
    method: Option<&Method>,
    item: Option<&str>,
    is_typed: bool,
) -> String {
    let docs = docstring(&kata.docs(method.map_or("new", |method| &method.name)));
    let body = indent(&(docs + Language::Python.unfinished()));
    format!("def {}:\n{body}", signature(kata, method, item, is_typed))
}

pub(super) fn signature(
    kata: &Kata,
    method: Option<&Method>,
    item: Option<&str>,
    is_typed: bool,
) -> String {
    let name = method.map_or("__init__".to_owned(), |method| {
        kata.names_of(method).remove(0)
    });
    let named = |kind| match kind {
        Type::Item => item.unwrap_or("int"),
        Type::Bool => "bool",
        Type::Integer(_) => "int",
    };
    let parameter = |argument: &Argument| match Language::Python.unreserved(&argument.name) {
        name if is_typed => format!(", {name}: {}", named(argument.kind)),
        name => format!(", {name}"),
    };
    let typed = kata.typed(method);
    let arguments = typed.iter().flat_map(|method| &method.arguments);
    let parameters: String = arguments.map(parameter).collect();
    let reply = match typed.map(|method| method.returns) {
        _ if !is_typed => String::new(),
        Some(Returns::Plain(kind)) => format!(" -> {}", named(kind)),
        Some(Returns::Optional(kind)) => format!(" -> {} | None", named(kind)),
        Some(Returns::Shown) => format!(" -> {} | None", named(Type::Item)),
        _ => " -> None".to_owned(),
    };
    format!("{name}(self{parameters}){reply}")
}

fn docstring(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace("\"\"\"", "\\\"\\\"\\\"");
    match text.lines().count() {
        0 => String::new(),
        1 if !text.ends_with('"') => format!("\"\"\"{text}\"\"\"\n"),
        _ => format!("\"\"\"{text}\n\"\"\"\n"),
    }
}
