//! Making a file that was saved from LeetCode compile by itself. No line moves.

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use serde::{Deserialize, Serialize};
use syn::{Item, ItemMod, UseTree};

use crate::{blank, contents, flatten, name, nested, parse, range};

/// What LeetCode lets a file use without importing it.
const COLLECTIONS: [&str; 7] = [
    "BTreeMap",
    "BTreeSet",
    "BinaryHeap",
    "HashMap",
    "HashSet",
    "LinkedList",
    "VecDeque",
];

/// A file that is ready for its adapter.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Tidied {
    /// Its text.
    pub text: String,
    /// The end of the module that declares the type. `None` is the end of the file.
    pub adapter_at: Option<usize>,
    /// If several modules declare the type, the line of the one that was chosen.
    pub chosen_line: Option<usize>,
}

/// Makes doc comments plain, drops imports from the rest of the project that the file was in, and
/// imports the collections.
pub fn tidy(source: &str, type_name: &str) -> Tidied {
    let mut text = with_plain_comments(source);
    let items = parse(&text).unwrap_or_default();
    let all = nested(&items);
    let names = all.iter().filter_map(|item| name(item));
    let defined: HashSet<String> = names.map(ToString::to_string).collect();
    let is_defined = |word: &str| defined.contains(word);
    for item in &all {
        if matches!(item, Item::Use(import) if leaves_the_file(&import.tree, false, &is_defined)) {
            blank(&mut text, range(item));
        }
    }

    let mut homes = homes(&items, type_name, Vec::new());
    homes.sort_by_key(|(path, _)| (path.iter().any(|module| is_for_tests(module)), path.len()));
    let path = homes.first().map_or(&[][..], |(path, _)| path);
    for module in path.iter().filter(|module| is_for_tests(module)) {
        module
            .attrs
            .iter()
            .for_each(|attribute| blank(&mut text, range(attribute)));
    }

    let wanted = COLLECTIONS
        .into_iter()
        .filter(|collection| source.contains(collection) && !is_defined(collection));
    let wanted = wanted.collect::<Vec<_>>().join(", ");
    // A glob yields to whatever the file itself imports.
    let imports = format!(
        "mod kata_imports {{ pub use std::collections::{{{wanted}}}; }} use self::kata_imports::*;"
    );
    let mut adapter_at = path.last().and_then(|module| end_of(module));
    let mut ends: Vec<usize> = (all.iter().filter_map(as_module).filter_map(end_of)).collect();
    ends.sort_unstable();
    if !wanted.is_empty() {
        for &end in ends.iter().rev() {
            text.insert_str(end, &imports);
            adapter_at = adapter_at.map(|at| if at > end { at + imports.len() } else { at });
        }
        // A file that ends too soon should get rustc's error for that, with none of our text in it.
        if source.parse::<TokenStream>().is_ok() {
            text += &format!("\n{imports}");
        }
    }
    Tidied {
        text,
        adapter_at,
        chosen_line: homes
            .first()
            .filter(|_| homes.len() > 1)
            .map(|&(_, line)| line),
    }
}

/// rustc rejects a doc comment that documents nothing, and the template ends with one.
pub(crate) fn with_plain_comments(source: &str) -> String {
    let mut text = source.to_owned();
    // The lexer gives a doc comment as an attribute, whose `#` spans the comment.
    for token in flatten(source.parse().unwrap_or_default()) {
        let start = token.span().byte_range().start;
        if matches!(token, TokenTree::Punct(mark) if mark.as_char() == '#')
            && source[start..].starts_with('/')
        {
            blank(&mut text, start + 2..start + 3);
        }
    }
    text
}

/// Whether an import goes through `crate` or `super` to something that the file does not define.
fn leaves_the_file(tree: &UseTree, is_local: bool, is_defined: &dyn Fn(&str) -> bool) -> bool {
    let is_foreign = |name: &syn::Ident| is_local && !is_defined(&name.to_string());
    match tree {
        UseTree::Path(path) if path.ident == "crate" || path.ident == "super" => {
            leaves_the_file(&path.tree, true, is_defined)
        }
        UseTree::Path(path) => is_foreign(&path.ident),
        UseTree::Name(name) => {
            is_foreign(&name.ident)
                && !COLLECTIONS
                    .iter()
                    .any(|collection| name.ident == collection)
        }
        UseTree::Rename(rename) => is_foreign(&rename.ident),
        UseTree::Group(group) => group
            .items
            .iter()
            .all(|branch| leaves_the_file(branch, is_local, is_defined)),
        UseTree::Glob(_) => false,
    }
}

/// Each declaration of the type: the modules that it is in, and its line.
fn homes<'a>(
    items: &'a [Item],
    type_name: &str,
    path: Vec<&'a ItemMod>,
) -> Vec<(Vec<&'a ItemMod>, usize)> {
    let in_item = |item: &'a Item| match (item, name(item)) {
        (Item::Mod(module), _) => homes(contents(item), type_name, [&path[..], &[module]].concat()),
        (_, Some(name)) if name == type_name => vec![(path.clone(), name.span().start().line)],
        _ => Vec::new(),
    };
    items.iter().flat_map(in_item).collect()
}

fn as_module<'a>(item: &&'a Item) -> Option<&'a ItemMod> {
    match item {
        Item::Mod(module) => Some(module),
        _ => None,
    }
}

fn end_of(module: &ItemMod) -> Option<usize> {
    let (braces, _) = module.content.as_ref()?;
    Some(braces.span.close().byte_range().start)
}

fn is_for_tests(module: &ItemMod) -> bool {
    module
        .attrs
        .iter()
        .any(|attribute| attribute.path().is_ident("cfg"))
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn no_line_moves() {
        let source = "use crate::{\n  Solution,\n};\nmod a {\n  /// é\n  struct Q(VecDeque<i32>);\n}\n/** End. */";
        let tidied = tidy(source, "Q");
        let lines: Vec<_> = tidied.text.lines().map(str::trim).collect();
        assert_eq!(
            lines[..6],
            ["", "", "", "mod a {", "//  é", "struct Q(VecDeque<i32>);"]
        );
        assert_eq!(lines[7], "/*  End. */");
        assert_eq!(
            tidied.text[..tidied.adapter_at.unwrap()]
                .matches('\n')
                .count(),
            6
        );
    }

    #[test]
    fn the_outermost_declaration_is_chosen() {
        let tidied = tidy("mod first { struct Q; }\nstruct Q;", "Q");
        assert_eq!((tidied.adapter_at, tidied.chosen_line), (None, Some(2)));
    }
}
