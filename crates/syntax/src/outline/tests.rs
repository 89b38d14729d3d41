use rstest::rstest;

use super::{Function, outline};

/// The type's name, and those of its methods.
fn names(source: &str) -> String {
    let outline = outline(source, None).unwrap();
    let methods: Vec<_> = outline.methods.iter().map(|method| &*method.name).collect();
    format!("{}: {}", outline.name, methods.join(" "))
}

fn method(declaration: &str) -> Function {
    let source = format!(
        "type Key = Id; type Id = u16; #[derive(Default)] struct A; impl A {{ {declaration} {{}} }}"
    );
    outline(&source, None).unwrap().methods.remove(0)
}

#[rstest]
#[case::private_helper("impl A { pub fn a(&self) {} fn b(&self, s: &str) {} }", "A: a")]
#[case::several_blocks(
    "impl A { pub fn a(&self) {} } impl A { pub(crate) fn b(&self) {} }",
    "A: a b"
)]
#[case::foreign_trait(
    "impl A { fn a(&self) {} } impl Drop for A { fn drop(&mut self) {} }",
    "A: a"
)]
#[case::own_trait("pub trait T { fn a(&self); } impl T for A { fn a(&self) {} }", "A: a")]
#[case::for_tests(
    "impl A { pub fn a(&self) {} #[cfg(test)] pub fn b(&self) {} }",
    "A: a"
)]
#[case::no_pub("impl A { fn a(&self) { self.pour() } fn pour(&self) {} }", "A: a")]
#[case::recursive("impl A { fn a(&self) { self.a() } }", "A: a")]
#[case::field_of_that_name("impl A { fn a(&self) { self.b; } fn b(&self) {} }", "A: a b")]
#[case::everyday(
    "impl A { fn a(&self) { self.is_full(); } fn is_full(&self) {} }",
    "A: a is_full"
)]
#[case::shown_in_use(
    "impl A { fn a(&self) { self.b() } fn b(&self) {} }\n/** obj.b(); */",
    "A: a b"
)]
#[case::used_by_main(
    "impl A { fn a(&self) { self.b() } fn b(&self) {} } fn main() { x.b() }",
    "A: a b"
)]
#[case::helper_type(
    "impl A { fn a(&self) {} } struct B(Vec<A>); impl B { fn new() -> B {} fn b(&self) {} }",
    "B: b"
)]
#[case::type_in_the_tests(
    "impl A { fn a(&self) {} } #[cfg(test)] mod tests { struct B(A); impl B { fn b(&self) {} } }",
    "A: a"
)]
fn the_type_and_its_methods_are_told_from_their_helpers(#[case] rest: &str, #[case] found: &str) {
    assert_eq!(
        names(&format!("#[derive(Default)] struct A; {rest}")),
        found
    );
}

#[test]
fn one_of_two_types_can_be_chosen() {
    let source = "struct A; impl A { fn new() -> A {} fn a(&self) {} }\n\
        struct B; impl B { fn new() -> B {} fn b(&self) {} }";
    assert!(
        outline(source, None).unwrap_err()[0]
            .problem
            .contains("`--type B`")
    );
    assert_eq!(outline(source, Some("B")).unwrap().line, 2);
}

#[test]
fn parameters_get_plain_names_and_types() {
    let method =
        method("fn a(&mut self, mut x: Key, _: bool, r#in: i8) -> std::option::Option<Id>");
    let parameters = method.parameters.iter();
    let parameters: Vec<_> = parameters.map(|each| (&*each.name, &*each.kind)).collect();
    assert_eq!(
        parameters,
        [("x", "u16"), ("argument_2", "bool"), ("argument_3", "i8")]
    );
    assert_eq!(method.reply.unwrap(), "Option<u16>");
}

#[test]
fn doc_comments_become_lines() {
    let method = method("/// One.\n///   Two.\n/**\n * Three.\n */ // Secret.\nfn a(&self) -> ()");
    assert_eq!(method.docs, [" One.", "   Two.", " Three."]);
    assert_eq!(method.reply, None);
}

#[test]
fn numbers_come_from_the_code_in_use() {
    let source = "const WINDOW: u32 = 5 * 60; #[derive(Default)] struct A;
        impl A { fn a(&self, x: u8) { assert!(x < 1_0u8, \"99\") } } fn main() { 77; }";
    assert_eq!(outline(source, None).unwrap().numbers, [10, 300]);
}

#[rstest]
#[case("fn a(&self,\ns: &str) {}", 3, "`&str` cannot be graded")]
#[case("fn a(&self) -> Option<&i32> {}", 2, "`Option<&i32>` cannot be graded")]
#[case("fn a(&self) -> u128 {}", 2, "`u128` cannot be graded")]
#[case("fn a(self) {}", 2, "`&self` or `&mut self`")]
#[case("async fn a(&self) {}", 2, "cannot be generic, `async`")]
#[case("fn größe(&self) {}", 2, "rename `größe`")]
#[case("fn new() -> Option<Self> {}", 2, "return `Self`")]
#[case("fn a(&self) { let; }", 2, "not valid Rust")]
#[case("fn a(&self) { ( }", 2, "unmatched")]
fn what_is_unsupported_is_placed(#[case] member: &str, #[case] line: usize, #[case] words: &str) {
    let source = format!("#[derive(Default)] struct A; impl A {{\n{member}\n}}");
    let problems = outline(&source, None).unwrap_err();
    assert_eq!(problems[0].line, line, "{problems:?}");
    assert!(problems[0].problem.contains(words), "{problems:?}");
}
