//! When something comes back.
//!
//! A quick, clean pass comes back in three days, and each one in a row doubles the wait. Anything
//! else comes back the next day.

use kata_catalog::Kata;
use serde::{Deserialize, Serialize};

use super::{Entry, Event, Progress};

const DAY: u64 = 24 * 60 * 60;

/// People do not sit down at the same minute each day, so a wait ends this much early.
const LEEWAY: u64 = DAY / 3;

const FIRST_WAIT: u64 = 3;
const LONGEST_WAIT: u64 = 96;

/// One try at something, in a drill or an interview.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Practice {
    /// What was tried.
    pub subject: Subject,
    /// How it went.
    pub outcome: Outcome,
    /// How long a kata took to pass from the start, with no sight of its solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u64>,
}

/// Something that comes back.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    /// The kata with this name.
    Kata(String),
    /// The spoken question with this id.
    Question(String),
    /// Questions on traces, which are made afresh.
    Traces,
}

/// How a try went. Of several that apply, it is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Right at once, and in good time.
    Clean,
    /// Right at once, but it took long.
    Slow,
    /// There was a mistake on the way.
    Mistaken,
    /// It took a hint.
    Hinted,
    /// It did not pass.
    Unfinished,
    /// The solution was shown.
    Revealed,
}

/// Where one subject stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Schedule {
    /// When it is due, in seconds since 1970. That is 0 if it has never been tried.
    pub due_at: u64,
    /// The fewest seconds that it has taken.
    pub best: Option<u64>,
    /// Whether it was due when it was last tried.
    pub was_due: bool,
}

impl Schedule {
    /// The days from `now` until it is due, which is 0 once it is.
    pub fn days_left(self, now: u64) -> u64 {
        self.due_at.saturating_sub(now).div_ceil(DAY)
    }
}

impl Progress {
    /// Notes a try that ended `at` this time. To note it again changes nothing.
    pub fn practise(&mut self, at: u64, practice: Practice) {
        let entry = Entry::new(at, Event::Practised(practice));
        if !self.entries.contains(&entry) {
            self.entries.push(entry);
        }
    }

    /// Where `subject` stands.
    pub fn schedule(&self, subject: &Subject) -> Schedule {
        let (mut schedule, mut days) = (Schedule::default(), 1);
        for (at, practice) in self.tries(subject) {
            schedule.best = schedule.best.into_iter().chain(practice.seconds).min();
            schedule.was_due = at >= schedule.due_at;
            days = match practice.outcome {
                // To do it again before it is due shows nothing about remembering it.
                Outcome::Clean if !schedule.was_due => continue,
                Outcome::Clean => (2 * days).clamp(FIRST_WAIT, LONGEST_WAIT),
                _ => 1,
            };
            schedule.due_at = at.saturating_add(days * DAY - LEEWAY);
        }
        schedule
    }

    /// The same for a kata, once it has been passed or tried. Until then it does not come back.
    pub fn schedule_of(&self, kata: &Kata) -> Option<Schedule> {
        let schedule = self.schedule(&Subject::Kata(kata.name.to_owned()));
        (schedule.due_at > 0 || self.has_passed(kata)).then_some(schedule)
    }

    /// When the kata called `name` was last passed or tried, if it has been.
    pub fn last_done(&self, name: &str) -> Option<u64> {
        let subject = Subject::Kata(name.to_owned());
        let tries = self.tries(&subject).map(|(at, _)| at);
        tries.chain(self.passes(name).map(|(at, _)| at)).max()
    }

    fn tries(&self, subject: &Subject) -> impl Iterator<Item = (u64, &Practice)> {
        (self.entries.iter()).filter_map(move |entry| match &entry.event {
            Event::Practised(practice) if practice.subject == *subject => {
                Some((entry.at, practice))
            }
            _ => None,
        })
    }
}
