//! From an answer's text to a program.

use anyhow::Result;
use kata_sandbox::Deadline;

use super::compile::{Compiled, Errors, Unit};
use super::{Compiler, Rejection};
use crate::{Built, Program, limits};

/// The editions that a LeetCode file may have been written in, besides today's.
const OLDER_EDITIONS: [&str; 3] = ["2021", "2018", "2015"];

/// What came of building an answer.
pub enum Build {
    /// It is ready to run.
    Ready(Built),
    /// It did not become a program.
    Rejected(Rejection),
}

impl Build {
    fn ready(program: Box<Program>) -> Self {
        Self::Ready(Built::of(program))
    }
}

/// How a file that was written elsewhere is built.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Whether arithmetic that overflows wraps, where it would panic.
    pub overflow_wraps: bool,
    /// Whether it gets the stand-in `std`, whose containers report their moves.
    pub counts_containers: bool,
}

impl Compiler {
    /// Builds an answer that was written for the kit. `adapter` is code that defines `KataMain::drive`.
    ///
    /// An error means that the compiler could not do its job, through no fault of the answer.
    pub fn build(&self, text: &str, adapter: &str) -> Result<Build> {
        let deadline = Deadline::after(limits::COMPILE_TIME);
        let unit = Unit::new(text, adapter, &deadline);
        Ok(match self.compile(unit)? {
            Compiled::Ready(program) => Build::ready(program),
            Compiled::Failed(errors) => Build::Rejected(self.explain(unit, errors)?),
            Compiled::Rejected(rejection) => Build::Rejected(rejection),
        })
    }

    /// As [`build`](Self::build), for a file that was written elsewhere with `std`'s collections.
    /// The adapter uses `type_name`, its `new` and its `methods`.
    ///
    /// Most files take one compile, with the stand-in `std`. For the rest, the real `std` decides
    /// whether the file is sound, and then the code that the answer does not use is left out.
    pub fn build_as_found(
        &self,
        text: &str,
        adapter: &str,
        type_name: &str,
        methods: &[&str],
        dialect: Dialect,
    ) -> Result<Build> {
        // No answer's time is to be spent on building a library.
        let has_instances = dialect.overflow_wraps && !dialect.counts_containers;
        if dialect.counts_containers {
            self.stand_in_std()?;
        } else if has_instances {
            self.instances()?;
        }
        let tidied = self.parser().tidy(text, type_name)?;
        let deadline = Deadline::after(limits::COMPILE_TIME);
        let whole = Unit {
            adapter_at: tidied.adapter_at,
            overflow_wraps: dialect.overflow_wraps,
            has_instances,
            // Raw pointers are a usual way to link a list. But they could reach past counted containers.
            may_be_unsafe: !dialect.counts_containers,
            ..Unit::new(&tidied.text, adapter, &deadline)
        };
        let roots = [methods, &["new", type_name]].concat();
        Ok(match self.build_in_any_edition(whole, &roots, dialect)? {
            Build::Ready(built) => Build::Ready(Built {
                chosen_line: tidied.chosen_line,
                ..built
            }),
            rejected => rejected,
        })
    }

    /// Only code that can be reached from the names in `roots` has to compile.
    fn build_in_any_edition(
        &self,
        whole: Unit<'_>,
        roots: &[&str],
        dialect: Dialect,
    ) -> Result<Build> {
        let first = self.compile(Unit {
            stand_in_std: dialect.counts_containers,
            ..whole
        })?;
        let mut with_the_real_std = match first {
            Compiled::Ready(program) => return Ok(Build::ready(program)),
            Compiled::Rejected(Rejection::Unsafe(_)) | Compiled::Failed(_) => {
                (!dialect.counts_containers).then_some(first)
            }
            Compiled::Rejected(rejection) => return Ok(Build::Rejected(rejection)),
        };

        let pruned = self.parser().prune(whole.answer, roots)?;
        let mut first_failure = None;
        for edition in [whole.edition].into_iter().chain(OLDER_EDITIONS) {
            let whole = Unit { edition, ..whole };
            let pruned = whole.with_text(&pruned);
            let real = with_the_real_std.take();
            let (unit, real) = match real.map_or_else(|| self.compile(whole), Ok)? {
                // Another problem in the file may use `unsafe`, or the project that the file came from.
                Compiled::Failed(errors) if !errors.unresolved_lines().is_empty() => {
                    (pruned, self.compile(pruned)?)
                }
                Compiled::Rejected(Rejection::Unsafe(_)) => (pruned, self.compile(pruned)?),
                real => (whole, real),
            };
            let errors = match real {
                Compiled::Ready(real) => return self.counted_or(real, pruned, dialect),
                Compiled::Rejected(rejection) => return Ok(Build::Rejected(rejection)),
                Compiled::Failed(errors) => errors,
            };
            if let Some((text, real)) = self.compile_detached(pruned, &errors, roots)? {
                return self.counted_or(real, pruned.with_text(&text), dialect);
            }
            first_failure.get_or_insert((unit, errors));
        }
        let (unit, errors) = first_failure.expect("an edition was tried");
        Ok(Build::Rejected(self.explain(unit, errors)?))
    }

    /// `unit` with the stand-in `std`, if that is wanted and compiles, or else the `real` program.
    fn counted_or(&self, real: Box<Program>, unit: Unit<'_>, dialect: Dialect) -> Result<Build> {
        if !dialect.counts_containers {
            return Ok(Build::ready(real));
        }
        let counted = self.compile(Unit {
            stand_in_std: true,
            ..unit
        })?;
        Ok(match counted {
            Compiled::Ready(program) => Build::ready(program),
            _ => Build::Ready(Built {
                uncounted: true,
                ..Built::of(real)
            }),
        })
    }

    /// The text and the program, if `unit` compiles once its ties to the rest of its project are
    /// cut. Its `errors` show where those are.
    fn compile_detached(
        &self,
        unit: Unit<'_>,
        errors: &Errors,
        roots: &[&str],
    ) -> Result<Option<(String, Box<Program>)>> {
        let (mut text, mut lines) = (unit.answer.to_owned(), errors.unresolved_lines());
        // A broken import hides the errors in the code that relies on it, so this may take a few goes.
        while !lines.is_empty() {
            let detached = self.parser().detach(&text, lines)?;
            let detached = self.parser().prune(&detached, roots)?;
            if detached == text {
                break;
            }
            text = detached;
            lines = match self.compile(unit.with_text(&text))? {
                Compiled::Ready(program) => return Ok(Some((text, program))),
                Compiled::Failed(errors) => errors.unresolved_lines(),
                Compiled::Rejected(_) => break,
            };
        }
        Ok(None)
    }
}
