//! LeetCode's notation for a trace: an array of method names, and an array of their arguments.
//!
//! The first name is the type's, and stands for the constructor.

use anyhow::{Context, Error, Result, ensure};
use kata_catalog::Kata;
use kata_judge::{Argument, Call, Method, Tag, Trace, Type, Value};
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value as Json, json};

use crate::terms::Terms;

const SHAPE: &str = r#"LeetCode's notation is two arrays, as in ["MyQueue","push"] [[],[1]]"#;

/// The trace that `text` spells, in our notation or in LeetCode's.
pub fn parse_trace(kata: &Kata, text: &str) -> Result<Trace> {
    let translated = text.contains('[').then(|| translate(kata, text));
    let translated = translated.transpose()?;
    let parse = |rules| kata_judge::parse_trace(rules, translated.as_deref().unwrap_or(text));
    // A report's table has the language's names for the methods, and its JSON has the kata's.
    (parse(&Terms::of(kata).rules).or_else(|slip| parse(&kata.rules).or(Err(slip))))
        .map_err(Error::msg)
}

/// The two arrays, as LeetCode's test box takes them. It has no way to make a second instance.
pub(crate) fn write(kata: &Kata, trace: &[Call]) -> Vec<String> {
    if Call::any_makes_a_second(trace) {
        return Vec::new();
    }
    let methods = &kata.rules.methods;
    let arguments_of = |call: &Call| {
        let pairs = methods.of(call).arguments.iter().zip(call.arguments());
        pairs
            .map(|(argument, &value)| to_json(argument, value))
            .collect()
    };
    let (constructor, calls) = match trace {
        [first, rest @ ..] if first.method == Call::NEW => (Some(*first), rest),
        _ => (methods.default_constructor(), trace),
    };
    let mut names = vec![kata.type_name.clone()];
    names.extend(calls.iter().map(|call| kata.spelling(methods.of(call))));
    let mut arguments: Vec<Vec<Json>> = vec![constructor.as_ref().map_or(Vec::new(), arguments_of)];
    arguments.extend(calls.iter().map(arguments_of));
    vec![json!(names).to_string(), json!(arguments).to_string()]
}

fn to_json(argument: &Argument, value: Value) -> Json {
    match argument.kind {
        Type::Bool => json!(value != 0),
        _ => json!(value),
    }
}

/// The same calls in our own notation. Whatever surrounds the two arrays is passed over, so that
/// a problem's example can be pasted whole.
fn translate(kata: &Kata, mut text: &str) -> Result<String> {
    let names: Vec<String> = next_array(&mut text)?;
    let lists: Vec<Vec<Json>> = next_array(&mut text)?;
    ensure!(
        names.len() == lists.len(),
        "there are {} names, but {} lists of arguments",
        names.len(),
        lists.len()
    );
    let mut calls = Vec::new();
    for (index, (name, mut values)) in names.iter().zip(lists).enumerate() {
        values.retain(|value| !value.is_null());
        let method = match index == 0 && *name == kata.type_name {
            true => kata.rules.methods.tagged(Tag::New),
            false => Some(spelt(kata, name)?),
        };
        let (wanted, given) = (
            method.map_or(0, |method| method.arguments.len()),
            values.len(),
        );
        ensure!(
            wanted == given,
            "`{name}`, number {} in the list, has the wrong number of arguments: {given}, not {wanted}",
            index + 1
        );
        let is_plain = |value: &Json| value.is_number() || value.is_boolean();
        ensure!(values.iter().all(is_plain), "`{name}` takes only numbers");
        let values: String = values.iter().map(|value| format!(" {value}")).collect();
        calls.extend(method.map(|method| method.name.clone() + &values));
    }
    Ok(calls.join(", "))
}

/// Reads the first array in `text`, and leaves what follows it.
fn next_array<T: DeserializeOwned>(text: &mut &str) -> Result<T> {
    let start = &text[text.find('[').context(SHAPE)?..];
    let mut arrays = Deserializer::from_str(start).into_iter();
    let array = arrays.next().context(SHAPE)?.context(SHAPE)?;
    *text = &start[arrays.byte_offset()..];
    Ok(array)
}

/// The method that LeetCode, or Rust, calls `name`.
fn spelt<'a>(kata: &'a Kata, name: &str) -> Result<&'a Method> {
    let mut methods = kata.rules.methods.iter();
    let found = methods.find(|method| kata.spelling(method) == name || method.name == name);
    found.with_context(|| {
        let own = kata.rules.methods.own().map(|method| kata.spelling(method));
        format!(
            "`{name}` is no part of `{}`, which has `{}` and then: {}",
            kata.name,
            kata.type_name,
            own.collect::<Vec<_>>().join(", ")
        )
    })
}
