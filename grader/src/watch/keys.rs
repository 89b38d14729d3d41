//! What each key does on the watch screen.

use anyhow::{Result, bail, ensure};
use crossterm::event::KeyCode;
use kata_grading::Report;
use kata_workspace::Drill;

use super::Watch;
use super::view::Page;
use crate::live::{Event, Input};
use crate::study;

impl Watch {
    pub(super) fn press(&mut self, input: &Input) {
        self.notice.clear();
        if let Some(lines) = input.scrolling().filter(|_| self.text_box().is_none()) {
            return self.step(lines);
        }
        let result = match input.key() {
            _ if matches!(self.page, Page::Question(_)) => self.answer(input),
            Some(KeyCode::Char('h')) => self.hint(),
            Some(KeyCode::Char('n')) if self.drill.is_some() => self.after_the_drill(),
            Some(KeyCode::Char('n')) => self.next(),
            Some(KeyCode::Char('b')) => self.review(),
            Some(KeyCode::Char('r')) if self.is_drilling() => {
                self.open(Page::GivingUp);
                Ok(())
            }
            Some(KeyCode::Char('y')) if matches!(self.page, Page::GivingUp) => self.give_up(),
            Some(key) => return self.navigate(key),
            None => return,
        };
        self.or_notice(result);
    }

    fn navigate(&mut self, key: KeyCode) {
        match (key, &self.page) {
            (KeyCode::Char('q'), _) => _ = self.events.send(Event::Input(Input::Quit)),
            (KeyCode::Char('s'), _) => self.open(Page::Task),
            (KeyCode::Char('e'), _) => self.open(Page::Evidence),
            (KeyCode::Char('t'), _) => {
                self.study = Some(self.start(|grader, answer| {
                    grader
                        .trace(answer.kata, &answer.source, None)
                        .map(Page::Trace)
                }));
            }
            (KeyCode::Char('c'), _) => {
                self.study = Some(self.start(|grader, answer| {
                    let costing = grader.cost(answer.kata, &answer.source)?;
                    Ok(Page::Cost(costing.map(Box::new)))
                }));
            }
            (KeyCode::Char('l'), _) if self.drill.is_none() && !self.entries.is_empty() => {
                self.refresh_entries();
                let mut entries = self.entries.iter();
                let current = entries.position(|entry| entry.kata.name == self.kata.name);
                self.open(Page::List(current.unwrap_or(0)));
            }
            (KeyCode::Enter, &Page::List(chosen)) => self.go_to(self.entries[chosen].kata),
            (KeyCode::Esc | KeyCode::Enter | KeyCode::Char('v'), _) => self.open(Page::Verdict),
            _ => {}
        }
    }

    fn step(&mut self, lines: isize) {
        match &mut self.page {
            Page::List(chosen) => {
                *chosen = chosen
                    .saturating_add_signed(lines)
                    .min(self.entries.len() - 1);
            }
            _ => self.scroll = self.scroll.saturating_add_signed(lines),
        }
    }

    fn hint(&mut self) -> Result<()> {
        if self.drill.is_some() {
            return self.hint_in_a_drill();
        }
        let hints = self.fresh_report()?.hints(self.kata)?;
        let told = (self.workspace).tell_the_drill(self.kata, |drill| drill.give_hint(&hints));
        self.or_notice(told);
        let available = hints.steps.len();
        let recorded = (self.workspace)
            .record(|progress| progress.give_hint(self.kata, &hints.topic, available));
        let shown = match self.page {
            Page::Hints(_, shown) => shown,
            _ => 0,
        };
        let given = self.or_notice(recorded).unwrap_or(available.min(shown + 1));
        self.open(Page::Hints(hints, given));
        // The newest hint is at the bottom.
        self.scroll = usize::MAX;
        Ok(())
    }

    fn hint_in_a_drill(&mut self) -> Result<()> {
        let hints = match (&self.check, &self.report) {
            (None, None) => study::untried(self.kata).hints_from_scratch(self.kata)?,
            _ => self.fresh_report()?.hints_from_scratch(self.kata)?,
        };
        let given = self.in_drill(|drill| drill.give_hint(&hints))?;
        self.open(Page::Hints(hints, given.unwrap_or(1)));
        self.scroll = usize::MAX;
        Ok(())
    }

    fn review(&mut self) -> Result<()> {
        study::require_open_solutions()?;
        let is_earned = match &self.drill {
            Some(drill) => drill.is_over(),
            None => self.fresh_report()?.passed(),
        };
        ensure!(is_earned, "The solution opens after a pass.");
        let told = self.workspace.tell_the_drill(self.kata, Drill::reveal);
        self.or_notice(told);
        self.study =
            Some(self.start(|grader, answer| {
                grader.review(answer.kata, &answer.source).map(Page::Review)
            }));
        Ok(())
    }

    fn give_up(&mut self) -> Result<()> {
        study::require_open_solutions()?;
        self.in_drill(Drill::reveal)?;
        self.refresh_entries();
        self.review()
    }

    fn next(&mut self) -> Result<()> {
        if !self.fresh_report()?.passed() {
            bail!("Pass this kata to move on, or press l to choose another.");
        }
        let (next, news) = study::move_on(&self.workspace, self.kata)?;
        if let Some(next) = next {
            self.go_to(next);
        }
        self.notice = news;
        Ok(())
    }

    /// The report on the text as it is now.
    fn fresh_report(&self) -> Result<&Report> {
        match (&self.check, &self.report) {
            (None, Some(Ok(report))) => Ok(report),
            _ => bail!("There is no verdict yet."),
        }
    }
}
