//! Finding the `unsafe` keyword. rustc's own lint misses some uses, such as `#[unsafe(naked)]`.

use proc_macro2::{TokenStream, TokenTree};

/// The line of the first `unsafe` that is not in a comment or a literal.
pub(crate) fn find(source: &str) -> Option<usize> {
    if !source.contains("unsafe") {
        return None;
    }
    // rustc skips a shebang, where a stray quote would hide what follows from the lexer.
    let past_shebang = source.find('\n').filter(|_| source.starts_with("#!"));
    let line = scan(source).or_else(|| scan(&source[past_shebang?..]));
    proc_macro2::extra::invalidate_current_thread_spans();
    line
}

fn scan(source: &str) -> Option<usize> {
    let mut open_groups = vec![source.parse::<TokenStream>().ok()?.into_iter()];
    while let Some(tokens) = open_groups.last_mut() {
        match tokens.next() {
            Some(TokenTree::Ident(word)) if word == "unsafe" => {
                return Some(word.span().start().line);
            }
            Some(TokenTree::Group(group)) => open_groups.push(group.stream().into_iter()),
            Some(_) => {}
            None => _ = open_groups.pop(),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn only_the_keyword_counts() {
        assert_eq!(find("fn f() {\n    unsafe {}\n}"), Some(2));
        assert_eq!(find("#[unsafe(naked)] fn f() {}"), Some(1));
        assert_eq!(find("#!/bin/sh \"\nunsafe fn f() {} // \""), Some(2));
        assert_eq!(
            find("/// unsafe\nfn r#unsafe() { \"unsafe\"; } // unsafe"),
            None
        );
        assert_eq!(find("#![forbid(unsafe_code)]"), None);
    }
}
