//! One check, from start to finish.

use anyhow::Result;
use kata_catalog::Kata;
use kata_judge::{Extras, Halt};
use kata_runner::{Program, Runner};

use crate::adapter::Adapter;
use crate::checklist::Checklist;
use crate::explain::Explainer;
use crate::{Report, Source};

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

    /// Grades `source` as an answer to `kata`.
    pub fn check(&self, kata: &Kata, source: &Source) -> Result<Report> {
        let explainer = Explainer { kata, source };
        let Some(text) = &source.text else {
            return Ok(explainer.too_large());
        };
        let adapter = Adapter::new(kata);
        match self.runner.compile(text, &adapter.source())? {
            Ok(mut program) => {
                try_out(&explainer, &mut program).or_else(|halt| explainer.halt(&halt))
            }
            Err(rejection) => Ok(explainer.rejection(rejection, &adapter)),
        }
    }
}

fn try_out(explainer: &Explainer<'_>, program: &mut Program) -> Result<Report, Halt> {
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
