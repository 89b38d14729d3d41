//! One check, from start to finish.

use anyhow::Result;
use kata_catalog::Kata;
use kata_judge::{Extras, Halt};
use kata_runner::{Cancel, Program, Runner};

use crate::adapter::Adapter;
use crate::build::build;
use crate::checklist::Checklist;
use crate::explain::Explainer;
use crate::{Report, Source};

/// What was learnt about an answer, or the report on why it could not be run that far.
pub type Studied<T> = Result<T, Box<Report>>;

/// Grades answers.
#[derive(Clone)]
pub struct Grader {
    runner: Runner,
}

impl Grader {
    /// Finds the compiler. The first time for each toolchain, this builds the kit.
    pub fn new() -> Result<Self> {
        Ok(Self {
            runner: Runner::new()?,
        })
    }

    /// A grader whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            runner: self.runner.with_cancel(cancel),
        }
    }

    /// Grades `source` as an answer to `kata`.
    pub fn check(&self, kata: &Kata, source: &Source) -> Result<Report> {
        Ok(self.study(kata, source, try_out)?.unwrap_or_else(|it| *it))
    }

    /// Compiles an answer, and hands it to `action`.
    pub(crate) fn study<T>(
        &self,
        kata: &Kata,
        source: &Source,
        action: impl FnOnce(&Explainer<'_>, &mut Program) -> Result<T, Halt>,
    ) -> Result<Studied<T>> {
        let mut explainer = Explainer::new(kata, source);
        let Some(text) = &source.text else {
            return Ok(Err(explainer.too_large().into()));
        };
        let adapter = Adapter::new(kata);
        let mut built = match build(&self.runner, kata, text, &adapter.source())? {
            Ok(built) => built,
            Err(rejection) => return Ok(Err(explainer.rejection(rejection, &adapter).into())),
        };
        (explainer.uncounted, explainer.chosen_line) = (built.uncounted, built.chosen_line);
        Ok(match action(&explainer, &mut built.program) {
            Ok(result) => Ok(result),
            Err(halt) => Err(explainer.halt(&halt)?.into()),
        })
    }
}

pub(crate) fn try_out(explainer: &Explainer<'_>, program: &mut Program) -> Result<Report, Halt> {
    let kata = explainer.kata;
    let checklist = Checklist::of(kata);
    // The judge tries the checklist's traces too, so whatever breaks one gets a counterexample.
    let extras = Extras {
        traces: checklist.traces(),
        ..Extras::default()
    };
    let finding = kata_judge::examine(&kata.rules, program, &extras)?;
    let mut report = explainer.finding(finding, program)?;
    checklist.fill_in(&mut report, program)?;
    Ok(report)
}
