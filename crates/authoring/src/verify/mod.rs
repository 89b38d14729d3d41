//! Finding out whether a kata's folder is fit to set.

mod data;
mod enforced;
mod repeats;
mod specimens;

use std::path::Path;

use anyhow::Result;
use kata_catalog::Kata;
use kata_grading::{Grader, Report, Source, Verdict};

pub use self::enforced::{Enforced, EnforcedMethod};
use self::repeats::FirstRun;
use self::specimens::Specimens;
use crate::create::BLANK_TASK;
use crate::quoted;

/// All that was found out about a kata.
pub struct Verification {
    /// The kata.
    pub kata: &'static Kata,
    /// How each check went.
    pub outcomes: Vec<Outcome>,
    /// What answers will be held to. `None` if the solution could not be run.
    pub enforced: Option<Enforced>,
}

/// How one check went.
pub struct Outcome {
    /// Whether it stands in the way.
    pub standing: Standing,
    /// What was found, and what to do about it. It may quote the kata's files.
    pub text: String,
}

/// What an outcome means for the kata.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// All is well.
    Sound,
    /// The kata can be set, but its author should know this.
    Remark,
    /// The kata is not fit to set.
    Fault,
}

impl Verification {
    /// Whether no check found a fault.
    pub fn is_fit(&self) -> bool {
        self.outcomes
            .iter()
            .all(|outcome| outcome.standing != Standing::Fault)
    }
}

/// Checks the kata in `folder`. An error means that its files cannot be loaded.
pub fn verify(folder: &Path) -> Result<Verification> {
    let kata = crate::load(folder)?;
    let specimens = Specimens::read(folder)?;
    let mut verifier = Verifier {
        folder,
        kata,
        grader: Grader::new()?,
        outcomes: Vec::new(),
    };
    let enforced = verifier.run_everything(&specimens).unwrap_or_else(|error| {
        verifier.fault(format!("The checks could not go on, because {error:#}"));
        None
    });
    verifier.check_hints()?;
    if kata.task().contains(BLANK_TASK) || kata.task().trim().is_empty() {
        verifier.remark(format!(
            "{} has not been filled in.",
            verifier.file("task.md")
        ));
    }
    Ok(Verification {
        kata,
        outcomes: verifier.outcomes,
        enforced,
    })
}

struct Verifier<'a> {
    folder: &'a Path,
    kata: &'static Kata,
    grader: Grader,
    outcomes: Vec<Outcome>,
}

impl Verifier<'_> {
    /// The checks that need a solution which builds, and neither crashes nor hangs.
    fn run_everything(&mut self, specimens: &Specimens) -> Result<Option<Enforced>> {
        let first_run = FirstRun::of(self)?;
        let report = self.grade("solution.rs", self.kata.solution())?;
        let skeleton = self.grade("skeleton.rs", self.kata.skeleton())?;
        // Nothing else means anything if the expected replies change from run to run.
        if !self.check_repeats(first_run)? {
            return Ok(None);
        }
        match report.passed() {
            true => self.sound("The solution passes, and repeats itself."),
            false => self.fault(format!("The solution does not pass. {}", gist(&report))),
        }
        match skeleton.verdict {
            Verdict::Todo | Verdict::Fail => {
                self.sound("The skeleton compiles, and does not pass.");
            }
            Verdict::Pass => self.fault("The skeleton passes. Give each method a `todo!()`."),
            _ => self.fault(format!("The skeleton cannot be run. {}", gist(&skeleton))),
        }
        let surveys = self.grader.survey(self.kata)?;
        let never_called = surveys.iter().filter(|survey| survey.calls_allowed == 0);
        match &never_called.map(|survey| &survey.name).collect::<Vec<_>>()[..] {
            [] => self.sound("Every method can be called."),
            names => self.fault(format!(
                "The solution panics on every call of {}, so no answer is tested there. Mend it, \
                 or give the `range` of values that it accepts.",
                quoted(names)
            )),
        }
        self.check_cases()?;
        self.check_probes()?;
        self.check_specimens(specimens)?;
        Ok(Some(Enforced::of(self.kata, &surveys)))
    }

    fn grade(&self, file: &str, text: &str) -> Result<Report> {
        self.grader
            .check(self.kata, &Source::new(self.file(file), text))
    }

    /// What to call one of the kata's files.
    fn file(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    /// Records each of the `faults`, or else that `all_is_well`.
    fn conclude(&mut self, faults: Vec<String>, all_is_well: impl Into<String>) {
        if faults.is_empty() {
            self.sound(all_is_well);
        }
        faults.into_iter().for_each(|fault| self.fault(fault));
    }

    fn sound(&mut self, text: impl Into<String>) {
        self.record(Standing::Sound, text.into());
    }

    fn remark(&mut self, text: impl Into<String>) {
        self.record(Standing::Remark, text.into());
    }

    fn fault(&mut self, text: impl Into<String>) {
        self.record(Standing::Fault, text.into());
    }

    fn record(&mut self, standing: Standing, text: String) {
        self.outcomes.push(Outcome { standing, text });
    }
}

/// The lesson of a report, and its first evidence.
fn gist(report: &Report) -> String {
    let trace = (!report.counterexample.is_empty()).then(|| report.counterexample.join(", "));
    let evidence = (report.errors.first().or(report.notes.first()).cloned()).or(trace);
    let lines: Vec<_> = [report.lesson.clone()]
        .into_iter()
        .chain(evidence)
        .collect();
    lines.join("\n")
}
