//! One check, from start to finish.

use std::thread;

use anyhow::{Result, bail};
use kata_catalog::{Kata, Language};
use kata_judge::{Examination, Extras, Finding, Halt, Judge, MethodSurvey, Process, Script, Trace};
use kata_languages::rust::{Build, Compiler, Dialect};
use kata_languages::{Built, Program};
use kata_report::{Checklist, Explainer};
use kata_sandbox::{Cancel, Confinement};

use crate::adapter::Adapter;
use crate::records::{Records, blame_the_solution};
use crate::{Report, Source, Studied, Verdict, hosted, missing, rejection};

/// Grades answers.
#[derive(Clone)]
pub struct Grader {
    pub(crate) compiler: Compiler,
    pub(crate) records: Records,
}

/// An answer that has been built.
pub(crate) struct Trial<'a> {
    pub(crate) judge: Judge,
    pub(crate) explainer: Explainer<'a>,
}

impl Trial<'_> {
    /// Has the judge try the answer, on the kata's checklist too, and words the finding.
    pub(crate) fn examine(&mut self) -> Result<(Examination, Report), Halt> {
        let checklist = Checklist::of(self.explainer.kata);
        let examination = self.judge.examine(&Extras {
            traces: checklist.traces(),
            ..Extras::default()
        })?;
        let report = self.explainer.examination(&examination, &checklist);
        Ok((examination, report))
    }
}

impl Grader {
    /// Finds the compiler. The first time for each toolchain, this builds the kit.
    pub fn new() -> Result<Self> {
        Ok(Self {
            compiler: Compiler::new()?,
            records: Records::default(),
        })
    }

    /// A grader whose work ends in an error soon after `cancel` is set.
    pub fn with_cancel(&self, cancel: Cancel) -> Self {
        Self {
            compiler: self.compiler.with_cancel(cancel),
            records: self.records.clone(),
        }
    }

    /// A grader for code that is not trusted. An error says what this system lacks for that.
    pub fn confined(&self, confinement: Confinement) -> Result<Self> {
        Ok(Self {
            compiler: self.compiler.confined(confinement)?,
            records: self.records.clone(),
        })
    }

    /// Text that changes whenever this program, the confinement or a toolchain that answers in
    /// `language` need does. An error names a toolchain that is missing.
    pub fn identity(&self, language: Language) -> Result<String> {
        let toolchain = match language {
            Language::Rust => String::new(),
            Language::Python => kata_languages::python::identity()?,
            Language::Java => kata_languages::java::identity()?,
        };
        Ok(format!(
            "{} {language}{toolchain}",
            self.compiler.identity()?
        ))
    }

    /// Grades `source` as an answer to `kata`.
    pub fn check(&self, kata: &Kata, source: &Source) -> Result<Report> {
        let studied = self.study(kata, source, |trial| Ok(Studied::Done(trial.examine()?.1)))?;
        Ok(studied.into_report())
    }

    /// As [`check`](Self::check), and then with `private` if no reply has been wrong so far.
    pub fn check_with(&self, kata: &Kata, source: &Source, private: &Extras) -> Result<Report> {
        let mut is_private = false;
        let studied = self.study(kata, source, |trial| {
            // The public report is complete first, so that nothing private can find its way in.
            let (_, public) = trial.examine()?;
            let has_right_replies = match public.verdict {
                Verdict::Pass | Verdict::Unmeasured => true,
                verdict => verdict == Verdict::Fail && public.slow,
            };
            if !has_right_replies {
                return Ok(Studied::Done(public));
            }
            // If the answer halts now, a private trace has made it.
            is_private = true;
            let mut further = trial.judge.examine_further(private)?;
            further.take_if(|finding| {
                public.slow && matches!(finding, Finding::Slow(_) | Finding::Flawed(_))
            });
            is_private = further.is_some();
            Ok(Studied::Done(further.map_or(public, |finding| {
                trial.explainer.finding(&finding)
            })))
        })?;
        Ok(Report {
            private: is_private,
            ..studied.into_report()
        })
    }

    /// The right replies to `traces`, without the calls that the kata never makes.
    pub fn scripts(&self, kata: &Kata, traces: Vec<Trace>) -> Result<Vec<Script>> {
        let scripts = self.oracle(kata)?.scripts(traces);
        scripts.or_else(blame_the_solution)
    }

    /// What the solution of `kata` does, method by method.
    pub fn survey(&self, kata: &Kata) -> Result<Vec<MethodSurvey>> {
        let mut judge = Judge::new(self.solution(kata.in_rust())?, self.oracle(kata)?);
        judge.survey().or_else(blame_the_solution)
    }

