//! Editing the text of an answer, and reading the signatures of a solution. Source is never parsed
//! to judge it.
//!
//! Parsing recurses as deeply as the text nests, so a text can overflow any stack. The grader
//! therefore hands a learner's Rust to these functions only in a child process. A [`Grammar`] of
//! another language only scans.
//!
//! It never knows a kata, a verdict, a file or the compiler.
//!
//! This crate serves the grader only, and may change in any release.

mod carry;
mod classes;
mod detach;
mod found;
mod outline;
mod prune;
mod unsafe_code;

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Item, ItemImpl, PathSegment, Type};

pub use carry::{carry, extend};
pub use classes::{Class, Grammar};
pub use detach::detach;
pub use found::{Tidied, tidy};
pub use outline::{Function, Outline, Parameter, Unsupported, outline};
pub use prune::prune;
pub use unsafe_code::{UnsafeCode, find_unsafe, mentions_unsafe};

/// The items of a file, or `None` if it does not parse.
fn parse(text: &str) -> Option<Vec<Item>> {
    // `syn::parse_file` would drop a shebang, and so shift every position.
    let file: syn::File = syn::parse_str(text).ok()?;
    Some(file.items)
}

/// Every token in `tokens`, with those inside brackets.
fn flatten(tokens: TokenStream) -> impl Iterator<Item = TokenTree> {
    let mut open = vec![tokens.into_iter()];
    std::iter::from_fn(move || {
        loop {
            match open.last_mut()?.next() {
                Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
                Some(token) => return Some(token),
                None => _ = open.pop(),
            }
        }
    })
}

/// Every item in `items` and in their modules.
fn nested(items: &[Item]) -> Vec<&Item> {
    let with_contents = |item| [vec![item], nested(contents(item))].concat();
    items.iter().flat_map(with_contents).collect()
}

/// The items inside `item`, if it is a module.
fn contents(item: &Item) -> &[Item] {
    match item {
        Item::Mod(module) => module.content.as_ref().map_or(&[], |(_, items)| items),
        _ => &[],
    }
}

/// The name that `item` defines.
fn name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::ExternCrate(item) => Some(item.rename.as_ref().map_or(&item.ident, |(_, name)| name)),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// Makes a part of `text` spaces, and moves nothing.
fn blank(text: &mut String, part: Range<usize>) {
    let bytes = text[part.clone()].bytes();
    let spaces: String = bytes
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    text.replace_range(part, &spaces);
}

/// Where `node` is in the text that it was parsed from.
fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Every `impl` block in `items` and in their modules, with the type that it is for.
fn impls(items: &[Item]) -> Vec<(&PathSegment, &ItemImpl)> {
    let blocks = nested(items).into_iter().filter_map(|item| match item {
        Item::Impl(block) => Some((subject(block)?, block)),
        _ => None,
    });
    blocks.collect()
}

fn subject(block: &ItemImpl) -> Option<&PathSegment> {
    match &*block.self_ty {
        Type::Path(subject) => subject.path.segments.last(),
        _ => None,
    }
}
