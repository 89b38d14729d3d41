//! Collects the cases that rstest generates, so that the grader can run them.

use kata_judge::Rules;
use linkme::distributed_slice;

use crate::Script;

#[distributed_slice]
pub(crate) static CASES: [Case];

/// One case of one rstest function.
pub struct Case {
    pub(crate) module: &'static str,
    pub(crate) function: &'static str,
    pub(crate) line: u32,
    pub(crate) script: fn() -> Script,
}

/// Takes the place of `#[test]` on each case, by way of `#[test_attr(apply(register!))]`.
macro_rules! register {
    ($(#[$attribute:meta])* fn $name:ident() -> $script:ty $body:block) => {
        $(#[$attribute])*
        fn $name() -> $script $body

        const _: () = {
            #[linkme::distributed_slice($crate::registry::CASES)]
            static CASE: $crate::Case = $crate::Case {
                module: module_path!(),
                function: stringify!($name),
                line: line!(),
                script: $name,
            };
        };
    };
}
pub(crate) use register;

/// The cases of `suite` that use only the kata's methods, in the order that they are written.
pub fn cases(suite: &str, rules: &Rules) -> Vec<&'static Case> {
    let in_suite =
        |case: &&Case| case.path().next() == Some(suite) && rules.offers(case.script().trace());
    let mut cases: Vec<&Case> = CASES.iter().filter(in_suite).collect();
    cases.sort_by_key(|case| (case.line, case.function));
    cases
}

impl Case {
    /// The rule that the case checks: its rstest function's name, in words.
    pub fn rule(&self) -> String {
        self.path().nth(1).unwrap_or_default().replace('_', " ")
    }

    /// What sets it apart from the rule's other cases, if there are any.
    pub fn variant(&self) -> Option<String> {
        // rstest calls it `case_1_one_item`.
        let name = self.path().nth(2)?.splitn(3, '_').last()?;
        Some(name.replace('_', " "))
    }

    /// The operations, and the replies that they must get.
    pub fn script(&self) -> Script {
        (self.script)()
    }

    /// The suite, the function and, if it has several, the case.
    fn path(&self) -> impl Iterator<Item = &'static str> {
        let below_cases = self.module.split("::").skip(2);
        below_cases.chain([self.function])
    }
}
