//! From an answer's text to a program.

use anyhow::Result;
use kata_catalog::Kata;
use kata_languages::rust::{Build, Compiler, Program, Rejection, Unit};

/// The editions that a LeetCode file may have been written in, besides today's.
const OLDER_EDITIONS: [&str; 3] = ["2021", "2018", "2015"];

/// A program, with what the learner should know about how it was made.
pub(crate) struct Built {
    pub(crate) program: Box<Program>,
    /// Whether it had to be built with the real `std`, so that its moves are not counted.
    pub(crate) uncounted: bool,
    /// If the file declares the type several times, the line of the one that was built.
    pub(crate) chosen_line: Option<usize>,
}

pub(crate) fn build(
    compiler: &Compiler,
    kata: &Kata,
    text: &str,
    adapter: &str,
) -> Result<Result<Built, Rejection>> {
    if kata.rules.leetcode.is_some() {
        return build_as_found(compiler, kata, text, adapter);
    }
    let unit = Unit::new(text, adapter);
    Ok(match compiler.build(unit)? {
        Build::Ready(program) => Ok(Built {
            program,
            uncounted: false,
            chosen_line: None,
        }),
        Build::Failed(errors) => Err(compiler.explain(unit, errors)?),
        Build::Rejected(rejection) => Err(rejection),
    })
}

/// Most files take one compile, with the stand-in `std`. For the rest, the real `std` decides
/// whether the file is sound, and then the code that the answer does not use is left out.
fn build_as_found(
    compiler: &Compiler,
    kata: &Kata,
    text: &str,
    adapter: &str,
) -> Result<Result<Built, Rejection>> {
    compiler.prepare_stand_in_std()?;
    let tidied = compiler.parser().tidy(text, &kata.type_name)?;
    let whole = Unit {
        adapter_at: tidied.adapter_at,
        ..Unit::new(&tidied.text, adapter)
    };
    let built = |program, uncounted| {
        Ok(Ok(Built {
            program,
            uncounted,
            chosen_line: tidied.chosen_line,
        }))
    };
    let counted = |unit| {
        compiler.build(Unit {
            stand_in_std: true,
            ..unit
        })
    };
    match counted(whole)? {
        Build::Ready(program) => return built(program, false),
        Build::Rejected(Rejection::Unsafe(_)) | Build::Failed(_) => {}
        Build::Rejected(rejection) => return Ok(Err(rejection)),
    }

    let methods = kata.rules.methods.values().map(|name| &**name);
    let roots: Vec<&str> = methods.chain(["new", &kata.type_name]).collect();
    let pruned = compiler.parser().prune(&tidied.text, &roots)?;
    let mut first_failure = None;
    for edition in [whole.edition].into_iter().chain(OLDER_EDITIONS) {
        let whole = Unit { edition, ..whole };
        let pruned = Unit {
            answer: &pruned,
            ..whole
        };
        let (unit, real) = match compiler.build(whole)? {
            // Another problem in the file may use `unsafe`, or the project that the file came from.
            Build::Failed(errors) if errors.are_unresolved_names() => {
                (pruned, compiler.build(pruned)?)
            }
            Build::Rejected(Rejection::Unsafe(_)) => (pruned, compiler.build(pruned)?),
            real => (whole, real),
        };
        match real {
            Build::Ready(real) => {
                return match counted(pruned)? {
                    Build::Ready(program) => built(program, false),
                    _ => built(real, true),
                };
            }
            Build::Failed(errors) => _ = first_failure.get_or_insert((unit, errors)),
            Build::Rejected(rejection) => return Ok(Err(rejection)),
        }
    }
    let (unit, errors) = first_failure.expect("an edition was tried");
    Ok(Err(compiler.explain(unit, errors)?))
}
