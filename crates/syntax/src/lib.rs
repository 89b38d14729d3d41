//! Editing the text of an answer. Source is parsed only to place things, never to judge it.
//!
//! This crate serves the grader only, and may change in any release.

mod carry;

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Item, ItemImpl, PathSegment, Type};

pub use carry::carry;

/// The items of a file, or `None` if it does not parse.
fn parse(text: &str) -> Option<Vec<Item>> {
    // `syn::parse_file` would drop a shebang, and so shift every position.
    syn::parse_str::<syn::File>(text).ok().map(|it| it.items)
}

/// Where `node` is in the text that it was parsed from.
fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Every `impl` block in `items` and in their modules, with the type that it is for.
fn impls(items: &[Item]) -> Vec<(&PathSegment, &ItemImpl)> {
    let mut found = Vec::new();
    for item in items {
        match item {
            Item::Impl(block) => {
                if let Type::Path(subject) = &*block.self_ty {
                    found.extend(subject.path.segments.last().map(|name| (name, block)));
                }
            }
            Item::Mod(module) => found.extend(module.content.iter().flat_map(|it| impls(&it.1))),
            _ => {}
        }
    }
    found
}
