//! LeetCode's notation for a trace: an array of method names, and an array of their arguments.

use anyhow::{Context, Error, Result, bail};
use kata_catalog::Kata;
use kata_judge::{Call, Trace, Value};
use serde_json::{Deserializer, json};

/// The trace that `text` spells, in our notation or in LeetCode's.
pub fn parse_trace(kata: &Kata, text: &str) -> Result<Trace> {
    let translated = text.find('[').map(|start| translate(kata, &text[start..]));
    let translated = translated.transpose()?;
    kata_judge::parse_trace(&kata.rules, translated.as_deref().unwrap_or(text)).map_err(Error::msg)
}

/// The two arrays, as LeetCode's test box takes them.
pub(crate) fn write(kata: &Kata, trace: &[Call]) -> Vec<String> {
    let usual = kata.rules.methods.default_constructor();
    let mut names = vec![&*kata.type_name];
    let mut arguments = vec![usual.as_ref().map_or(&[][..], Call::arguments)];
    for call in trace {
        if call.method == Call::NEW {
            arguments[0] = call.arguments();
        } else {
            names.push(kata.rules.name(call));
            arguments.push(call.arguments());
        }
    }
    vec![json!(names).to_string(), json!(arguments).to_string()]
}

/// The same calls in our own notation.
fn translate(kata: &Kata, text: &str) -> Result<String> {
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
        let arguments = arguments
            .into_iter()
            .flatten()
            .map(|value| format!(" {value}"));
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
