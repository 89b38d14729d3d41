//! The few lines that connect an answer's methods to the harness, from the kata's template.
//!
//! In a template, `$Type` stands for the answer's type, `$Item` for the type that stands for `T`,
//! and `$new`, `$put`, `$take` and so on for methods. A line that names a method which the kata
//! lacks is left out. Each line names one declaration, so when the adapter does not compile, the
//! line says what the answer lacks, and the learner never sees the adapter.

use kata_catalog::Kata;
use kata_judge::Items;

/// The glob brings in the answer's traits, in case a method belongs to one.
const OPENING: &str =
    "use super::*; use kata_kit::harness as kata_harness; use kata_kit::harness::Carrier as _;
impl crate::KataMain { pub(crate) fn drive(script: &mut kata_harness::Script) {";

/// An adapter's source.
pub(crate) struct Adapter {
    /// Each line, with the declaration that it relies on.
    lines: Vec<(String, Option<&'static str>)>,
}

impl Adapter {
    pub(crate) fn new(kata: &Kata) -> Self {
        let rules = &kata.rules;
        let item = match rules.items {
            Items::Copy => "kata_harness::Item",
            Items::Clone => "kata_harness::Parcel",
            Items::Unique => "kata_harness::Unique",
        };
        let mut names = vec![
            ("$Type".to_owned(), &*kata.type_name),
            ("$new".to_owned(), "new"),
        ];
        let methods = rules.methods.iter();
        names.extend(methods.map(|(role, name)| (format!("${role:?}").to_lowercase(), &**name)));

        let fill = |line: &str| {
            let line = line
                .replace("$Item", item)
                .replace("$Kind", &format!("{:?}", rules.from));
            match names.iter().find(|(word, _)| line.contains(word)) {
                Some((word, name)) => {
                    Some((line.replace(word, name), Some(kata.declaration(name))))
                }
                None => (!line.contains('$')).then_some((line, None)),
            }
        };
        let lines = OPENING.lines().chain(kata.adapter().lines()).chain(["} }"]);
        Self {
            lines: lines.filter_map(fill).collect(),
        }
    }

    pub(crate) fn source(&self) -> String {
        let lines = self.lines.iter().map(|(line, _)| line.as_str());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The declaration that the line with this number relies on.
    pub(crate) fn declaration_for(&self, line: usize) -> Option<&'static str> {
        self.lines.get(line.checked_sub(1)?)?.1
    }
}
