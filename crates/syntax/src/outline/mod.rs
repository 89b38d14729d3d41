//! Reading what one type offers its callers, and nothing of how it works.

mod numbers;
mod signature;
mod subject;

use serde::{Deserialize, Serialize};
use syn::spanned::Spanned;
use syn::{Attribute, Expr, ExprLit, Item, Lit};

use self::signature::Reader;
use self::subject::Subject;
use crate::found::with_plain_comments;
use crate::{blank, contents, parse, range};

/// A type, as its callers see it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// Its name.
    pub name: String,
    /// The line that declares it.
    pub line: usize,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// Its `new`. Without one, it has a `Default`.
    pub constructor: Option<Function>,
    /// Its methods, without the helpers.
    pub methods: Vec<Function>,
    /// Where no method is `pub`, those that were taken for helpers.
    pub presumed_helpers: Vec<String>,
    /// Its `pub` functions that take no `self`, other than `new`.
    pub other_functions: Vec<String>,
    /// The integers that its code spells out, the least first.
    pub numbers: Vec<u64>,
}

/// A constructor or a method. Its types are integers and `bool`, with any aliases resolved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// The line that declares it.
    pub line: usize,
    /// The lines of its doc comment.
    pub docs: Vec<String>,
    /// `&self` or `&mut self`.
    pub receiver: Option<String>,
    /// The rest of its parameters.
    pub parameters: Vec<Parameter>,
    /// What a method returns, such as `Option<i32>`.
    pub reply: Option<String>,
}

/// One parameter of a function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    /// A plain name, which is made up if the code gives none.
    pub name: String,
    /// Its type.
    pub kind: String,
}

/// Something that keeps a file from being outlined.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsupported {
    /// Where it is.
    pub line: usize,
    /// What it is, and what to do about it.
    pub problem: String,
}

impl Unsupported {
    fn at(node: &impl Spanned, problem: impl Into<String>) -> Self {
        Self {
            line: line(node),
            problem: problem.into(),
        }
    }
}

/// The outline of the type called `wanted`, or else of the one that `source` is about.
pub fn outline(source: &str, wanted: Option<&str>) -> Result<Outline, Vec<Unsupported>> {
    let file = parse_leniently(source).map_err(|problem| vec![problem])?;
    let items = in_use(&file);
    let subject = Subject::choose(&items, wanted).map_err(|problem| vec![problem])?;
    let (methods, presumed_helpers) = subject.methods(&examples(source, &items));

    let mut reader = Reader::new(&items, subject.name);
    let outline = Outline {
        name: reader.name(subject.name),
        line: line(subject.name),
        docs: docs(subject.attributes),
        constructor: subject.constructor().map(|new| reader.constructor(new)),
        methods: methods.iter().map(|method| reader.method(method)).collect(),
        presumed_helpers,
        other_functions: subject.other_functions(),
        numbers: numbers::spelt_out(&items),
    };
    let mut problems = reader.problems;
    problems.extend(subject.lacks_a_constructor());
    problems.sort_by_key(|problem| problem.line);
    match problems.is_empty() {
        true => Ok(outline),
        false => Err(problems),
    }
}

/// LeetCode's template ends with a doc comment that documents nothing.
fn parse_leniently(source: &str) -> Result<Vec<Item>, Unsupported> {
    if let Some(items) = parse(&format!("{source}\nconst _: () = ();")) {
        return Ok(items);
    }
    match syn::parse_str::<syn::File>(&with_plain_comments(source)) {
        Ok(file) => Ok(file.items),
        Err(error) => Err(Unsupported {
            line: match error.span().byte_range() {
                // An error at the end of the file has no place.
                place if place.end == 0 => source.lines().count().max(1),
                _ => error.span().start().line,
            },
            problem: match source.parse::<proc_macro2::TokenStream>() {
                Ok(_) => format!("this is not valid Rust: {error}"),
                Err(_) => "a bracket or a quote is unmatched, or a character is not Rust".into(),
            },
        }),
    }
}

/// The items in `items` and in their modules, without the tests and `main`.
fn in_use<'a>(items: &'a [Item]) -> Vec<&'a Item> {
    let used = |item: &'a Item| match item {
        Item::Mod(module) if is_for_tests(&module.attrs) => Vec::new(),
        Item::Mod(_) => in_use(contents(item)),
        Item::Fn(function) if function.sig.ident == "main" => Vec::new(),
        Item::Fn(function) if is_for_tests(&function.attrs) => Vec::new(),
        Item::Impl(block) if is_for_tests(&block.attrs) => Vec::new(),
        _ => vec![item],
    };
    items.iter().flat_map(used).collect()
}

/// What is left of `source` without its `items`: `main`, the tests, and comments such as the one in
/// which LeetCode shows each method in use.
fn examples(source: &str, items: &[&Item]) -> String {
    let mut text = source.to_owned();
    let places = items.iter().map(range);
    for place in places.filter(|place| place.end <= source.len()) {
        blank(&mut text, place);
    }
    text
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition = attribute.parse_args::<syn::Ident>();
        attribute.path().is_ident("test")
            || (attribute.path().is_ident("cfg") && condition.is_ok_and(|word| word == "test"))
    })
}

fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

/// The lines of a doc comment, each as it would follow `///`.
fn docs(attributes: &[Attribute]) -> Vec<String> {
    let mut lines = Vec::new();
    for attribute in attributes {
        // An inner doc comment is in the body, and so is private.
        if let (syn::AttrStyle::Outer, syn::Meta::NameValue(doc)) =
            (&attribute.style, &attribute.meta)
            && doc.path.is_ident("doc")
            && let Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) = &doc.value
        {
            let text = text.value();
            if !text.contains('\n') {
                lines.push(text.trim_end().to_owned());
                continue;
            }
            for line in text.trim().lines() {
                let words = line.trim().trim_start_matches('*').trim_start();
                lines.push(format!(" {words}").trim_end().to_owned());
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests;
