//! What answers will be held to, method by method.

use kata_catalog::Kata;
use kata_judge::{Argument, Bound, Method, MethodSurvey, Order, Rate, Tag, Type};

/// What answers will be held to.
pub struct Enforced {
    /// The constructor if it has arguments, and then the methods.
    pub methods: Vec<EnforcedMethod>,
    /// What holds for all of them, a paragraph each.
    pub notes: Vec<String>,
}

/// What one method will be held to.
pub struct EnforcedMethod {
    /// Its name.
    pub name: String,
    /// For each argument, the values that it is given.
    pub values: Vec<String>,
    /// Whether calls of it are ever ruled out.
    pub calls: &'static str,
    /// How its cost may grow.
    pub bound: &'static str,
}

impl Enforced {
    pub(super) fn of(kata: &Kata, surveys: &[MethodSurvey]) -> Self {
        let rules = &kata.rules;
        let constructor = rules.methods.tagged(Tag::New).map(|new| EnforcedMethod {
            name: new.name.clone(),
            values: values(new),
            calls: "first",
            bound: "",
        });
        let method = |method: &Method| {
            let survey = surveys.iter().find(|survey| survey.name == method.name)?;
            Some(EnforcedMethod {
                name: method.name.clone(),
                values: values(method),
                calls: match (survey.calls_allowed, survey.calls_refused) {
                    (0, _) => "never",
                    (_, 0) => "any time",
                    _ => "when allowed",
                },
                bound: bound(rules.bound, survey.growth),
            })
        };
        let methods = rules.methods.own().filter_map(method);
        Self {
            methods: constructor.into_iter().chain(methods).collect(),
            notes: notes(kata, surveys),
        }
    }
}

fn values(method: &Method) -> Vec<String> {
    let describe = |argument: &Argument| {
        let (first, last) = (argument.range.start(), argument.range.end());
        let values = match argument.kind {
            Type::Bool => "true or false".to_owned(),
            Type::Item => "any item".to_owned(),
            _ if argument.has_own_range => format!("{first} to {last}"),
            Type::Integer(kind) => format!("moderate {kind}"),
        };
        let order = match argument.order {
            Some(Order::Rising) => ", rising",
            Some(Order::NeverFalling) => ", never falling",
            None => "",
        };
        format!("{}: {values}{order}", argument.name)
    };
    method.arguments.iter().map(describe).collect()
}

fn bound(declared: Option<Bound>, growth: Option<Rate>) -> &'static str {
    match declared {
        None => "none",
        Some(Bound::Amortised) => "O(1)",
        Some(Bound::WorstCase) => "O(1) at worst",
        Some(Bound::Logarithmic) => "O(log n)",
        Some(Bound::Linear) => "O(n)",
        Some(Bound::Par) => "par",
        Some(Bound::Solution) => match growth {
            None => "O(1)",
            Some(Rate::Logarithmic) => "O(log n)",
            Some(Rate::SquareRoot) => "O(sqrt n)",
            Some(Rate::Linear) => "O(n)",
            Some(Rate::Worse) => "over O(n)",
        },
    }
}

fn notes(kata: &Kata, surveys: &[MethodSurvey]) -> Vec<String> {
    let rules = &kata.rules;
    let mut notes = Vec::new();
    let mut arguments = rules.methods.iter().flat_map(|method| &method.arguments);
    if arguments
        .any(|argument| matches!(argument.kind, Type::Integer(_)) && !argument.has_own_range)
    {
        notes
            .push("Moderate is within about 1,000 of zero, or up to a workload's size.".to_owned());
    }
    if !rules.edges.is_empty() {
        notes.push(format!(
            "Values are also tried around the edges {:?}.",
            rules.edges
        ));
    }
    if surveys.iter().any(|survey| survey.calls_refused > 0) {
        notes.push("A call is allowed unless the solution panics on it.".to_owned());
    }
    if rules.bound == Some(Bound::Solution) {
        notes.push(
            "The bounds are amortised, and are the solution's own on each workload.".to_owned(),
        );
    }
    if let Some(containers) = &rules.containers {
        let (kind, most) = (
            format!("{:?}", containers.kind).to_lowercase(),
            containers.at_most,
        );
        notes.push(format!(
            "The items must be in containers of kind `{kind}`, {most} at most."
        ));
    }
    notes
}
