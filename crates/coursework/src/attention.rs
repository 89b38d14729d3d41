//! What the instructor should look into. One list feeds the terminal, the class page and the JSON.

use serde::{Deserialize, Serialize};

use crate::{Results, Student};

/// One thing to look into.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attention {
    /// The student's id. Empty if it is about the class.
    pub id: String,
    /// What is the matter, and with whom.
    pub text: String,
    /// What kind of matter it is.
    pub cause: Cause,
    /// The page to look at, within the folder of results.
    pub link: String,
}

/// The kinds of thing to look into, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// There is no file that the course site would take.
    NoUpload,
    /// A student has no grade from this run.
    NotGraded,
    /// A student's grade is not in the gradebook.
    NotWritten,
    /// The gradebook has another grade, which was kept.
    GradeKept,
    /// The gradebook had another grade, which was replaced.
    GradeReplaced,
    /// An answer is in another language than the assignment's.
    WrongLanguage,
    /// A student sent files, and none is the answer to some kata.
    Missing,
    /// An answer was refused.
    Refused,
    /// An archive could not be opened.
    Unopened,
    /// A file seems to be the wrong one.
    WrongFile,
    /// An answer does not compile because of how it was pasted.
    Pasted,
    /// An answer does not compile because it needs a second file.
    SecondFile,
    /// More than one file could be the answer.
    Choice,
    /// A new answer earns less than the one that it replaced.
    ScoreFell,
    /// A result is from an earlier run.
    ResultKept,
    /// Something about the downloads as a whole.
    Download,
    /// Something about the gradebook as a whole.
    Gradebook,
    /// Something about the adjustments.
    Adjustments,
    /// A file in the folder of results had been changed, and was put aside.
    PutAside,
    /// A student in the gradebook sent nothing.
    SentNothing,
    /// Some answers are identical.
    Identical,
    /// A cause from a later release.
    #[serde(other)]
    Other,
}

/// Something to look into, before it is known whom it is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flag {
    pub(crate) cause: Cause,
    pub(crate) text: String,
}

impl Flag {
    pub(crate) fn new(cause: Cause, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { cause, text }
    }

    fn about(&self, student: &Student) -> Attention {
        Attention {
            id: student.id.clone(),
            text: format!("{}: {}", student.name, self.text),
            cause: self.cause,
            link: student.feedback.clone(),
        }
    }

    fn about_the_class(&self) -> Attention {
        let section = match self.cause {
            Cause::Identical => "identical",
            Cause::Download => "unused",
            _ => "students",
        };
        Attention {
            id: String::new(),
            text: self.text.clone(),
            cause: self.cause,
            link: format!("index.html#{section}"),
        }
    }
}

impl Results {
    /// Makes the list, from the flags on each student and the `flags` on the class.
    pub(crate) fn gather_attention(&mut self, flags: &[Flag]) {
        let mut list: Vec<_> = flags.iter().map(Flag::about_the_class).collect();
        for student in &self.students {
            let kept = if student.score.is_some() {
                ", and keeps an earlier result"
            } else {
                ""
            };
            list.extend(student.not_graded.iter().map(|why| Attention {
                text: format!("{} is not graded{kept}: {why}", student.name),
                ..Flag::new(Cause::NotGraded, why).about(student)
            }));
            list.extend(student.flags.iter().map(|flag| flag.about(student)));
        }
        // If no one could be matched, no one is known to have sent nothing.
        let absent = self.absent.iter().filter(|_| self.has_filled_gradebook());
        list.extend(absent.map(|person| Attention {
            id: person.id.clone(),
            text: format!("{} is in the gradebook, but sent nothing.", person.name),
            cause: Cause::SentNothing,
            link: "index.html#students".to_owned(),
        }));
        list.extend(
            self.identical
                .iter()
                .map(|group| group.flag().about_the_class()),
        );
        list.sort_by_key(|entry| entry.cause);

        let notes = list
            .iter()
            .filter(|entry| entry.cause.is_about_the_gradebook());
        self.gradebook_notes = notes.map(|entry| entry.text.clone()).collect();
        self.attention = list;
    }
}

impl Cause {
    /// Whether it comes of filling in the instructor's gradebook.
    fn is_about_the_gradebook(self) -> bool {
        matches!(
            self,
            Self::NotWritten
                | Self::GradeKept
                | Self::GradeReplaced
                | Self::Gradebook
                | Self::SentNothing
        )
    }
}
