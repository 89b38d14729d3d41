//! Working out which kata a file answers.

use kata_catalog::{Kata, Language};

use crate::outline::Outline;

/// How much of a kata a text declares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Declared {
    /// Whether it has a type with the kata's name.
    pub has_type: bool,
    /// Whether it has all of the methods, whatever their type is called.
    pub has_methods: bool,
}

impl Declared {
    /// What `text`, which is in the language of `kata`, declares of it.
    pub fn of(kata: &Kata, text: &str) -> Self {
        let outline = Outline::of(text, kata.language);
        let is_declared = |method| {
            kata.names_of(method)
                .iter()
                .any(|name| outline.has_function(name))
        };
        Self {
            has_type: outline.has_type(&kata.type_name),
            has_methods: kata.rules.methods.own().all(is_declared),
        }
    }
}

/// The LeetCode katas whose type `text` declares. If it gives some of those types all their
/// methods, the others are taken for helpers or abandoned attempts, and are left out.
pub fn problems_answered(text: &str, language: Language) -> Vec<&'static Kata> {
    let outline = Outline::of(text, language);
    let is_whole = |kata: &&Kata| {
        let mut methods = kata.rules.methods.own();
        methods.all(|method| {
            let has = |name: &str| outline.has_method(&kata.type_name, name);
            has(&method.name) || has(&kata.spelling(method))
        })
    };
    let (whole, partial): (Vec<_>, _) = kata_catalog::all()
        .iter()
        .filter(|kata| kata.is_leetcode && outline.has_type(&kata.type_name))
        .partition(is_whole);
    if whole.is_empty() { partial } else { whole }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUEUE: &str = "struct MyQueue; impl MyQueue { fn push fn pop fn peek fn empty }";
    const STACK: &str = "struct MyStack; impl MyStack { fn push fn pop fn top fn empty }";

    fn answered(text: &str) -> Vec<&str> {
        answered_in(Language::Rust, text)
    }

    fn answered_in(language: Language, text: &str) -> Vec<&str> {
        let katas = problems_answered(text, language).into_iter();
        katas.map(|kata| kata.name).collect()
    }

    #[test]
    fn each_leetcode_kata_is_known_by_its_skeleton_and_its_solution() {
        for kata in kata_catalog::all() {
            let expected = Vec::from_iter(kata.is_leetcode.then_some(kata.name));
            assert_eq!(answered(kata.skeleton()), expected);
            assert_eq!(answered(kata.solution()), expected);
        }
    }

    #[test]
    fn comments_and_strings_declare_nothing() {
        for before in [
            format!("// {STACK}\n"),
            format!("/* /** é */ {STACK} */"),
            format!(r#"const A: &str = "\" {STACK}";"#),
            format!(r##"const A: &str = r#"" {STACK}"#;"##),
            r#"const A: [char; 1] = ['"'];"#.to_owned(),
            r#"const A: [char; 1] = ['\"'];"#.to_owned(),
        ] {
            assert_eq!(answered(&(before + QUEUE)), ["leetcode-232"]);
        }
    }

    #[test]
    fn a_helper_with_another_problems_name_is_passed_over() {
        let helper = STACK.replace("top", "peek");
        assert_eq!(answered(&format!("{helper} {QUEUE}")), ["leetcode-232"]);
        assert_eq!(answered(&helper), ["leetcode-225"]);
        assert_eq!(answered(&format!("{STACK} {QUEUE}")).len(), 2);
    }

    #[test]
    fn a_class_is_known_beside_helpers_and_attempts_that_are_put_aside() {
        let stack = "class MyStack: def push( def pop( def top( def empty(";
        let helper = stack.replace("top", "peek");
        let queue = "class MyQueue: class Node: def push( def pop( def peek( def empty( self.top(";
        let python = format!("# {stack}\n'''it's\n{stack}''' '\"' {helper} {queue}");
        assert_eq!(answered_in(Language::Python, &python), ["leetcode-232"]);
        let java = format!("// {stack}\n/* /* {stack} */ '\"' {helper} {queue}");
        assert_eq!(answered_in(Language::Java, &java), ["leetcode-232"]);
    }

    #[test]
    fn a_text_may_break_off_anywhere() {
        for ending in [
            "/* é",
            "\"\\",
            "r#\"",
            "impl",
            "struct",
            &"(".repeat(500_000),
        ] {
            assert_eq!(answered(&format!("{QUEUE} {ending}")), ["leetcode-232"]);
        }
    }
}
