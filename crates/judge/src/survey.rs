//! What a kata's solution does, method by method, so that its author can see what will be enforced.

use crate::answer::Options;
use crate::record::Part;
use crate::{Halt, Judge, Method, Pattern, Rate, Trace, Workload, random};

/// What the solution does with one method.
#[derive(Clone, Debug)]
pub struct MethodSurvey {
    /// The method's name.
    pub name: String,
    /// How many of its calls in the random traces, or with a model the short ones, are made.
    pub calls_allowed: usize,
    /// How many are left out.
    pub calls_refused: usize,
    /// Whether it leaves every later reply as it is.
    pub only_reads: bool,
    /// How fast its mean steps grow, at worst, when it is called n times after a fill to n.
    pub growth: Option<Rate>,
}

impl Judge {
    /// Surveys the answer, which should be the solution.
    pub fn survey(&mut self) -> Result<Vec<MethodSurvey>, Halt> {
        let (rules, roles) = (self.rules.clone(), self.oracle.roles()?);
        let (part, mut tried) = match rules.model {
            Some(_) => (Part::Short, Vec::new()),
            None => (Part::Random, random::traces(&rules, 0)),
        };
        tried.iter_mut().for_each(|trace| rules.keep_order(trace));
        let made = self.oracle.recorded(part)?.unpack().into_iter();
        let made: Vec<Trace> = made.map(|script| script.trace).collect();
        let patterns = Pattern::all_for(&rules, roles);

        let survey = |method: &Method| {
            let count = |traces: &[Trace]| {
                let calls = traces.iter().flatten();
                calls.filter(|call| call.method == method.number).count()
            };
            let is_own = |pattern: &&Pattern| {
                pattern.cycle == [Some(method.number), None] && pattern.opening == [None; 2]
            };
            let mut growth = None;
            for &pattern in patterns.iter().filter(is_own) {
                if growth < Some(Rate::Linear) {
                    growth = growth.max(self.growth_of(method, pattern)?);
                }
            }
            Ok(MethodSurvey {
                name: method.name.clone(),
                calls_allowed: count(&made),
                calls_refused: count(&tried).saturating_sub(count(&made)),
                only_reads: roles.tallies.has(method) || method.is_read(),
                growth,
            })
        };
        rules.methods.own().map(survey).collect()
    }

    fn growth_of(&mut self, method: &Method, pattern: Pattern) -> Result<Option<Rate>, Halt> {
        self.renew_time();
        Rate::measure(&self.rules.clone(), |size| {
            let script = self.script(Workload::Pattern(pattern).trace(&self.rules, size, 0))?;
            let run = self.run_with(&script.trace, Options::summed())?;
            let pairs = script.trace.iter().zip(&run.returns);
            let own = pairs.filter(|(call, _)| call.method == method.number);
            let steps: Vec<u64> = own.map(|(_, returned)| returned.steps).collect();
            Ok(steps.iter().sum::<u64>() as f64 / steps.len().max(1) as f64)
        })
    }
}
