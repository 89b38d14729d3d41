//! The cost analysis: the evidence from which a learner derives the amortised bound.

use anyhow::{Result, anyhow};
use kata_catalog::Kata;
use kata_judge::{Analysis, Bound, Role, TwistName};

use crate::grader::try_out;
use crate::{Grader, Report, Source, Studied, Verdict, moves, written};

/// Where an answer's moves go.
#[derive(Clone, Debug)]
pub struct Costing {
    /// The answer's report.
    pub report: Report,
    /// For each operation of one trace: whether it is a put, and its moves.
    pub profile: Vec<(bool, u64)>,
    /// One workload's cost at doubling sizes.
    pub totals: Vec<Total>,
    /// Which item is followed, in which trace.
    pub life_heading: String,
    /// Each operation in which that item moved, with its moves.
    pub life: Vec<(String, Vec<String>)>,
    /// What follows for n items.
    pub conclusion: String,
}

/// The moves that it takes to pass some items through.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    /// How many items.
    pub items: usize,
    /// The answer's moves.
    pub answer: u64,
    /// The solution's.
    pub solution: u64,
}

impl Grader {
    /// Measures an answer. Until its replies are right, there is only its report.
    pub fn cost(&self, kata: &Kata, source: &Source) -> Result<Studied<Costing>> {
        if kata.rules.twist == Some(TwistName::Written) {
            return Ok(self.study(kata, source, written::cost)?.flatten());
        }
        let studied = self.study(kata, source, |explainer, program| {
            let report = try_out(explainer, program)?;
            Ok(match report.verdict {
                Verdict::Pass | Verdict::Fail
                    if report.counterexample.is_empty()
                        && report.cases.iter().all(|it| it.verdict == Verdict::Pass) =>
                {
                    Ok((report, Analysis::of(&kata.rules, program)?))
                }
                _ => Err(Box::new(report)),
            })
        })?;
        let (report, analysis) = match studied.flatten() {
            Ok(measured) => measured,
            Err(report) => return Ok(Err(report)),
        };

        let solution = Source::new(kata.file_name(), kata.solution());
        let solution = self.study(kata, &solution, |_, program| {
            kata_judge::Total::at_doubling_sizes(&kata.rules, program)
        })?;
        let solution = solution.map_err(|it| anyhow!("cannot run the solution: {}", it.lesson))?;
        let totals = analysis
            .totals
            .iter()
            .zip(solution)
            .map(|(own, solution)| Total {
                items: own.items,
                answer: own.moves,
                solution: solution.moves,
            });
        let profile = analysis.profile.iter();
        let (life_heading, life) = life(kata, &analysis);
        Ok(Ok(Costing {
            profile: profile
                .map(|&(it, moves)| (Role::of(it) == Role::Put, moves))
                .collect(),
            totals: totals.collect(),
            life_heading,
            life,
            conclusion: conclusion(kata, &report, &analysis),
            report,
        }))
    }
}

fn life(kata: &Kata, analysis: &Analysis) -> (String, Vec<(String, Vec<String>)>) {
    let Some(item) = analysis.item else {
        let heading = "No item can be followed: none was seen by itself in a counted container.";
        return (heading.to_owned(), Vec::new());
    };
    let replay = &analysis.life;
    let mut life = Vec::new();
    for (step, &operation) in replay.trace.iter().enumerate() {
        let effects = replay
            .effects(step)
            .filter(|&it| replay.item_moved(it) == Some(item));
        let moves: Vec<_> = effects
            .filter_map(|it| moves::describe(replay, it))
            .collect();
        if !moves.is_empty() {
            life.push((kata.rules.describe(operation), moves));
        }
    }
    (
        format!("The life of item {item}, as four items pass through:"),
        life,
    )
}

fn conclusion(kata: &Kata, report: &Report, analysis: &Analysis) -> String {
    match (analysis.item, analysis.moves_per_life) {
        _ if kata.rules.bound == Bound::WorstCase => {
            "Here it is the tallest bar that matters: it must not grow with the queue.".to_owned()
        }
        (None, _) => String::new(),
        (_, Some(most)) if report.passed() => format!(
            "However many items wait, none makes more than {most} moves. So n items make at most \
             {most}n moves in all, whichever operation pays for them: amortised O(1)."
        ),
        (_, Some(_)) => "These figures leave out the trouble that `kata check` reports.".to_owned(),
        (_, None) => "The more items wait, the more often one item moves. No constant bounds the \
                      life of an item, so look at how the totals grow when the items double."
            .to_owned(),
    }
}
