//! Writing a `kata.toml`. Each optional key is a comment, which works once its `#` is removed.

use kata_judge::{Order, Value};
use kata_syntax::{Function, Parameter};

use super::cases::Case;
use super::clock::sounds_like_a_time;
use super::draft::Draft;
use super::skeleton::signature;

const OPTIONS: &str = r#"# Cost may grow as the solution's does. Or: amortised, worst-case, logarithmic, linear, none.
# bound = "linear"

# Only if the items are a generic `T`, which the solution keeps in `kata_kit`'s containers.
# containers = { kind = "stack", at-most = 2 }
"#;

const ABOUT_METHODS: &str = "\
# An argument gets moderate values, or both ends of its `range`. Its `order` may be rising or
# never-falling. A call on which the solution panics is never made.
";

pub(super) fn write(draft: &Draft<'_>) -> String {
    let methods: Vec<_> = draft
        .outline
        .methods
        .iter()
        .map(|each| method(draft, each))
        .collect();
    let cases: Vec<_> = draft.cases.iter().map(case).collect();

    let mut sections = vec![heading(draft), edges(&draft.edges), OPTIONS.to_owned()];
    sections.extend(constructor(draft));
    sections.push(ABOUT_METHODS.to_owned() + &methods.join("\n"));
    sections.push(format!(
        "# Public cases, which reports list by name. The solution gives their replies.\n{}",
        cases.join("\n")
    ));
    sections.extend(draft.cases.last().map(probe));
    sections.join("\n")
}

fn heading(draft: &Draft<'_>) -> String {
    let name = &draft.outline.name;
    let leetcode = match draft.is_leetcode {
        true => "leetcode = true # Files are taken as LeetCode takes them, and overflow wraps.\n",
        false => "",
    };
    format!(
        "# Whatever is commented out is optional. Run `kata verify` on this folder after an edit.\n\
         format = 1\ntitle = \"{name}\"\ntype = \"{name}\"\n{leetcode}"
    )
}

fn edges(edges: &[Value]) -> String {
    let key = match edges {
        [] => "# edges = [100]".to_owned(),
        edges => format!("edges = {edges:?}"),
    };
    format!(
        "# Numbers at which behaviour changes. Values just below, at and just above each are tried.\n{key}\n"
    )
}

fn constructor(draft: &Draft<'_>) -> Option<String> {
    let new = (draft.outline.constructor.as_ref()).filter(|new| !new.parameters.is_empty())?;
    let mut text = format!(
        "# Each `default` is for a trace that does not begin with `new`.\n\
         [constructor]\nsignature = \"{}\"\n",
        signature(new, None)
    );
    for (Parameter { name, .. }, default) in new.parameters.iter().zip(&draft.defaults) {
        text += &format!("default.{name} = {default}\n");
    }
    text.extend(integers(new).map(|parameter| range(parameter, 1)));
    Some(text)
}

fn method(draft: &Draft<'_>, method: &Function) -> String {
    let mut text = format!("[[methods]]\nsignature = \"{}\"\n", signature(method, None));
    for parameter in integers(method) {
        text += &range(parameter, 0);
        text.extend(order(draft, method, &parameter.name));
    }
    text
}

/// The order that the solution insists on. If there is none, an example goes on the arguments that
/// sound like times, or else on the first.
fn order(draft: &Draft<'_>, method: &Function, argument: &str) -> Option<String> {
    if let Some(clock) = &draft.clock {
        let word = match clock.order {
            Order::Rising => "rising",
            Order::NeverFalling => "never-falling",
        };
        let is_ordered = clock
            .arguments
            .contains(&(method.name.clone(), argument.to_owned()));
        return is_ordered.then(|| format!("order.{argument} = \"{word}\"\n"));
    }
    let mut all = draft.outline.methods.iter().flat_map(integers);
    let is_the_example = match all.clone().any(|each| sounds_like_a_time(&each.name)) {
        true => sounds_like_a_time(argument),
        false => all.next().is_some_and(|first| first.name == argument),
    };
    is_the_example.then(|| format!("# order.{argument} = \"never-falling\"\n"))
}

fn range(Parameter { name, kind }: &Parameter, first: Value) -> String {
    let last = if kind.ends_with('8') { 100 } else { 10_000 };
    format!("# range.{name} = [{first}, {last}]\n")
}

fn integers(function: &Function) -> impl Iterator<Item = &Parameter> + Clone {
    function
        .parameters
        .iter()
        .filter(|each| each.kind != "bool")
}

fn case(Case { name, trace }: &Case) -> String {
    format!("[[cases]]\nname = \"{name}\"\ntrace = \"{trace}\"\n")
}

fn probe(Case { trace, .. }: &Case) -> String {
    format!(
        "# An answer that `fails` anywhere in this trace is told the lesson, and gets that id's hints.\n\
         # Give it a trace that it `passes` too, or other mistakes will be taken for this one.\n\
         # [[probes]]\n# mistake = \"my-mistake\"\n# fails = \"{trace}\"\n\
         # [mistakes.my-mistake]\n# lesson = \"What the answer did, in one sentence.\"\n"
    )
}
