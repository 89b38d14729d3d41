//! Cutting the ties between an answer and the project that its file came from.

use std::ops::Range;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, ItemImpl, Token};

use crate::prune::is_from_std;
use crate::{blank, flatten, nested, parse, range};

/// The traits that can be derived with no other crate.
const DERIVABLE: &str = "Clone Copy Debug Default Eq Hash Ord PartialEq PartialOrd";

/// `text` with spaces for the ties on `lines`, where the compiler met names that it does not know.
/// No byte moves.
///
/// A tie is an import, an implementation of a trait, a macro among the items, or an attribute. An
/// answer that compiles without it did not need it.
pub fn detach(text: &str, lines: &[usize]) -> String {
    let is_broken = |node: &dyn Spanned| {
        let (start, end) = (node.span().start(), node.span().end());
        (lines.iter()).any(|line| (start.line..=end.line).contains(line))
    };
    let mut detached = text.to_owned();
    for item in nested(&parse(text).unwrap_or_default()) {
        if is_a_tie(item) && is_broken(item) {
            blank(&mut detached, range(item));
        }
        for attribute in attributes(item) {
            if is_broken(attribute) {
                for part in foreign_parts(attribute) {
                    blank(&mut detached, part);
                }
            }
        }
    }
    detached
}

fn is_a_tie(item: &Item) -> bool {
    match item {
        Item::Use(import) => !is_from_std(&import.tree),
        Item::Impl(block) => block.trait_.is_some() && !is_drop(block),
        Item::Macro(call) => call.ident.is_none(),
        Item::ExternCrate(_) => true,
        _ => false,
    }
}

/// `Drop` runs though nothing names it.
fn is_drop(block: &ItemImpl) -> bool {
    let paths = block.trait_.iter().map(|(path, _)| path);
    paths
        .flat_map(|path| &path.segments)
        .any(|segment| segment.ident == "Drop")
}

/// Those of `item` itself, and of its fields or methods.
fn attributes(item: &Item) -> Vec<&Attribute> {
    match item {
        Item::Struct(item) => {
            let of_fields = item.fields.iter().flat_map(|field| &field.attrs);
            item.attrs.iter().chain(of_fields).collect()
        }
        Item::Impl(block) => {
            let of_methods = block.items.iter().flat_map(|member| match member {
                ImplItem::Fn(method) => &method.attrs[..],
                _ => &[],
            });
            block.attrs.iter().chain(of_methods).collect()
        }
        Item::Enum(item) => item.attrs.iter().collect(),
        Item::Fn(item) => item.attrs.iter().collect(),
        _ => Vec::new(),
    }
}

/// All of `attribute`, or of a `derive`, the traits that are not Rust's own.
fn foreign_parts(attribute: &Attribute) -> Vec<Range<usize>> {
    if !attribute.path().is_ident("derive") {
        return vec![range(attribute)];
    }
    let is_derivable = |path: &syn::Path| {
        let name = flatten(path.to_token_stream()).last();
        name.is_some_and(|name| DERIVABLE.split(' ').any(|known| name.to_string() == known))
    };
    let traits = attribute.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated);
    (traits.unwrap_or_default().pairs())
        .filter(|with_comma| !is_derivable(with_comma.value()))
        .map(|with_comma| range(&with_comma))
        .collect()
}
