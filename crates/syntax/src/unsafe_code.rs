//! Finding the `unsafe` keyword. rustc's own lint misses some uses, such as `#[unsafe(naked)]`.

use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};

use crate::flatten;

/// What is known of the `unsafe` keyword in a text.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum UnsafeCode {
    /// It is not there, or only in comments and literals.
    Absent,
    /// It is first used on this line.
    AtLine(usize),
    /// The word is there, but the text could not be read to see whether it is code.
    Suspected,
}

/// Whether the word is anywhere in `source`. This parses nothing, so it is safe on any text.
pub fn mentions_unsafe(source: &str) -> bool {
    let continues_a_name = |next: char| next.is_ascii_alphanumeric() || next == '_';
    let mut after_each = source.split("unsafe").skip(1);
    after_each.any(|rest| !rest.starts_with(continues_a_name))
}

/// Finds the first `unsafe` that is not in a comment or a literal.
pub fn find_unsafe(source: &str) -> UnsafeCode {
    // rustc skips a shebang, where a stray quote would hide what follows from the lexer.
    let past_shebang = source.find('\n').filter(|_| source.starts_with("#!"));
    let line = scan(source).or_else(|| scan(&source[past_shebang?..]));
    line.map_or(UnsafeCode::Absent, UnsafeCode::AtLine)
}

fn scan(source: &str) -> Option<usize> {
    flatten(source.parse().ok()?).find_map(|token| match token {
        TokenTree::Ident(word) if word == "unsafe" => Some(word.span().start().line),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::UnsafeCode::{self, Absent, AtLine};
    use super::{find_unsafe, mentions_unsafe};

    #[rstest]
    #[case("fn f() {\n    unsafe {}\n}", AtLine(2))]
    #[case("#[unsafe(naked)] fn f() {}", AtLine(1))]
    #[case("#!/bin/sh \"\nunsafe fn f() {} // \"", AtLine(2))]
    #[case("/// unsafe\nfn r#unsafe() { \"unsafe\"; } // unsafe", Absent)]
    fn only_the_keyword_counts(#[case] source: &str, #[case] found: UnsafeCode) {
        assert!(mentions_unsafe(source));
        assert_eq!(find_unsafe(source), found);
    }

    #[test]
    fn a_longer_name_is_no_mention() {
        assert!(!mentions_unsafe("#![forbid(unsafe_code)]"));
    }
}
