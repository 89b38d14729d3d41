//! Collects the cases that rstest generates, so that the grader can run them.

use kata_catalog::Kata;
use kata_judge::{Faulty, Rules, Run, Script};
use linkme::distributed_slice;

use crate::scenario::Scenario;

#[distributed_slice]
pub(crate) static FUNCTIONS: [Function];

/// One function that rstest has generated.
pub(crate) struct Function {
    pub(crate) module: &'static str,
    pub(crate) name: &'static str,
    pub(crate) line: u32,
    pub(crate) scenario: fn() -> Scenario,
}

/// Takes the place of `#[test]` on each case, by way of `#[test_attr(apply(register!))]`.
macro_rules! register {
    ($(#[$attribute:meta])* fn $name:ident() -> $scenario:ty $body:block) => {
        $(#[$attribute])*
        fn $name() -> $scenario $body

        const _: () = {
            #[linkme::distributed_slice($crate::registry::FUNCTIONS)]
            static FUNCTION: $crate::registry::Function = $crate::registry::Function {
                module: module_path!(),
                name: stringify!($name),
                line: line!(),
                scenario: $name,
            };
        };
    };
}
pub(crate) use register;

/// One case, in the methods of one kata.
pub struct Case {
    /// The suite that it is from.
    pub suite: &'static str,
    /// The rule that it checks: its rstest function's name, in words.
    pub rule: String,
    /// What sets it apart from the rule's other cases, if there are any.
    pub variant: Option<String>,
    /// The calls, and the replies that they must get.
    pub script: Script,
    /// For an answer that writes traces: the queue that one of them must expose.
    exposes: Option<Faulty>,
}

/// The cases of the kata's suites that use only its methods, in the order that they are written.
pub fn cases(kata: &Kata) -> Vec<Case> {
    let mut functions: Vec<&Function> = FUNCTIONS.iter().collect();
    functions.sort_by_key(|function| (function.line, function.name));
    let in_suite = |suite: &String| {
        let cases = functions
            .iter()
            .map(|function| function.case(suite, &kata.rules));
        cases.flatten().collect::<Vec<_>>()
    };
    kata.suites.iter().flat_map(in_suite).collect()
}

impl Function {
    fn case(&self, wanted_suite: &str, rules: &Rules) -> Option<Case> {
        // The suite, the rule and, if that has several cases, one such as `case_1_one_item`.
        let mut path = self.module.split("::").skip(2).chain([self.name]);
        let suite = path.next().filter(|&suite| suite == wanted_suite)?;
        let rule = path.next()?;
        let variant = path.next().and_then(|name| name.splitn(3, '_').last());
        let scenario = (self.scenario)();
        Some(Case {
            suite,
            rule: rule.replace('_', " "),
            variant: variant.map(|name| name.replace('_', " ")),
            script: scenario.script(rules)?,
            exposes: scenario.exposes,
        })
    }
}

impl Case {
    /// Whether a run of its calls gave every reply, and did not panic.
    pub fn is_met_by(&self, rules: &Rules, run: &Run) -> bool {
        let is_exposed = |faulty| {
            let exposures = rules.exposures(&run.written);
            exposures.is_some_and(|exposures| exposures.include(faulty))
        };
        run.raised.is_none()
            && run.replies().eq(self.script.replies.iter().copied())
            && self.exposes.is_none_or(is_exposed)
    }
}
