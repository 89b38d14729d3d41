//! The code behind a report, or the reason why a page cannot show it.

use kata_grading::Verdict;
use serde::Serialize;

use crate::store::Store;
use crate::{Marked, Student};

/// No more than this many bytes of an answer are shown.
const LONGEST_SHOWN: usize = 100_000;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Code {
    Whole {
        text: String,
    },
    /// The start of a very long answer.
    Cut {
        text: String,
        shown_kb: usize,
        whole_kb: usize,
    },
    Empty,
    /// There was no file to grade.
    NotSent,
    /// The report is on a file that a partner sent.
    Partners,
    /// The file was never read, as when it is over the size limit. The report says why.
    Refused,
    /// The result is from a release that kept no copies.
    NeverKept,
    /// The copy has been removed or damaged.
    Lost,
}

impl Code {
    pub(super) fn behind(marked: &Marked, student: &Student, store: &Store) -> Self {
        match (marked.report.verdict, &marked.fingerprint) {
            (Verdict::Missing, _) => Self::NotSent,
            _ if student.sent_nothing => Self::Partners,
            (_, Some(fingerprint)) => store.get(fingerprint).map_or(Self::Lost, Self::of),
            (Verdict::Refused, None) if marked.file.is_none() => Self::Refused,
            (_, None) => Self::NeverKept,
        }
    }

    fn of(mut text: String) -> Self {
        if text.trim().is_empty() {
            return Self::Empty;
        }
        if text.len() <= LONGEST_SHOWN {
            return Self::Whole { text };
        }
        let whole_kb = text.len().div_ceil(1000);
        text.truncate(text.floor_char_boundary(LONGEST_SHOWN));
        Self::Cut {
            text,
            shown_kb: LONGEST_SHOWN / 1000,
            whole_kb,
        }
    }
}
