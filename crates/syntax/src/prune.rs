//! Leaving out the code that an answer does not use, such as other problems in the same file.

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{ImplItem, Item, UseTree};

use crate::{blank, flatten, name, nested, parse, range, subject};

/// The names by which code can come to use a `Display` implementation.
const FORMATTING: &str =
    "Display to_string format print println eprint eprintln write writeln panic";

/// A part of the file that can be left out.
struct Part {
    range: Range<usize>,
    /// It is needed once some name in each of these sets is.
    needed_for: Vec<Vec<String>>,
    tokens: TokenStream,
}

/// `text` with spaces for every item that cannot be reached by name from `roots`. No byte moves.
pub fn prune(text: &str, roots: &[&str]) -> String {
    let items = parse(text).unwrap_or_default();
    let all = nested(&items);
    let defined: HashSet<String> = all
        .iter()
        .filter_map(|item| Some(name(item)?.to_string()))
        .collect();
    let mut unused: Vec<Part> = all.iter().flat_map(|item| parts(item, &defined)).collect();
    let mut names: HashSet<String> = roots.iter().map(|&root| root.to_owned()).collect();
    loop {
        let is_needed = |part: &mut Part| {
            (part.needed_for.iter()).all(|choices| choices.iter().any(|name| names.contains(name)))
        };
        let needed: Vec<Part> = unused.extract_if(.., is_needed).collect();
        if needed.is_empty() {
            break;
        }
        names.extend(needed.into_iter().flat_map(|part| words(part.tokens)));
    }
    let mut pruned = text.to_owned();
    unused
        .into_iter()
        .for_each(|part| blank(&mut pruned, part.range));
    pruned
}

fn parts(item: &Item, defined: &HashSet<String>) -> Vec<Part> {
    let whole = |needed_for| Part {
        range: range(item),
        needed_for,
        tokens: item.to_token_stream(),
    };
    match item {
        // Its items are parts of their own.
        Item::Mod(module) if module.content.is_some() => Vec::new(),
        Item::Use(import) if is_from_std(&import.tree) => Vec::new(),
        Item::Use(import) => {
            let words = words(import.tree.to_token_stream()).collect();
            vec![whole(vec![words])]
        }
        Item::Impl(block) => {
            let subject = subject(block).map(|segment| segment.ident.to_string());
            let Some((path, _)) = &block.trait_ else {
                return inherent_parts(block, vec![subject.unwrap_or_default()]);
            };
            let header = [path.to_token_stream(), block.self_ty.to_token_stream()];
            let own = header
                .into_iter()
                .flat_map(words)
                .filter(|word| defined.contains(word));
            // A trait of the file's own may be used by its methods' names alone.
            let methods = block.items.iter().filter_map(member_name);
            let is_own_trait = words(path.to_token_stream()).any(|word| defined.contains(&word));
            let mut needed_for = vec![own.chain(methods.filter(|_| is_own_trait)).collect()];
            if words(path.to_token_stream()).any(|word| word == "Display") {
                needed_for.push(FORMATTING.split(' ').map(String::from).collect());
            }
            vec![whole(needed_for)]
        }
        _ => vec![whole(
            name(item)
                .iter()
                .map(|ident| vec![ident.to_string()])
                .collect(),
        )],
    }
}

/// The block, which goes with its type, and each member, which must be named as well.
fn inherent_parts(block: &syn::ItemImpl, subject: Vec<String>) -> Vec<Part> {
    let member = |member: &ImplItem| Part {
        range: range(member),
        needed_for: [subject.clone()]
            .into_iter()
            .chain(member_name(member).map(|name| vec![name]))
            .collect(),
        tokens: member.to_token_stream(),
    };
    let header = Part {
        range: range(block),
        needed_for: vec![subject.clone()],
        tokens: block.generics.to_token_stream(),
    };
    block.items.iter().map(member).chain([header]).collect()
}

fn member_name(member: &ImplItem) -> Option<String> {
    match member {
        ImplItem::Fn(method) => Some(method.sig.ident.to_string()),
        ImplItem::Const(constant) => Some(constant.ident.to_string()),
        _ => None,
    }
}

/// Such an import always compiles, and may bring in a trait or a glob that is never named.
pub(crate) fn is_from_std(tree: &UseTree) -> bool {
    let first = words(tree.to_token_stream()).next().unwrap_or_default();
    ["std", "core", "self"].contains(&&*first) || tree.to_token_stream().to_string() == "super :: *"
}

/// The names in `tokens`, but for the modules of `std`: `std::iter` is no use of a method `iter`.
fn words(tokens: TokenStream) -> impl Iterator<Item = String> {
    let mut follows_std = false;
    flatten(tokens).filter_map(move |token| match token {
        TokenTree::Ident(word) => {
            let is_std_module = std::mem::replace(&mut follows_std, word == "std");
            (!is_std_module).then(|| word.to_string())
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_the_roots_reach_is_left() {
        let kept = "use std::mem; struct Q(S); struct S; impl Q { fn pop() { help() }";
        let text = format!(
            "{kept} fn spare() {{}} }} fn help() {{}} use other::Thing; impl Solution {{ fn pop() {{}} }} \
             impl Drop for S {{}} impl Drop for Solution {{}} fn main() {{}}"
        );
        let pruned = super::prune(&text, &["Q", "pop"]);
        assert_eq!(pruned.len(), text.len());
        let words: Vec<_> = pruned.split_whitespace().collect();
        assert_eq!(
            words.join(" "),
            format!("{kept} }} fn help() {{}} impl Drop for S {{}}")
        );
    }
}
