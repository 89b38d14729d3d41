//! What a learner is given. It is written from the outline alone, so the design cannot leak.

use kata_syntax::{Function, Outline, Parameter};

use super::BLANK_TASK;

const OPENING: &str = "\
//! Add the fields that you need, and replace each `todo!()`.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.
";

/// The text of `skeleton.rs`.
pub(super) fn write(outline: &Outline) -> String {
    let plain = Function {
        name: "new".to_owned(),
        ..Function::default()
    };
    let new = Function {
        reply: Some("Self".to_owned()),
        ..outline.constructor.clone().unwrap_or(plain)
    };
    let stubs: Vec<_> = [&new]
        .into_iter()
        .chain(&outline.methods)
        .map(stub)
        .collect();
    let (name, docs, stubs) = (&outline.name, comment(&outline.docs, ""), stubs.join("\n"));
    format!("{OPENING}\n{docs}pub struct {name} {{}}\n\nimpl {name} {{\n{stubs}}}\n")
}

/// The text of `task.md`.
pub(super) fn task(outline: &Outline) -> String {
    let entry = |function: &Function| {
        let gist = function.docs.iter().take_while(|line| !line.is_empty());
        let gist: Vec<_> = gist.map(|line| line.trim()).collect();
        let colon = if gist.is_empty() { "" } else { ": " };
        format!(
            "- `{}`{colon}{}\n",
            signature(function, None),
            gist.join(" ")
        )
    };
    let functions = outline.constructor.iter().chain(&outline.methods);
    let entries: String = functions.map(entry).collect();
    format!(
        "{BLANK_TASK}\n\nWrite `{}`, with these methods.\n\n{entries}",
        outline.name
    )
}

/// What a solution that has only a `Default` lacks.
pub(super) fn new_from_default(name: &str) -> String {
    format!("\nimpl {name} {{\n    pub fn new() -> Self {{\n        Self::default()\n    }}\n}}\n")
}

/// The signature of `function` on one line, without `fn`.
pub(super) fn signature(function: &Function, receiver: Option<&str>) -> String {
    let parameters = function.parameters.iter();
    let parameters = parameters.map(|Parameter { name, kind }| format!("{name}: {kind}"));
    let inputs: Vec<_> = receiver
        .map(String::from)
        .into_iter()
        .chain(parameters)
        .collect();
    let reply = function.reply.as_ref().map(|reply| format!(" -> {reply}"));
    format!(
        "{}({}){}",
        function.name,
        inputs.join(", "),
        reply.unwrap_or_default()
    )
}

fn stub(function: &Function) -> String {
    let docs = comment(&function.docs, "    ");
    let signature = signature(function, function.receiver.as_deref());
    format!("{docs}    pub fn {signature} {{\n        todo!()\n    }}\n")
}

fn comment(docs: &[String], indent: &str) -> String {
    docs.iter()
        .map(|line| format!("{indent}///{line}\n"))
        .collect()
}
