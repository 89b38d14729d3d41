//! A counterexample as a `#[test]`, to be pasted into the answer and run under Cargo.

use kata_catalog::Kata;
use kata_judge::{Model, Operation, Reply, Role, Structure};

/// A test that performs `trace`, and asserts the right reply to its last operation.
pub(crate) fn write(kata: &Kata, trace: &[Operation]) -> String {
    let subject = match kata.rules.builds {
        Structure::Queue => "queue",
        Structure::Stack => "stack",
    };
    let call = |operation| {
        let method = kata.rules.name(Role::of(operation));
        match operation {
            Operation::Put(item) => format!("{subject}.{method}({item})"),
            _ => format!("{subject}.{method}()"),
        }
    };

    let bare_numbers = kata.rules.leetcode.is_some();
    let parameter = if bare_numbers { "" } else { "::<i32>" };
    let constructor = format!("{}{parameter}::new()", kata.type_name);
    let mut lines = vec![format!("let mut {subject} = {constructor};")];
    if let Some((&last, before)) = trace.split_last() {
        for run in before.chunk_by(|&a, &b| continues(a, b)) {
            match *run {
                [Operation::Put(first), _, .., Operation::Put(last)] => {
                    let put = kata.rules.name(Role::Put);
                    lines.push(format!(
                        "({first}..={last}).for_each(|item| {subject}.{put}(item));"
                    ));
                }
                [first, _, _, ..] => {
                    lines.push(format!("for _ in 0..{} {{ {}; }}", run.len(), call(first)));
                }
                _ => lines.extend(run.iter().map(|&it| format!("{};", call(it)))),
            }
        }
        let expected = Model::after(&kata.rules, before).perform(last);
        lines.push(match expected {
            Reply::Done => format!("{};", call(last)),
            Reply::Item(Some(item)) if bare_numbers => {
                format!("assert_eq!({}, {item});", call(last))
            }
            Reply::Item(Some(item)) if last != Operation::Take => {
                format!("assert_eq!({}, Some(&{item}));", call(last))
            }
            Reply::Item(Some(item)) => format!("assert_eq!({}, Some({item}));", call(last)),
            other => format!("assert_eq!({}, {other});", call(last)),
        });
    }
    format!(
        "#[test]\nfn counterexample() {{\n    {}\n}}",
        lines.join("\n    ")
    )
}

/// Whether one loop can perform `first` and then `second`.
fn continues(first: Operation, second: Operation) -> bool {
    match (first, second) {
        (Operation::Put(first), Operation::Put(second)) => first.checked_add(1) == Some(second),
        _ => first == second,
    }
}
