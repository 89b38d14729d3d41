//! Looking at how an answer works: one trace move by move, and where its moves go.

use anyhow::{Result, bail};
use kata_catalog::Kata;
use kata_judge::{Breach, Examination, Exposures, Finding, Halt, Trace, Workload};
use kata_report::{Checklist, Origin};

use crate::grader::Trial;
use crate::{Costing, Grader, Report, Source, Tracing, Verdict};

/// The size at which a workload is drawn move by move, unless its cost needs a larger one to show.
const SMALL_SIZE: usize = 3;
const LARGEST_DRAWN: usize = 8;

const GAPS: &str = " Calls that this kata never makes are left out.";

/// What came of studying an answer.
#[derive(Clone, Debug)]
pub enum Studied<T> {
    /// What was learnt.
    Done(T),
    /// It could not be run that far, as this report says.
    Stopped(Box<Report>),
}

impl<T> From<Report> for Studied<T> {
    fn from(report: Report) -> Self {
        Self::Stopped(Box::new(report))
    }
}

impl<T> Studied<T> {
    /// Changes what was learnt.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Studied<U> {
        match self {
            Self::Done(learnt) => Studied::Done(change(learnt)),
            Self::Stopped(report) => Studied::Stopped(report),
        }
    }
}

impl Studied<Report> {
    pub(crate) fn into_report(self) -> Report {
        match self {
            Self::Done(report) => report,
            Self::Stopped(report) => *report,
        }
    }
}

impl Grader {
    /// Draws `trace`. Given none, it draws the answer's counterexample, or else a classic trace.
    pub fn trace(
        &self,
        kata: &Kata,
        source: &Source,
        trace: Option<Trace>,
    ) -> Result<Studied<Tracing>> {
        self.study(kata, source, |trial| match trace {
            Some(trace) if kata.rules.asks_for_traces() => {
                let text = trace.iter().map(|call| kata.rules.describe(call) + " ");
                let exposures = kata.rules.exposures(&[text.collect()]).unwrap_or_default();
                Ok(Studied::Done(Tracing::of_exposures(&exposures)))
            }
            None if kata.rules.asks_for_traces() => Ok(trial
                .exposures()?
                .map(|(_, exposures)| Tracing::of_exposures(&exposures))),
            Some(trace) => trial.draw(trace, Origin::Typed),
            None => {
                let finding = trial.examine()?.0.finding;
                if let Some(trace) = trial.misuse_in(&finding)? {
                    return trial.draw(trace, Origin::Misuse);
                }
                match finding {
                    Finding::Wrong(evidence) if !evidence.failure.trace().is_empty() => {
                        trial.draw(evidence.failure.trace().to_vec(), Origin::Counterexample)
                    }
                    Finding::Slow(growth) if growth.workload.can_be_traced() => {
                        let trace = trial.small_and_costly(growth.workload)?;
                        trial.draw(trace, Origin::Costly)
                    }
                    _ => {
                        let classic = match Checklist::of(kata).traces().pop() {
                            Some(classic) => classic,
                            None => trial.judge.sample_trace(SMALL_SIZE)?,
                        };
                        trial.draw(classic, Origin::Classic)
                    }
                }
            }
        })
    }

    /// Performs `trace`, and shows the replies with no word of whether they are right.
    pub fn try_out(&self, kata: &Kata, source: &Source, trace: Trace) -> Result<Studied<Tracing>> {
        self.study(kata, source, |trial| {
            let (len, showing) = (trace.len(), trial.judge.show(trace)?);
            let has_gaps = showing.replay.trace.len() < len;
            let mut tracing = trial.explainer.bare_replies(showing);
            if has_gaps {
                tracing.introduction += GAPS;
            }
            Ok(Studied::Done(tracing))
        })
    }