    /// Builds an answer, and hands it to `action`.
    pub(crate) fn study<T>(
        &self,
        kata: &Kata,
        source: &Source,
        action: impl FnOnce(&mut Trial<'_>) -> Result<Studied<T>, Halt>,
    ) -> Result<Studied<T>> {
        let mut explainer = explainer(kata, source);
        explainer.counts_steps = kata.language != Language::Rust || self.compiler.counts_steps();
        if source.text.is_none() {
            return Ok(rejection::too_large(&explainer).into());
        }
        let prepared = thread::scope(|scope| {
            // The compiler leaves a processor idle. What this leaves undone is done when it is needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.fetch_record(kata));
            match kata.language {
                Language::Rust => self.compile(&explainer),
                Language::Python | Language::Java => self.host(&explainer),
            }
        });
        let built = match prepared? {
            Ok(built) => built,
            Err(report) => return Ok(report.into()),
        };
        (explainer.is_uncounted, explainer.chosen_line) = (built.uncounted, built.chosen_line);
        if !built.missing.is_empty() {
            let report = hosted::lacking(&explainer, &built.missing);
            return Ok(self.credit_what_works(report, explainer, built)?.into());
        }
        let mut trial = self.trial(explainer, built.program)?;
        action(&mut trial).or_else(|halt| Ok(trial.explainer.halt(&halt)?.into()))
    }

    /// The program of an answer in Rust, or else the report on why there is none.
    fn compile(&self, explainer: &Explainer<'_>) -> Result<Result<Built, Report>> {
        let (kata, adapter) = (explainer.kata, Adapter::new(explainer.kata));
        let rejection = match self.build(kata, explainer.text, &adapter)? {
            Build::Ready(built) => return Ok(Ok(built)),
            Build::Rejected(rejection) => rejection,
        };
        // If the solution does not fit the kata's signatures either, the kata is at fault.
        match (kata.is_built_in, kata.rules.model) {
            (true, _) => {}
            (false, Some(_)) => drop(self.solution(kata)?),
            (false, None) => drop(self.oracle(kata)?),
        }
        let mut report = rejection::explain(explainer, &rejection, &adapter);
        if missing::is_all_that_is_wrong(kata, &rejection) {
            let stubbed = (self.compiler.parser()).extend(explainer.text, kata.skeleton())?;
            if let Build::Ready(built) = self.build(kata, &stubbed, &adapter)? {
                report = self.credit_what_works(report, explainer.clone(), built)?;
            }
        }
        Ok(Err(report))
    }

    fn build(&self, kata: &Kata, text: &str, adapter: &Adapter<'_>) -> Result<Build> {
        let adapter = adapter.source();
        if !kata.is_leetcode && !kata.rules.has_standard_containers() {
            return self.compiler.build(text, &adapter);
        }
        let methods: Vec<&str> = kata
            .rules
            .methods
            .own()
            .map(|method| &*method.name)
            .collect();
        let dialect = Dialect {
            overflow_wraps: kata.is_leetcode,
            counts_containers: kata.rules.has_standard_containers(),
        };
        (self.compiler).build_as_found(text, &adapter, &kata.type_name, &methods, dialect)
    }

    fn trial<'a>(&self, explainer: Explainer<'a>, answer: Box<dyn Process>) -> Result<Trial<'a>> {
        let judge = Judge::new(answer, self.oracle(explainer.kata)?);
        Ok(Trial { judge, explainer })
    }

    pub(crate) fn solution(&self, kata: &Kata) -> Result<Box<Program>> {
        let adapter = &Adapter::new(kata);
        match self.build(kata, kata.solution(), adapter)? {
            Build::Ready(built) => Ok(built.program),
            Build::Rejected(rejection) => {
                let source = Source::new("solution.rs", kata.solution());
                let report = rejection::explain(&explainer(kata, &source), &rejection, adapter);
                let particulars = [report.notes, report.errors].concat().join("\n");
                bail!(
                    "the solution of `{}` cannot be built.\n{particulars}",
                    kata.name
                )
            }
        }
    }

    /// Adds the methods that work to the `report` on an answer that lacks some. In `stubbed` those
    /// are unfinished, and one of them must be the first thing to go wrong.
    fn credit_what_works(
        &self,
        report: Report,
        explainer: Explainer<'_>,
        stubbed: Built,
    ) -> Result<Report> {
        let mut trial = self.trial(explainer, stubbed.program)?;
        let tried = match trial.examine() {
            Ok((_, tried)) => tried,
            Err(halt) => trial.explainer.halt(&halt)?,
        };
        Ok(match tried.verdict {
            Verdict::Todo => (trial.explainer).add_finished(report, &tried.finished, tried.slow),
            _ => report,
        })
    }
}

fn explainer<'a>(kata: &'a Kata, source: &'a Source) -> Explainer<'a> {
    Explainer {
        kata,
        file_name: &source.name,
        text: source.text.as_deref().unwrap_or_default(),
        is_uncounted: false,
        counts_steps: true,
        chosen_line: None,
    }
}
