//! Adding a later skeleton's new stubs to an earlier answer.

use syn::{ImplItem, ImplItemFn, Item, ItemImpl};

use crate::{impls, parse, range};

/// `answer`, which began as `old_skeleton`, with a stub for each method that `new_skeleton` adds
/// and that it does not have yet. All of the learner's text is kept.
pub fn carry(answer: &str, old_skeleton: &str, new_skeleton: &str) -> String {
    let mut text = answer.replace("\r\n", "\n");
    if let Some(rest) = text.strip_prefix(heading(old_skeleton)) {
        text = [heading(new_skeleton), rest].concat();
    }
    let [old, new, own] =
        [old_skeleton, new_skeleton, &text].map(|it| parse(it).unwrap_or_default());

    let (subject, block) = impls(&new)[0];
    let is_missing = |stub: &&ImplItemFn| {
        let mut blocks = [&old, &own]
            .into_iter()
            .flat_map(|it| blocks_for(&subject.ident, it));
        !blocks.any(|it| methods(it).any(|method| method.sig.ident == stub.sig.ident))
    };
    let stubs: String = (methods(block).filter(is_missing))
        .map(|stub| format!("\n    {}\n", &new_skeleton[range(stub)]))
        .collect();

    // The largest block is the one most likely to have the bounds that the helpers need.
    let homes = blocks_for(&subject.ident, &own).filter(|it| it.trait_.is_none());
    match homes.max_by_key(|it| it.items.len()) {
        Some(home) => {
            let parameter = home.generics.type_params().next();
            let parameter = parameter.map_or("T".to_owned(), |it| it.ident.to_string());
            let end = home.brace_token.span.close().byte_range().start;
            text.insert_str(end, &stubs.replace("T>", &format!("{parameter}>")));
        }
        None => text += &format!("\nimpl<T> {} {{{stubs}}}\n", &new_skeleton[range(subject)]),
    }
    if answer.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    text
}

/// The comment that a skeleton opens with.
fn heading(skeleton: &str) -> &str {
    skeleton.split("\n\n").next().unwrap_or_default()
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
    #[case::done_already("impl<T> Q<T> { fn b() {} }", "impl<T> Q<T> { fn b() {} }")]
    #[case::helper_type_has_the_name(
        "impl S { fn b() {} } mod m { impl<T> Q<T> {} }",
        "impl S { fn b() {} } mod m { impl<T> Q<T> {\n    /// B.\n    fn b() -> Option<&T> {}\n} }"
    )]
    #[case::made_by_a_macro(
        "queue!();",
        "queue!();\nimpl<T> Q<T> {\n    /// B.\n    fn b() -> Option<&T> {}\n}\n"
    )]
    fn the_new_stub_joins_the_learners_code(#[case] answer: &str, #[case] carried: &str) {
        assert_eq!(super::carry(answer, OLD, NEW), carried);
    }
}
