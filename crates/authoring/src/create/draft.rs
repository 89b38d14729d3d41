//! A kata that is being made. What its signatures cannot tell is found by running the solution.

use anyhow::{Context, Error, Result, anyhow};
use kata_catalog::Kata;
use kata_grading::{Grader, Solution};
use kata_judge::{Call, Tag, Value};
use kata_sandbox::Scratch;
use kata_syntax::Outline;

use super::cases::{self, Case};
use super::clock::{Clock, sounds_like_a_time};
use super::destination::Files;
use super::{manifest, skeleton};
use crate::sample;

/// More numbers than this are a table or a formula, and not places where behaviour changes.
const MOST_EDGES: usize = 6;

/// Smaller numbers are tried anyway. A larger one is a modulus or a multiplier.
const EDGES: std::ops::RangeInclusive<u64> = 3..=100_000_000;

/// Values for the constructor's arguments, the handiest first.
const DEFAULTS: [Value; 12] = [4, 3, 5, 2, 8, 10, 1, 16, 64, 100, 0, 1000];

/// The most sets of those that are tried.
const MOST_CONSTRUCTORS: usize = 1000;

pub(super) struct Draft<'a> {
    pub(super) outline: &'a Outline,
    solution: String,
    /// Whether the solution compiles only when it is taken as a file from LeetCode.
    pub(super) is_leetcode: bool,
    pub(super) edges: Vec<Value>,
    /// One for each of the constructor's arguments.
    pub(super) defaults: Vec<Value>,
    pub(super) clock: Option<Clock>,
    pub(super) cases: Vec<Case>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(outline: &'a Outline, solution: &str) -> Self {
        let mut solution = solution.replace("\r\n", "\n");
        if outline.constructor.is_none() {
            solution += &skeleton::new_from_default(&outline.name);
        }
        let numbers = outline
            .numbers
            .iter()
            .filter(|number| EDGES.contains(number));
        let mut edges: Vec<_> = numbers.map(|&number| number as Value).collect();
        if edges.len() > MOST_EDGES {
            edges.clear();
        }
        let parameters = outline.constructor.iter().flat_map(|new| &new.parameters);
        Self {
            outline,
            solution,
            is_leetcode: false,
            edges,
            defaults: parameters.map(|_| 1).collect(),
            clock: None,
            cases: Vec::new(),
        }
    }

    pub(super) fn files(&self) -> Files {
        [
            ("kata.toml", manifest::write(self)),
            ("task.md", skeleton::task(self.outline)),
            ("skeleton.rs", skeleton::write(self.outline)),
            ("solution.rs", self.solution.clone()),
        ]
    }

    /// Fills in what only running the solution can tell. Errors call it `file`.
    pub(super) fn complete(&mut self, grader: &Grader, file: &str) -> Result<()> {
        let built = grader.build_solution(self.load()?);
        self.is_leetcode = built.is_err();
        let built = built.or_else(|_| grader.build_solution(self.load()?));
        let mut solution = built.with_context(|| format!("cannot make a kata from {file}"))?;

        let unusable = |error: Error| {
            let advice = "If a call should never be made, rule it out with `assert!`";
            anyhow!("cannot make a kata from {file}: {error:#}\n{advice}")
        };
        if let Some(new) = self
            .outline
            .constructor
            .as_ref()
            .filter(|new| !new.parameters.is_empty())
        {
            let line = new.line;
            let refused =
                || format!("{file}:{line}: `new` panics on all the arguments that were tried");
            self.defaults = self
                .defaults(&mut solution)
                .map_err(unusable)?
                .with_context(refused)?;
        }
        let kata = self.load()?;
        let traces = sample::traces(kata, |_| false);
        let scripts = solution.scripts(traces.clone()).map_err(unusable)?;
        self.clock = Clock::find(kata, &traces, &scripts);

        // The cases should still hold if the author gives the times an order.
        let kata = self.load()?;
        let scripts = solution.scripts(sample::traces(kata, sounds_like_a_time));
        self.cases = cases::choose(kata, &scripts.map_err(unusable)?);

        // This tries the solution on all that an answer will meet, and caches its replies.
        grader.scripts(self.load()?, Vec::new()).map_err(unusable)?;
        Ok(())
    }

    /// The handiest arguments that the constructor accepts.
    fn defaults(&self, solution: &mut Solution) -> Result<Option<Vec<Value>>> {
        let kata = self.load()?;
        let constructor = kata.rules.methods.tagged(Tag::New);
        let near_edges = self.edges.iter().flat_map(|&edge| [edge, edge + 1]);
        let values: Vec<_> = DEFAULTS.into_iter().chain(near_edges).collect();

        // Each set of arguments, with the sum of their places among those values.
        let mut sets = vec![(0, Vec::new())];
        for argument in constructor.iter().flat_map(|new| &new.arguments) {
            let fitting = values.iter().filter(|value| argument.range.contains(value));
            let longer = |(rank, set): &(usize, Vec<Value>)| {
                let with = |(place, &value)| (rank + place, [&set[..], &[value]].concat());
                fitting.clone().enumerate().map(with).collect::<Vec<_>>()
            };
            sets = sets.iter().flat_map(longer).collect();
            sets.sort_by_key(|&(rank, _)| rank);
            sets.truncate(MOST_CONSTRUCTORS);
        }
        // One at a time, since the first usually serves, and a later one may be too much for it.
        for (_, set) in sets {
            let scripts = solution.scripts(vec![vec![Call::new(Call::NEW, &set)]])?;
            if scripts.iter().any(|script| !script.trace.is_empty()) {
                return Ok(Some(set));
            }
        }
        Ok(None)
    }

    /// The kata as it stands, through the loader that will read the finished folder.
    fn load(&self) -> Result<&'static Kata> {
        const FOLDER: &str = "draft";
        let scratch = Scratch::new()?;
        for (name, text) in self.files() {
            scratch.write(&format!("{FOLDER}/{name}"), &text)?;
        }
        crate::load(&scratch.path().join(FOLDER))
    }
}