    /// Measures an answer. Until its replies are right, there is only its report.
    pub fn cost(&self, kata: &Kata, source: &Source) -> Result<Studied<Costing>> {
        if kata.rules.asks_for_traces() {
            let studied = self.study(kata, source, |trial| trial.exposures())?;
            return Ok(studied.map(|(report, exposures)| Costing::of_exposures(report, &exposures)));
        }
        let studied = self.study(kata, source, |trial| {
            let (Examination { finding, .. }, report) = trial.examine()?;
            let has_right_replies = matches!(report.verdict, Verdict::Pass | Verdict::Fail)
                && report.counterexample.is_empty()
                && report
                    .cases
                    .iter()
                    .all(|case| case.verdict == Verdict::Pass);
            if !has_right_replies {
                return Ok(report.into());
            }
            let growth = match finding {
                Finding::Slow(growth) if growth.workload.can_be_traced() => Some(growth),
                _ => None,
            };
            let analysis = trial
                .judge
                .analyse(growth.as_ref().map(|growth| growth.workload))?;
            Ok(Studied::Done((report, growth, analysis)))
        })?;
        let (report, growth, analysis) = match studied {
            Studied::Done((report, growth, Some(analysis))) => (report, growth, analysis),
            Studied::Done((_, _, None)) => {
                bail!("`{}` sets no bound, so it counts no work", kata.name)
            }
            Studied::Stopped(report) => return Ok(Studied::Stopped(report)),
        };
        let solved = kata.solved();
        let solution = Source::new(solved.file_name(), solved.solution());
        match self.study(solved, &solution, |trial| {
            trial.judge.totals(analysis.workload).map(Studied::Done)
        })? {
            Studied::Done(totals) => Ok(Studied::Done(Costing::new(
                kata,
                report,
                &analysis,
                &totals,
                growth.as_ref(),
            ))),
            Studied::Stopped(report) => bail!("cannot run the solution: {}", report.lesson),
        }
    }
}

impl Trial<'_> {
    fn draw(&mut self, trace: Trace, origin: Origin) -> Result<Studied<Tracing>, Halt> {
        let (len, showing) = (trace.len(), self.judge.show(trace)?);
        let has_gaps = showing.replay.trace.len() < len;
        Ok(match &showing.failure {
            Some(failure) if failure.is_unfinished() => self.explainer.unfinished(failure).into(),
            _ => {
                let mut tracing = self.explainer.tracing(showing, origin);
                if has_gaps {
                    tracing.introduction += GAPS;
                }
                Studied::Done(tracing)
            }
        })
    }

    /// `workload` at the first size that makes more than a move for each call, if a small one does.
    fn small_and_costly(&mut self, workload: Workload) -> Result<Trace, Halt> {
        let at = |size| workload.trace(&self.explainer.kata.rules, size, 0);
        for trace in (SMALL_SIZE..=LARGEST_DRAWN).map(at) {
            let replay = self.judge.show(trace)?.replay;
            if replay.run.moves() > replay.trace.len() as u64 {
                return Ok(replay.trace);
            }
        }
        Ok(at(SMALL_SIZE))
    }

    /// A trace that shows the main mistake, if that is the misuse of a container.
    fn misuse_in(&mut self, finding: &Finding) -> Result<Option<Trace>, Halt> {
        let breach = match finding {
            Finding::Misplaced { breach, .. } => Some(*breach),
            Finding::Wrong(evidence) => evidence.breach,
            _ => None,
        };
        match breach {
            Some(Breach::Misused(misuse)) => self.judge.trace_that_shows(misuse),
            _ => Ok(None),
        }
    }

    /// The report on an answer that writes traces, with what those expose.
    fn exposures(&mut self) -> Result<Studied<(Report, Exposures)>, Halt> {
        let (Examination { finding, .. }, report) = self.examine()?;
        if !matches!(finding, Finding::Right { .. } | Finding::Flawed(_)) {
            return Ok(report.into());
        }
        let written = self.judge.show(Trace::new())?.replay.run.written;
        let exposures = self.explainer.kata.rules.exposures(&written);
        Ok(Studied::Done((report, exposures.unwrap_or_default())))
    }
}
