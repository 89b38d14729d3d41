//! A drill: one timed attempt from a blank file, in the folder `drill`.
//!
//! Git passes over that folder. It has the attempt, how it is going, and every earlier attempt.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kata_catalog::{Hints, Kata};
use kata_files::{Stored, fingerprint};
use kata_grading::{Report, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Outcome, Practice, Progress, Schedule, Subject, Workspace, now};

const STATE: &str = "drill/drill.toml";

/// After this many seconds, a drill has been left, and is not resumed.
const LONGEST: u64 = 2 * 60 * 60;

/// The latest drill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Drill {
    /// The name of its kata.
    pub kata: String,
    /// The name of its file.
    file: String,
    /// When it began, in seconds since 1970.
    started: u64,
    /// The fingerprint of the file as it was then.
    blank: String,
    /// The seconds within which a pass is quick.
    pub aim: u64,
    /// The worst that has happened so far, or in the end.
    pub outcome: Option<Outcome>,
    /// How long it took, once it is over.
    pub seconds: Option<u64>,
    /// The fingerprint of each hint that has been given.
    hints: Vec<String>,
}

impl Stored for Drill {
    const FORMAT: u32 = 1;
}

impl Drill {
    /// Whether it has passed, or has been given up.
    pub fn is_over(&self) -> bool {
        self.seconds.is_some()
    }

    /// The seconds on its clock.
    pub fn elapsed(&self) -> u64 {
        (self.seconds).unwrap_or_else(|| now().saturating_sub(self.started))
    }

    /// Whether `text` is the file as it began.
    pub fn is_blank(&self, text: &str) -> bool {
        fingerprint(text) == self.blank
    }

    /// Notes the verdict on a save. A pass ends the drill.
    pub fn note(&mut self, report: &Report) {
        match report.verdict {
            Verdict::Pass if self.elapsed() <= self.aim => self.end(Outcome::Clean),
            Verdict::Pass => self.end(Outcome::Slow),
            _ if is_a_mistake(report) => self.worsen(Outcome::Mistaken),
            _ => {}
        }
    }

    /// Gives one more of `hints`, and returns how many that makes.
    pub fn give_hint(&mut self, hints: &Hints) -> usize {
        self.worsen(Outcome::Hinted);
        let steps = hints.steps.iter().map(|step| fingerprint(step));
        let next = steps
            .enumerate()
            .find(|(_, step)| !self.hints.contains(step));
        next.map_or(hints.steps.len(), |(index, step)| {
            self.hints.push(step);
            index + 1
        })
    }

    /// Ends it, as the solution has been shown.
    pub fn reveal(&mut self) {
        self.end(Outcome::Revealed);
    }

    fn worsen(&mut self, outcome: Outcome) {
        if !self.is_over() {
            self.outcome = self.outcome.max(Some(outcome));
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.worsen(outcome);
        self.seconds = Some(self.elapsed());
    }
}

/// Whether `report` counts against a try. Code that is half typed does not.
pub fn is_a_mistake(report: &Report) -> bool {
    matches!(
        report.verdict,
        Verdict::Fail | Verdict::Timeout | Verdict::Crash
    )
}

/// The seconds within which a pass of `kata` is quick: a minute for every three lines of its
/// solution that do something, and five at least.
pub fn aim(kata: &Kata) -> u64 {
    let lines = kata.in_rust().solution().lines().map(str::trim);
    let code = lines.filter(|line| line.contains(char::is_alphabetic) && !line.starts_with("//"));
    60 * (code.count() as u64).div_ceil(3).max(5)
}

impl Workspace {
    /// Each kata that comes back, with the one that is due soonest first.
    pub fn scheduled(&self, progress: &Progress) -> Vec<(&'static Kata, Schedule)> {
        let katas = self.katas().into_iter();
        let scheduled = katas.filter_map(|kata| Some((kata, progress.schedule_of(kata)?)));
        let mut scheduled: Vec<_> = scheduled.collect();
        // What is overdue comes before what has never been drilled.
        let now = now();
        scheduled.sort_by_key(|(_, schedule)| match schedule.due_at {
            0 => now,
            due_at => due_at,
        });
        scheduled
    }

    fn latest_drill(&self) -> Result<Option<Drill>> {
        Drill::load(&self.root.join(STATE))
    }

