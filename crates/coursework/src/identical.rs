//! Answers that have the same text. They are listed for a look, and no score changes: right
//! answers to so small a problem do look alike.

use std::collections::{BTreeMap, HashSet};

use kata_files::fingerprint;

use crate::adjustments::Adjustments;
use crate::attention::{Cause, Flag};
use crate::{Assignment, Identical, Student};

/// The class page names the rest.
const MOST_NAMED: usize = 8;

pub(crate) fn find(
    assignment: &Assignment,
    adjustments: &Adjustments,
    students: &[Student],
) -> Vec<Identical> {
    // A team or a pair of partners is one author.
    let author = |student: &&Student| {
        let partner = adjustments.partners().find(|&(id, _)| id == student.id);
        let id = partner.map_or(&*student.id, |(_, sender)| sender);
        (student.team.clone()).unwrap_or_else(|| id.to_owned())
    };
    let mut groups = Vec::new();
    for kata in assignment.katas() {
        let mut by_text = BTreeMap::<&String, Vec<&Student>>::new();
        for student in students.iter().filter(|student| !student.sent_nothing) {
            if let Some(text) = student
                .marked(kata.name)
                .and_then(|marked| marked.fingerprint.as_ref())
            {
                by_text.entry(text).or_default().push(student);
            }
        }
        let [solution, skeleton, empty] = [kata.solution(), kata.skeleton(), ""].map(fingerprint);
        for (text, senders) in by_text {
            let authors: HashSet<String> = senders.iter().map(author).collect();
            if *text == solution || (authors.len() > 1 && *text != skeleton && *text != empty) {
                groups.push(Identical {
                    kata: kata.name.to_owned(),
                    is_solution: *text == solution,
                    ids: senders.iter().map(|student| student.id.clone()).collect(),
                });
            }
        }
    }
    groups
}

impl Identical {
    pub(crate) fn flag(&self) -> Flag {
        let mut ids = self.ids[..self.ids.len().min(MOST_NAMED)].join(", ");
        if let more @ 1.. = self.ids.len().saturating_sub(MOST_NAMED) {
            ids += &format!(" and {more} more");
        }
        let to = if self.is_solution {
            "the solution"
        } else {
            "each other"
        };
        let text = format!(
            "Answers to {} that are identical to {to}: {ids}.",
            self.kata
        );
        Flag::new(Cause::Identical, text)
    }
}
