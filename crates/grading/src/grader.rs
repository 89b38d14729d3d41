//! One check, from start to finish.

use anyhow::Result;
use kata_catalog::Kata;
use kata_judge::{Extras, Finding, Halt, Mistake};
use kata_languages::rust::{Build, Compiler, Program};
use kata_sandbox::{Cancel, Confinement};

use crate::adapter::Adapter;
use crate::checklist::Checklist;
use crate::explain::Explainer;
use crate::{Report, Source, Verdict, missing};

/// What was learnt about an answer, or the report on why it could not be run that far.
pub type Studied<T> = Result<T, Box<Report>>;

/// Grades answers.
#[derive(Clone)]
pub struct Grader {
    compiler: Compiler,
}

impl Grader {
    /// Finds the compiler. The first time for each toolchain, this builds the kit.
    pub fn new() -> Result<Self> {
        Ok(Self {
            compiler: Compiler::new()?,
        })
    }

    /// A grader whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            compiler: self.compiler.with_cancel(cancel),
        }
    }

    /// A grader for code that is not trusted. An error says what this system lacks for that.
    pub fn confined(&self, confinement: Confinement) -> Result<Self> {
        Ok(Self {
            compiler: self.compiler.confined(confinement)?,
        })
    }

    /// Text that changes whenever this program, the toolchain or the confinement does.
    pub fn identity(&self) -> Result<String> {
        self.compiler.identity()
    }

    /// As [`check`](Self::check), and then with `private` if no reply has been wrong so far.
    pub fn check_with(&self, kata: &Kata, source: &Source, private: &Extras) -> Result<Report> {
        let mut is_private = false;
        let studied = self.study(kata, source, |explainer, program| {
            // The public report is complete first, so that nothing private can find its way in.
            let public = try_out(explainer, program)?;
            let has_right_replies = match public.verdict {
                Verdict::Pass | Verdict::Unmeasured => true,
                verdict => verdict == Verdict::Fail && public.slow,
            };
            if !has_right_replies {
                return Ok(public);
            }
            is_private = true;
            program.renew_time();
            match kata_judge::examine_further(&kata.rules, program, private)? {
                Some(Finding::Slow(_) | Finding::Flawed(..)) if public.slow => {}
                Some(finding) => return explainer.finding(finding, program),
                None => {}
            }
            is_private = false;
            Ok(public)
        })?;
        Ok(Report {
            private: is_private,
            ..studied.unwrap_or_else(|it| *it)
        })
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
        let mut built = match self.build(kata, text, &adapter)? {
            Build::Ready(built) => built,
            Build::Rejected(rejection) => {
                let mut report = explainer.rejection(&rejection, &adapter);
                if missing::is_all_that_is_wrong(kata, &rejection)
                    && let Some(stubbed) = self.check_with_stubs(&explainer, text, &adapter)?
                {
                    report = report.with_finished(stubbed.finished, stubbed.slow);
                }
                return Ok(Err(report.into()));
            }
        };
        (explainer.uncounted, explainer.chosen_line) = (built.uncounted, built.chosen_line);
        Ok(match action(&explainer, &mut built.program) {
            Ok(result) => Ok(result),
            Err(halt) => Err(explainer.halt(&halt)?.into()),
        })
    }

    fn build(&self, kata: &Kata, text: &str, adapter: &Adapter) -> Result<Build> {
        let adapter = adapter.source();
        if kata.rules.leetcode.is_none() {
            return self.compiler.build(text, &adapter);
        }
        let methods: Vec<&str> = kata.rules.methods.values().map(|name| &**name).collect();
        self.compiler
            .build_as_found(text, &adapter, &kata.type_name, &methods)
    }

    /// The report on `text` with a `todo!()` for each method that it lacks, if one of those is
    /// then the first thing to go wrong.
    fn check_with_stubs(
        &self,
        explainer: &Explainer<'_>,
        text: &str,
        adapter: &Adapter,
    ) -> Result<Option<Report>> {
        let kata = explainer.kata;
        let stubbed = self.compiler.parser().extend(text, kata.skeleton())?;
        let Build::Ready(mut built) = self.build(kata, &stubbed, adapter)? else {
            return Ok(None);
        };
        let report =
            try_out(explainer, &mut built.program).or_else(|halt| explainer.halt(&halt))?;
        Ok((report.verdict == Verdict::Todo).then_some(report))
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
    // Traces that cannot be run have failed no check yet.
    if report.topic() != Mistake::INVALID_TRACE.id {
        checklist.fill_in(&mut report, program)?;
    }
    Ok(report)
}
