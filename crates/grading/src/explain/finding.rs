//! Reports on answers that the judge could try to the end.

use kata_judge::{
    Breach, Diagnosis, Failure, Fault, Finding, Growth, Halt, Mistake, Model, Panic, Replay, Reply,
    finished_methods,
};
use kata_languages::rust::{ANSWER_FILE, Program};

use super::Explainer;
use crate::{Cost, Measurement, Report, Verdict, drawing, leetcode, test_case};

impl Explainer<'_> {
    pub(crate) fn finding(&self, finding: Finding, program: &mut Program) -> Result<Report, Halt> {
        Ok(match finding {
            Finding::Right { cost, notes } => self.right(cost).with_notes(notes),
            Finding::Flawed(mistake, notes) => Report {
                slow: [Mistake::EXTRA_MOVES, Mistake::RECURSIVE_DROP].contains(&mistake),
                ..self.naming(&[mistake]).with_notes(notes)
            },
            Finding::Unfinished(failure) => self.partly_finished(&failure, program)?,
            Finding::Unmeasured(breach) => self.unmeasured(breach),
            Finding::Misplaced(breach) => self
                .naming(breach.mistake(&self.kata.rules).as_slice())
                .with_note(self.breach(breach)),
            Finding::Slow(growth) => self.slow(&growth),
            Finding::Wrong {
                failure,
                diagnoses,
                breach,
            } => {
                let mut report = self.wrong(&failure, &diagnoses, breach);
                self.draw(&mut report, &failure, diagnoses.first(), program)?;
                report
            }
        })
    }

    /// A failure that leads with the lesson of its main mistake.
    fn naming(&self, mistakes: &[Mistake]) -> Report {
        Report {
            mistakes: mistakes.iter().map(|it| it.id.to_owned()).collect(),
            ..self.report(Verdict::Fail, mistakes.first().map_or("", |it| it.lesson))
        }
    }

    fn right(&self, cost: Option<kata_judge::Cost>) -> Report {
        let lesson = match cost {
            Some(_) => "Every reply is right, and the cost stays within bounds.",
            None => "It does all that the task asks.",
        };
        Report {
            cost: cost.map(|cost| Cost {
                items: cost.size,
                moves_per_item: hundredths(cost.moves_per_item),
                par: cost.par,
                costliest_operation: self.kata.rules.name(cost.costliest).to_owned(),
                costliest_moves: cost.costliest_moves,
            }),
            ..self.report(Verdict::Pass, lesson)
        }
    }

    pub(crate) fn unfinished(&self, failure: &Failure) -> Report {
        let place = match &failure.fault {
            Fault::Panicked(panic) => self.place(panic),
            _ => String::new(),
        };
        let culprit = self.culprit(&failure.moment);
        self.report(
            Verdict::Todo,
            format!("{culprit} reached a `todo!()`{place}."),
        )
    }

    fn partly_finished(&self, failure: &Failure, program: &mut Program) -> Result<Report, Halt> {
        let finished = match finished_methods(&self.kata.rules, program, failure) {
            Err(halt) if halt.is_unavailable() => return Err(halt),
            finished => finished.unwrap_or_default(),
        };
        let names = finished
            .roles
            .iter()
            .map(|&role| self.kata.rules.name(role).to_owned());
        Ok(self
            .unfinished(failure)
            .with_finished(names.collect(), finished.are_slow))
    }

    fn slow(&self, growth: &Growth) -> Report {
        let measure = |&(items, moves)| Measurement {
            items,
            moves_per_operation: hundredths(moves),
        };
        let note = format!("Counted while {}. {}", growth.workload, growth.allowed);
        Report {
            slow: true,
            growth_of: growth.figure.to_owned(),
            growth: growth.measurements.iter().map(measure).collect(),
            ..self.naming(&growth.mistakes).with_note(note)
        }
    }

    fn wrong(&self, failure: &Failure, diagnoses: &[Diagnosis], breach: Option<Breach>) -> Report {
        let misplaced = breach
            .and_then(|it| it.mistake(&self.kata.rules))
            .into_iter();
        let mistakes: Vec<_> = misplaced
            .chain(diagnoses.iter().map(|it| it.mistake))
            .collect();
        let mut report = self.naming(&mistakes);
        report
            .notes
            .extend(breach.map(|breach| self.breach(breach)));

        let culprit = self.culprit(&failure.moment);
        match &failure.fault {
            Fault::WrongReply { .. } if mistakes.is_empty() => {
                report.lesson = format!("{culprit} gave a wrong reply.");
            }
            Fault::WrongReply { .. } => {}
            Fault::Tangled => report.notes.push(
                "No order of these operations, done one at a time, gives these replies.".to_owned(),
            ),
            Fault::Panicked(panic) => {
                if mistakes.is_empty() {
                    report.lesson = format!("{culprit} panicked.");
                }
                report.notes.push(self.panic(panic));
            }
        }
        let describe = |&operation| self.kata.rules.describe(operation);
        report.counterexample = failure.trace().iter().map(describe).collect();
        if self.kata.rules.leetcode.is_some() {
            report.leetcode = leetcode::write(self.kata, failure.trace());
        }
        if self.kata.adapter.is_none() || self.kata.rules.leetcode.is_some() {
            report.test = Some(test_case::write(self.kata, failure.trace()));
        }
        report
    }

    /// Replays the counterexample with printing on, and draws it.
    fn draw(
        &self,
        report: &mut Report,
        failure: &Failure,
        diagnosis: Option<&Diagnosis>,
        program: &mut Program,
    ) -> Result<(), Halt> {
        let (rules, trace) = (&self.kata.rules, failure.trace());
        let replay = match Replay::record(rules, program, trace, true) {
            Err(halt) if halt.is_unavailable() => return Err(halt),
            replay => replay.ok(),
        };
        program.printed().clone_into(&mut report.printed);
        let Some((&last, before)) = trace.split_last() else {
            return Ok(());
        };

        let expected = Model::after(rules, before).perform(last);
        let why = diagnosis.and_then(|it| it.remark.as_ref());
        let remark = match (failure.moment.operation(), expected, why) {
            (None, ..) => "and then it was dropped".to_owned(),
            _ if expected == Reply::Done || failure.has_threads() => String::new(),
            (_, _, Some(why)) => format!("expected {expected}, but {why}"),
            (_, _, None) => format!("expected {expected}"),
        };
        // An answer with a clock or a static may not fail the same way twice.
        let repeats = |it: &Replay| Failure::of(rules, trace, &it.run).as_ref() == Some(failure);
        report.drawing = Some(match replay.filter(repeats) {
            Some(replay) => drawing::of_replay(rules, &replay, remark),
            None => drawing::of_trace(rules, trace, &remark),
        });
        Ok(())
    }

    pub(crate) fn panic(&self, panic: &Panic) -> String {
        format!("Panic{}: {}", self.place(panic), panic.message)
    }

    /// Completes a sentence with where `panic` happened, if that was in the answer.
    fn place(&self, panic: &Panic) -> String {
        if panic.file == ANSWER_FILE {
            format!(" at {}:{}", self.source.name, panic.line)
        } else {
            String::new()
        }
    }
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
