//! LeetCode's notation for a trace: an array of method names, and an array of their arguments.

use anyhow::{Context, Result, bail};
use kata_catalog::Kata;
use kata_judge::{Operation, Role, Value};
use serde_json::{Deserializer, json};

/// The two arrays, as LeetCode's test box takes them.
pub(crate) fn write(kata: &Kata, trace: &[Operation]) -> Vec<String> {
    let (mut names, mut arguments) = (vec![&*kata.type_name], vec![vec![]]);
    for &operation in trace {
        names.push(kata.rules.name(Role::of(operation)));
        arguments.push(match operation {
            Operation::Put(item) => vec![item],
            _ => vec![],
        });
    }
    vec![json!(names).to_string(), json!(arguments).to_string()]
}

/// The same calls in our own notation.
pub(crate) fn translate(kata: &Kata, text: &str) -> Result<String> {
    const SHAPE: &str = r#"LeetCode's notation is two arrays, as in ["MyQueue","push"] [[],[1]]"#;
    let mut first = Deserializer::from_str(text).into_iter::<Vec<String>>();
    let names = first.next().context(SHAPE)?.context(SHAPE)?;
    let rest = text[first.byte_offset()..]
        .trim_start()
        .trim_start_matches(',');
    let arguments: Vec<Vec<Option<Value>>> = serde_json::from_str(rest).context(SHAPE)?;
    if names.len() != arguments.len() {
        bail!(
            "there are {} names, but {} lists of arguments",
            names.len(),
            arguments.len()
        );
    }
    let call = |(name, arguments): (&String, Vec<Option<Value>>)| {
        let arguments = arguments.into_iter().flatten().map(|it| format!(" {it}"));
        name.clone() + &arguments.collect::<String>()
    };
    let constructor = usize::from(names.first() == Some(&kata.type_name));
    let calls: Vec<_> = names
        .iter()
        .zip(arguments)
        .skip(constructor)
        .map(call)
        .collect();
    Ok(calls.join(", "))
}
