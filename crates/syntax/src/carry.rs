//! Adding what a later skeleton asks for to an earlier answer. All of the learner's text is kept.

use syn::{ImplItem, ImplItemFn, Item, ItemImpl, UseTree};

use crate::found::with_plain_comments;
use crate::{impls, name, parse, range};

/// `answer`, which began as `old_skeleton`, under the heading of `new_skeleton` and with its stubs.
pub fn carry(answer: &str, old_skeleton: &str, new_skeleton: &str) -> String {
    keeping_line_ends(answer, |text| {
        let retitled = text
            .strip_prefix(heading(old_skeleton))
            .map(|rest| [heading(new_skeleton), rest].concat());
        add_stubs(retitled.unwrap_or(text), new_skeleton)
    })
}

/// `answer` with whatever it lacks of `skeleton`: some methods, or the whole of another type.
pub fn extend(answer: &str, skeleton: &str) -> String {
    keeping_line_ends(answer, |text| {
        let items = parse(skeleton).unwrap_or_default();
        let subject = items.iter().find_map(name).map(|ident| ident.to_string());
        if words(&text).any(|word| Some(word) == subject.as_deref()) {
            return add_stubs(text, skeleton);
        }
        let (imports, items): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| matches!(item, Item::Use(_)));
        let mut paths = Vec::new();
        for import in imports {
            if let Item::Use(import) = import {
                import_paths(&import.tree, String::new(), &mut paths);
            }
        }
        let is_new =
            |path: &&String| !words(&text).any(|word| Some(word) == path.rsplit("::").next());
        let imports: String = paths
            .iter()
            .filter(is_new)
            .map(|path| format!("\nuse {path};\n"))
            .collect();
        let items: String = items
            .iter()
            .map(|item| format!("\n{}\n", &skeleton[range(item)]))
            .collect();
        format!("{text}{imports}{items}")
    })
}

/// The comment that a skeleton opens with.
fn heading(skeleton: &str) -> &str {
    skeleton.split("\n\n").next().unwrap_or_default()
}

pub(crate) fn keeping_line_ends(answer: &str, edit: impl FnOnce(String) -> String) -> String {
    let edited = edit(answer.replace("\r\n", "\n"));
    if answer.contains("\r\n") {
        edited.replace('\n', "\r\n")
    } else {
        edited
    }
}

/// The words outside comments. Unlike a parse, this works on code that is half written.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter_map(|line| line.split("//").next());
    code.flat_map(|line| line.split(ends_a_word))
}

fn import_paths(tree: &UseTree, prefix: String, paths: &mut Vec<String>) {
    match tree {
        UseTree::Path(path) => import_paths(&path.tree, format!("{prefix}{}::", path.ident), paths),
        UseTree::Group(group) => group
            .items
            .iter()
            .for_each(|branch| import_paths(branch, prefix.clone(), paths)),
        UseTree::Name(name) => paths.push(format!("{prefix}{}", name.ident)),
        UseTree::Rename(_) | UseTree::Glob(_) => {}
    }
}

fn add_stubs(mut text: String, skeleton: &str) -> String {
    let new = parse(skeleton).unwrap_or_default();
    let own = parse(&with_plain_comments(&text)).unwrap_or_default();
    let Some(&(subject, block)) = impls(&new).first() else {
        return text;
    };
    let blocks: Vec<_> = blocks_for(&subject.ident, &own).collect();
    let is_missing = |stub: &&ImplItemFn| match blocks.is_empty() {
        // The file does not parse, or a macro writes the methods.
        true => !words(&text).any(|word| stub.sig.ident == word),
        false => !blocks
            .iter()
            .flat_map(|block| methods(block))
            .any(|method| method.sig.ident == stub.sig.ident),
    };
    let stubs: String = (methods(block).filter(is_missing))
        .map(|stub| format!("\n    {}\n", &skeleton[range(stub)]))
        .collect();

    // The largest block is the one most likely to have the bounds that the helpers need.
    let homes = blocks.iter().filter(|block| block.trait_.is_none());
    match homes.max_by_key(|block| block.items.len()) {
        Some(home) => {
            let end = home.brace_token.span.close().byte_range().start;
            let stubs = match (item_type(block), item_type(home)) {
                (Some(theirs), Some(own)) => rename(&stubs, &theirs, &own),
                _ => stubs,
            };
            text.insert_str(end, &stubs);
        }
        None if stubs.is_empty() => {}
        None => {
            let header = &skeleton[range(&block.impl_token).start..range(subject).end];
            text += &format!("\n{header} {{{stubs}}}\n");
        }
    }
    text
}

