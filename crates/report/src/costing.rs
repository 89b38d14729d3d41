//! The cost analysis: the evidence from which a learner derives the amortised bound.

use kata_catalog::Kata;
use kata_judge::{Analysis, Bound, Growth, Unit};

use crate::explain::growth::doing;
use crate::terms::Terms;
use crate::{Report, containers};

/// Where an answer's moves go.
#[derive(Clone, Debug)]
pub struct Costing {
    /// The answer's report.
    pub report: Report,
    /// For each operation of one trace: whether it is a put, and its work.
    pub profile: Vec<(bool, u64)>,
    /// What that counts: "Moves", or "Steps" where there are no containers.
    pub profile_unit: &'static str,
    /// What the puts are called.
    pub put: &'static str,
    /// What the totals are by.
    pub size: &'static str,
    /// One workload's cost at doubling sizes.
    pub totals: Vec<Total>,
    /// What those count: "moves", or "steps" where it is they that grow.
    pub unit: &'static str,
    /// Which workload it is, if it is the answer's costliest.
    pub totals_heading: Option<String>,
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

impl Costing {
    /// Words the `analysis` of an answer, beside the totals of the kata's `solution`.
    pub fn new(
        kata: &Kata,
        report: Report,
        analysis: &Analysis,
        solution: &[kata_judge::Total],
        growth: Option<&Growth>,
    ) -> Self {
        let is_in_steps = growth.map_or(analysis.unit, |growth| growth.unit) == Unit::Steps;
        let has_a_model = kata.rules.model.is_some();
        let work = |total: &kata_judge::Total| {
            if is_in_steps {
                total.steps
            } else {
                total.moves
            }
        };
        let totals = analysis
            .totals
            .iter()
            .zip(solution)
            .map(|(own, solution)| Total {
                items: own.items,
                answer: work(own),
                solution: work(solution),
            });
        let (life_heading, life) = life(kata, analysis);
        Self {
            profile: analysis.profile.clone(),
            profile_unit: match analysis.unit {
                Unit::Moves => "Moves",
                Unit::Steps => "Steps",
            },
            put: if has_a_model { "is a put" } else { "fills" },
            size: if has_a_model {
                "items, in and out"
            } else {
                "n"
            },
            totals: totals.collect(),
            unit: if is_in_steps { "steps" } else { "moves" },
            totals_heading: (growth.is_some() || !has_a_model).then(|| {
                format!(
                    "Counted {}:",
                    doing(&Terms::of(kata).rules, analysis.workload)
                )
            }),
            life_heading,
            life,
            conclusion: if !has_a_model {
                "Compare how the two grow, and not their sizes. Totals that double when n does are O(1) for each operation, amortised.".to_owned()
            } else if is_in_steps {
                "The moves are not the trouble. Look at how the steps grow.".to_owned()
            } else {
                conclusion(kata, &report, analysis)
            },
            report,
        }
    }
}

fn life(kata: &Kata, analysis: &Analysis) -> (String, Vec<(String, Vec<String>)>) {
    let Some(replay) = &analysis.life else {
        return Default::default();
    };
    let Some(item) = analysis.item else {
        let heading = "No item can be followed: none was seen by itself in a counted container.";
        return (heading.to_owned(), Vec::new());
    };
    let (rules, mut life) = (&Terms::of(kata).rules, Vec::new());
    for (index, call) in replay.trace.iter().enumerate() {
        let effects = replay
            .effects(index)
            .filter(|&effect| replay.item_moved(effect) == Some(item));
        let moves: Vec<_> = effects
            .filter_map(|effect| containers::describe(rules, replay, effect))
            .collect();
        if !moves.is_empty() {
            life.push((rules.describe(call), moves));
        }
    }
    (
        format!("The life of item {item}, as four items pass through:"),
        life,
    )
}

fn conclusion(kata: &Kata, report: &Report, analysis: &Analysis) -> String {
    let totals = analysis.totals.iter();
    let per_item = totals.map(|total| (total.moves as usize).div_ceil(total.items.max(1)));
    let most_per_item = per_item.max().unwrap_or_default();
    match (analysis.item, analysis.moves_per_life) {
        _ if kata.rules.bound == Some(Bound::WorstCase) => {
            "Here it is the tallest bar that matters: it must not grow with the queue.".to_owned()
        }
        (None, _) => String::new(),
        (_, Some(most)) if report.passed() && most_per_item > most => format!(
            "The items that were followed made {most} moves at most, however many waited. The \
             totals count every move, and stay within {most_per_item}n for n items: amortised O(1)."
        ),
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