    /// The latest drill, if it is under way.
    pub fn drill_under_way(&self) -> Result<Option<Drill>> {
        let latest = self.latest_drill()?;
        Ok(latest.filter(|drill| !drill.is_over() && drill.elapsed() <= LONGEST))
    }

    /// The way from the current folder to the file of `drill`.
    pub fn drill_path(&self, drill: &Drill) -> PathBuf {
        self.root.join("drill").join(&drill.file)
    }

    /// Starts the clock on a blank file for `kata`. The last attempt is put away first.
    pub fn begin_drill(&self, kata: &Kata) -> Result<Drill> {
        let _lock = self.lock()?;
        if let Some(last) = self.latest_drill()? {
            self.put_away(last)?;
        }
        let blank = kata.blank();
        let drill = Drill {
            kata: kata.name.to_owned(),
            file: kata.file_name(),
            started: now(),
            blank: fingerprint(&blank),
            aim: aim(kata),
            ..Drill::default()
        };
        kata_files::update(&self.root.join("drill/.gitignore"), "*\n")?;
        // An editor may have saved an earlier attempt again.
        self.put_away_file(&drill)?;
        kata_files::write(&self.drill_path(&drill), blank)?;
        drill.store(&self.root.join(STATE))?;
        Ok(drill)
    }

    /// Gives `drill` its blank file again, if that has been deleted.
    pub fn resume_drill(&self, drill: &Drill, kata: &Kata) -> Result<()> {
        let path = self.drill_path(drill);
        match path.exists() {
            true => Ok(()),
            false => kata_files::write(&path, kata.blank()),
        }
    }

    /// Makes `change` to the latest drill, which must be `of` the same attempt. If that ends it, the
    /// progress records how it went.
    pub fn change_drill<T>(
        &self,
        of: &mut Drill,
        change: impl FnOnce(&mut Drill) -> T,
    ) -> Result<T> {
        let _lock = self.lock()?;
        let latest = self.latest_drill()?;
        let latest =
            latest.filter(|latest| (&latest.kata, latest.started) == (&of.kata, of.started));
        let mut drill = latest.context("another drill has been begun in place of this one")?;
        let was_over = drill.is_over();
        let result = change(&mut drill);
        if drill.is_over() && !was_over {
            self.record_drill(&drill)?;
        }
        drill.store(&self.root.join(STATE))?;
        *of = drill;
        Ok(result)
    }

    /// The same for the drill of `kata`, if one is under way. Help counts wherever it comes from.
    pub fn tell_the_drill<T>(
        &self,
        kata: &Kata,
        change: impl FnOnce(&mut Drill) -> T,
    ) -> Result<()> {
        match self.drill_under_way()? {
            Some(mut drill) if drill.kata == kata.name => {
                self.change_drill(&mut drill, change).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn record_drill(&self, drill: &Drill) -> Result<()> {
        let outcome = drill.outcome.unwrap_or(Outcome::Unfinished);
        let practice = Practice {
            subject: Subject::Kata(drill.kata.clone()),
            outcome,
            seconds: drill.seconds.filter(|_| outcome < Outcome::Unfinished),
        };
        let at = drill.started + drill.elapsed().min(LONGEST);
        self.record_while_locked(|progress| progress.practise(at, practice))
    }

    /// A drill that was left counts as unfinished, unless nothing was done in it.
    fn put_away(&self, mut drill: Drill) -> Result<()> {
        let has_work = self.put_away_file(&drill)?;
        if !drill.is_over() && (has_work || drill.outcome.is_some()) {
            drill.end(Outcome::Unfinished);
            self.record_drill(&drill)?;
        }
        Ok(())
    }

    /// Moves the file of `drill` to `drill/earlier`, and tells whether it had any work in it.
    fn put_away_file(&self, drill: &Drill) -> Result<bool> {
        let path = self.drill_path(drill);
        let Some(bytes) = kata_files::read(&path)? else {
            return Ok(false);
        };
        let has_work = !drill.is_blank(&kata_files::decode(&bytes));
        if has_work {
            let named = |number| {
                self.root
                    .join(format!("drill/earlier/{number}-{}", drill.file))
            };
            let free = (1..).map(named).find(|path| !path.exists());
            kata_files::write(&free.expect("there is always another number"), bytes)?;
        }
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        Ok(has_work)
    }
}