/// What `block` calls the type of the items.
fn item_type(block: &ItemImpl) -> Option<String> {
    Some(block.generics.type_params().next()?.ident.to_string())
}

/// `code` with `new` for each whole word `old`.
fn rename(code: &str, old: &str, new: &str) -> String {
    let renamed = |piece: &str| match piece.trim_end_matches(ends_a_word) == old {
        true => piece.replacen(old, new, 1),
        false => piece.to_owned(),
    };
    code.split_inclusive(ends_a_word).map(renamed).collect()
}

fn ends_a_word(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

fn blocks_for<'a>(name: &'a syn::Ident, items: &'a [Item]) -> impl Iterator<Item = &'a ItemImpl> {
    let all = impls(items).into_iter();
    all.filter_map(move |(subject, block)| (subject.ident == *name).then_some(block))
}

fn methods(block: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(method) => Some(method),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    const OLD: &str = "//! Old.\n\nimpl<T> Q<T> {\n    fn a() {}\n}\n";
    const NEW: &str =
        "//! New.\n\nimpl<T> Q<T> {\n    fn a() {}\n\n    /// B.\n    fn b() -> Option<&T> {}\n}\n";

    #[rstest]
    #[case::as_given(OLD, NEW)]
    #[case::windows(&OLD.replace('\n', "\r\n"), &NEW.replace('\n', "\r\n"))]
    #[case::own_heading(&OLD.replace("Old", "Mïne 队列"), &NEW.replace("New", "Mïne 队列"))]
    #[case::other_parameter(&OLD.replace('T', "E"), &NEW.replace('T', "E"))]
    #[case::done_already(
        "impl<T> Q<T> { fn a() {} fn b() {} }",
        "impl<T> Q<T> { fn a() {} fn b() {} }"
    )]
    #[case::helper_type_has_the_name(
        "impl S { fn b() {} } mod m { impl<T> Q<T> { fn a() {} } }",
        "impl S { fn b() {} } mod m { impl<T> Q<T> { fn a() {} \n    /// B.\n    fn b() -> Option<&T> {}\n} }"
    )]
    #[case::made_by_a_macro(
        "queue!(a);",
        "queue!(a);\nimpl<T> Q<T> {\n    /// B.\n    fn b() -> Option<&T> {}\n}\n"
    )]
    fn the_new_stub_joins_the_learners_code(#[case] answer: &str, #[case] carried: &str) {
        assert_eq!(super::carry(answer, OLD, NEW), carried);
    }

    #[rstest]
    #[case::other_parameter("impl<E> Q<E> {}", "impl<E> Q<E> {\n    fn a(c: E) -> (E, Copy) {}\n}")]
    #[case::no_block(
        "struct Q;",
        "struct Q;\nimpl<C: Ord> Q<C> {\n    fn a(c: C) -> (C, Copy) {}\n}\n"
    )]
    #[case::trailing_doc_comment(
        "impl<C> Q<C> {} /** a */",
        "impl<C> Q<C> {\n    fn a(c: C) -> (C, Copy) {}\n} /** a */"
    )]
    fn a_stub_suits_the_block_that_it_goes_in(#[case] answer: &str, #[case] extended: &str) {
        let skeleton = "struct Q; impl<C: Ord> Q<C> { fn a(c: C) -> (C, Copy) {} }";
        assert_eq!(super::extend(answer, skeleton), extended);
    }

    #[test]
    fn another_type_is_added_once_with_the_imports_that_it_lacks() {
        let skeleton =
            "//! New.\n\nuse kit::{Lock, Stack};\n\nstruct S;\n\nimpl S { fn new() {} }\n";
        let extended = super::extend("use kit::Stack; // S\n", skeleton);
        assert_eq!(
            extended,
            "use kit::Stack; // S\n\nuse kit::Lock;\n\nstruct S;\n\nimpl S { fn new() {} }\n"
        );
        assert_eq!(super::extend(&extended, skeleton), extended);
    }
}
