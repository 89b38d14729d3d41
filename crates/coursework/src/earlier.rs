//! The results that are in the folder already. A run never drops any of them.

use anyhow::{Result, ensure};

use crate::gradebook::History;
use crate::owner::{IdKind, Owner};
use crate::submission::{self, Submission, SubmittedAnswer};
use crate::{Assignment, Results, Student};

/// Gives each answer in `class` its earlier result, and adds the students who are missing from it.
pub(crate) fn keep(
    earlier: &Results,
    assignment: &Assignment,
    class: &mut Vec<Submission>,
) -> Result<()> {
    let kinds: Vec<IdKind> = class
        .iter()
        .map(|submission| submission.owner.kind)
        .collect();
    let has_the_same_title = earlier.title == assignment.title;
    for student in earlier
        .students
        .iter()
        .filter(|student| !student.sent_nothing)
    {
        let owner = owner_of(student, class);
        let is_assigned = |name: &str| assignment.katas().any(|kata| kata.name == name);
        let present = submission::position(class, &owner);
        let index = match present {
            Some(index) => index,
            // It had no grade, and no owner to keep one for.
            None if owner.kind == IdKind::Unknown && student.score.is_none() => continue,
            None => {
                let shares_a_kata = student.katas.is_empty()
                    || student
                        .katas
                        .iter()
                        .any(|marked| is_assigned(&marked.report.kata));
                ensure!(
                    has_the_same_title && shares_a_kata,
                    "it holds the results of another assignment, \"{}\", which this run would drop",
                    earlier.title
                );
                ensure!(
                    owner.kind == IdKind::Unknown || kinds.contains(&owner.kind),
                    "it holds results from {}, which this run would drop",
                    owner.kind.source()
                );
                class.push(absent(student, owner, assignment));
                class.len() - 1
            }
        };
        let submission = &mut class[index];
        for (kata, answer) in assignment.katas().zip(&mut submission.answers) {
            let marked = student
                .katas
                .iter()
                .find(|marked| marked.report.kata == kata.name);
            let had_a_file = marked.is_some_and(|marked| marked.file.is_some());
            // Another assignment may set the same kata.
            ensure!(
                has_the_same_title || !had_a_file || answer.fingerprint().is_some(),
                "it holds the results of another assignment, \"{}\", which this run would drop",
                earlier.title
            );
            answer.earlier = marked.filter(|_| has_the_same_title).cloned();
        }
    }
    Ok(())
}

/// What Kata has written into gradebooks. The first release kept no record, but offered every score.
pub(crate) fn history(earlier: &Results) -> History {
    let mut history = earlier.written.clone();
    let is_from_the_first_release =
        |student: &&Student| student.owner.is_none() && !student.sent_nothing;
    for student in earlier.students.iter().filter(is_from_the_first_release) {
        if student.score.is_some() {
            history.note_own_file(&student.id, student.score);
        }
    }
    history
}

/// Results from the first release do not say what kind of id a student has.
fn owner_of(student: &Student, class: &[Submission]) -> Owner {
    let mut owners = class.iter().map(|submission| &submission.owner);
    let namesake = || owners.find(|owner| owner.id == student.id && owner.label() == student.name);
    let known = student.owner.as_ref().or_else(namesake).cloned();
    known.unwrap_or_else(|| Owner::new(IdKind::Unknown, &student.id, &student.name))
}

fn absent(student: &Student, owner: Owner, assignment: &Assignment) -> Submission {
    let is_unfinished = student.katas.len() < assignment.tasks.len();
    Submission {
        late: student.late,
        attachment: student.attachment.clone(),
        answers: assignment
            .katas()
            .map(|_| SubmittedAnswer::default())
            .collect(),
        files: student.unused.clone(),
        unreadable: if is_unfinished {
            student.not_graded.clone()
        } else {
            Vec::new()
        },
        is_kept: true,
        ..Submission::new(owner)
    }
}
