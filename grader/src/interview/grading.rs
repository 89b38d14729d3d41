//! Running the answer, which only the candidate's screen does.

use std::sync::mpsc::Sender;

use anyhow::Result;
use kata_grading::{Complexity, Grader, Report, Source, Studied, Tracing, Verdict, parse_trace};

use super::{Mode, Page, Screen};
use crate::live::{Event, Job, Saves};

pub(super) struct Grading {
    grader: Grader,
    events: Sender<Event>,
    pub(super) saves: Saves,
    /// The stage that the screen was last on.
    stage: Option<usize>,
    check: Option<Job<Checked>>,
    test: Option<Job<Studied<Tracing>>>,
}

struct Checked {
    stage: usize,
    source: Source,
    report: Report,
    stated: Option<Complexity>,
    lacks_stubs: bool,
}

impl Grading {
    pub(super) fn new(saves: Saves, events: Sender<Event>) -> Result<Self> {
        Ok(Self {
            grader: Grader::new()?,
            events,
            saves,
            stage: None,
            check: None,
            test: None,
        })
    }
}

impl Screen<'_> {
    pub(super) fn is_working(&self) -> bool {
        let grading = self.grading.as_ref();
        grading.is_some_and(|grading| grading.check.is_some() || grading.test.is_some())
    }

    /// Starts to grade the answer as it is now.
    pub(super) fn start_check(&mut self, stated: Option<Complexity>) -> Result<()> {
        let (stage, kata) = (self.history.stage_index(), self.history.kata()?);
        let source = self.interview.answer(&self.history.plan)?;
        let has_stubs = !self.history.plan.is_onsite;
        let check = move |grader: &Grader| {
            let report = grader.check(kata, &source)?;
            let text = source.text.as_deref().unwrap_or_default();
            let lacks_stubs = has_stubs
                && report.verdict == Verdict::CompileError
                && kata_grading::extend(text, kata).is_ok_and(|extended| extended != text);
            Ok(Checked {
                stage,
                source,
                report,
                stated,
                lacks_stubs,
            })
        };
        if let Some(grading) = &mut self.grading {
            grading.check = Some(Job::start(&grading.grader, grading.events.clone(), check));
        }
        Ok(())
    }

    /// Starts to run the trace that the candidate has `typed`.
    pub(super) fn start_test(&mut self, typed: String) -> Result<()> {
        parse_trace(self.history.kata()?, &typed)?;
        let interview = self.interview.clone();
        if let Some(grading) = &mut self.grading {
            let test = move |grader: &Grader| interview.test(grader, &typed);
            grading.test = Some(Job::start(&grading.grader, grading.events.clone(), test));
        }
        Ok(())
    }

    /// Takes in any work that has finished.
    pub(super) fn collect(&mut self) -> Result<()> {
        let Some(grading) = &mut self.grading else {
            return Ok(());
        };
        let (checked, tested) = (
            Job::take_result(&mut grading.check),
            Job::take_result(&mut grading.test),
        );
        if let Some(checked) = checked.transpose()? {
            self.record_check(checked)?;
            self.bring_forward(Page::Main);
        }
        if let Some(tested) = tested.transpose()? {
            self.bring_forward(Page::Test(tested.into()));
        }
        Ok(())
    }

    /// News takes the place of a page that is only being read.
    fn bring_forward(&mut self, page: Page) {
        if matches!(self.mode, Mode::Showing(_)) {
            self.show(page);
        }
    }

    fn record_check(&mut self, checked: Checked) -> Result<()> {
        let Checked {
            stage,
            source,
            report,
            stated,
            lacks_stubs,
        } = checked;
        // Code that was written ahead passes a stage untouched, which the log must hear of.
        let passes_untouched = report.passed() && self.history.latest().is_none();
        let is_news = !(self.history).is_latest(source.text.as_deref().unwrap_or_default());
        if passes_untouched || is_news || stated.is_some() {
            self.interview
                .record_attempt(stage, &source, &report, stated)?;
        }
        if lacks_stubs {
            "Some methods are missing. Press m to add their stubs.".clone_into(&mut self.notice);
        }
        self.report = Some(self.history.plan.for_candidate(&report, stated));
        Ok(())
    }

    /// Grades a save or a new stage, except in an onsite.
    pub(super) fn follow_the_answer(&mut self) -> Result<()> {
        let Some(grading) = &mut self.grading else {
            return Ok(());
        };
        let before = grading.stage.replace(self.history.stage_index());
        let is_new_stage = before != grading.stage;
        if is_new_stage {
            let path = self.interview.answer_path(&self.history.plan);
            grading.saves.follow(&path);
            (self.report, self.scroll) = (None, 0);
        }
        let is_saved = grading.saves.has_news();
        if self.history.plan.is_onsite {
            // A submission may have come from the command line, or before this screen opened.
            let (plan, latest) = (&self.history.plan, self.history.latest());
            self.report = latest.map(|it| plan.for_candidate(it.report, it.stated));
        } else if is_saved || is_new_stage {
            let has_grown =
                std::mem::take(&mut self.has_added_stubs) || (is_new_stage && before.is_some());
            self.notice = match has_grown {
                true => "The answer has been added to. Reload it in your editor.".to_owned(),
                false => String::new(),
            };
            self.start_check(None)?;
        }
        Ok(())
    }
}
