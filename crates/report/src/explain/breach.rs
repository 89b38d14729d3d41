//! Saying what is wrong with where an answer keeps its items, or why they could not be counted.

use kata_catalog::Language;
use kata_judge::{Breach, Container, Misuse, Tag};

use super::{Explainer, UNCOUNTED_JAVA};
use crate::{Report, Verdict};

/// A longer line is pointed to and not shown, since any part of it might leave out the fault.
const LONGEST_QUOTE: usize = 400;

impl Explainer<'_> {
    /// The report on an answer whose replies are all right.
    pub(super) fn misplaced(&self, breach: Breach, is_within_bound: bool) -> Report {
        let mut report = self.naming(breach.mistake(&self.kata.rules).as_slice());
        // The other breaches bend the kata's own design, and are no design of their own.
        let is_another_design = matches!(
            breach,
            Breach::WrongKind(_) | Breach::TooMany(_) | Breach::KeptOutside(_)
        );
        if is_another_design && is_within_bound && self.why_no_steps().is_none() {
            "Your design is sound and its replies are right, but this kata does not allow it."
                .clone_into(&mut report.lesson);
        }
        report.with_note(self.breach(breach))
    }

    pub(super) fn breach(&self, breach: Breach) -> String {
        let Some(containers) = &self.kata.rules.containers else {
            return String::new();
        };
        if let Some([first, second]) = &containers.columns
            && self.kata.rules.methods.has(Tag::Pour)
        {
            return format!(
                "Some items were in neither {first} nor {second}. Move them one at a time."
            );
        }
        let (kind, list) = (format!("{:?}", containers.kind), self.terms().words.list);
        let allowed = match containers.at_most {
            most if containers.standard => format!("at most {most} containers"),
            _ if !containers.kind.has_ends() => format!("`kata_kit::{kind}`"),
            1 => format!("one `kata_kit::{kind}`"),
            most => format!("at most {most} `kata_kit::{kind}`s"),
        };
        let seen = match breach {
            Breach::Misused(misuse) => return self.misuse(misuse),
            Breach::WrongKind(other) => format!("They were in a `{other:?}`."),
            Breach::TooMany(count) => format!("They were in {count} containers at once."),
            Breach::KeptOutside(count) => format!("{count} items were kept outside any `{kind}`."),
            Breach::PassedOutside(count) => format!(
                "During one operation, {count} items were outside any `{kind}` at once, perhaps \
                 in a temporary {list} or in recursive calls."
            ),
            Breach::Elsewhere(count) => format!(
                "{count} items were found in a collection of your own, such as a {list}: a second \
                 copy, or the items themselves while a `{kind}` holds only handles."
            ),
            Breach::Surplus(count) => {
                format!("{count} entries were left in a `{kind}` with no item to account for them.")
            }
        };
        format!("{seen} Keep the items in {allowed}. A field or two for the next item is fine.")
    }

    fn misuse(&self, misuse: Misuse) -> String {
        let (reach, rule, other) = match self.kata.rules.container() {
            Some(Container::Stack) => (
                "This goes beneath the top of a stack",
                "A stack is added to, read and taken from at one end only.",
                "queue",
            ),
            _ => (
                "This uses a queue in the middle, or at the wrong end",
                "A queue is added to at one end, and read and taken from at the other.",
                "stack",
            ),
        };
        match misuse {
            Misuse::WrongEnd(line) => format!(
                "This uses a container as a {other}{}\n{rule}",
                self.quote(line)
            ),
            Misuse::Reach(line) => {
                format!("{reach}{}\n{rule}", self.quote(line))
            }
            Misuse::CallStack(line) => format!(
                "Items wait outside the containers, as in recursive calls, and come back here{}\n\
                 The call stack is a container too, and not one that this kata allows.",
                self.quote(line)
            ),
            Misuse::Escape(line) => format!(
                "The items are handed to code whose moves cannot be counted, such as {}{}",
                self.terms().words.uncounted,
                self.quote(line)
            ),
        }
    }

    pub(super) fn unmeasured(&self, breach: Option<Breach>) -> Report {
        let containers = self.terms().words.containers;
        let reason = match breach {
            _ if self.is_uncounted && self.kata.language == Language::Rust => format!(
                "The answer needs the real {containers} where a counted one was offered, as when \
                 a slice is turned back into a `Vec`."
            ),
            _ if self.is_uncounted => UNCOUNTED_JAVA.to_owned(),
            Some(Breach::Misused(misuse)) => self.misuse(misuse),
            _ => format!(
                "The items are not all kept by pushing and popping a {containers}. They may be in \
                 a list of your own, or a row of slots."
            ),
        };
        let lesson = "Every reply is right, but the moves could not be counted.";
        self.report(Verdict::Unmeasured, lesson).with_note(reason)
    }

    /// Ends a sentence with a place in the answer, and shows that line.
    fn quote(&self, line: u32) -> String {
        let quoted = (line as usize)
            .checked_sub(1)
            .and_then(|index| self.text.lines().nth(index));
        let file = self.file_name;
        match quoted.map(str::trim) {
            None => ".".to_owned(),
            Some(quoted) if quoted.len() > LONGEST_QUOTE => format!(", at {file}:{line}."),
            Some(quoted) => format!(", at {file}:{line}:\n    {quoted}"),
        }
    }
}
