//! From one Rust type to a kata's folder.

mod cases;
mod clock;
mod destination;
mod draft;
mod manifest;
mod skeleton;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kata_catalog::Language;
use kata_grading::parser::Parser;
use kata_grading::{Grader, Source};
use kata_judge::{Call, Methods};
use kata_syntax::{Outline, Unsupported};

use self::clock::sounds_like_a_time;
use self::destination::Destination;
use self::draft::Draft;
use crate::quoted;

/// What the task says until its author has written it.
pub(crate) const BLANK_TASK: &str =
    "(Say here what goes wrong without this type, with an example.)";

/// A kata that has just been made.
pub struct Created {
    /// The type that it is about.
    pub type_name: String,
    /// The names of its methods.
    pub methods: Vec<String>,
    /// Each choice that was made for the author, who may want another.
    pub remarks: Vec<String>,
}

/// Makes a kata in `folder` of the type called `wanted`, or else of the one that `solution` is
/// about. After an error, nothing has been written.
pub fn create(folder: &Path, solution: &Source, wanted: Option<&str>) -> Result<Created> {
    if let Some(language) = Language::of_file(&solution.name) {
        ensure!(
            language == Language::Rust,
            "{} is in {language}. A kata is made from a solution in Rust, and then takes answers \
             in {language} too",
            solution.name
        );
    }
    let too_large = || format!("{} is too large to be a solution", solution.name);
    let text = solution.text.as_deref().with_context(too_large)?;
    let outline = outline(&solution.name, text, wanted)?;
    let mut draft = Draft::new(&outline, text);
    let destination = Destination::claim(folder, &draft.files())?;
    draft.complete(&Grader::new()?, &solution.name)?;
    destination.write(&draft.files())?;
    Ok(Created {
        remarks: remarks(&draft),
        methods: outline
            .methods
            .iter()
            .map(|method| method.name.clone())
            .collect(),
        type_name: outline.name,
    })
}

/// An error has a line for each thing in the file that a kata cannot have.
fn outline(file: &str, text: &str, wanted: Option<&str>) -> Result<Outline> {
    let outline = Parser::default().outline(text, wanted)?;
    let problems = match outline {
        Ok(outline) => match beyond_the_judge(&outline) {
            problems if problems.is_empty() => return Ok(outline),
            problems => problems,
        },
        Err(problems) => problems,
    };
    let place = |Unsupported { line, problem }| format!("{file}:{line}: {problem}");
    bail!(
        "{}",
        problems
            .into_iter()
            .map(place)
            .collect::<Vec<_>>()
            .join("\n")
    )
}

fn beyond_the_judge(outline: &Outline) -> Vec<Unsupported> {
    let mut problems = Vec::new();
    let mut refuse = |line, problem| problems.push(Unsupported { line, problem });
    let functions = outline.constructor.iter().chain(&outline.methods);
    for (index, function) in functions.enumerate() {
        let (name, most) = (&function.name, Call::MOST_ARGUMENTS);
        if function.parameters.len() > most {
            refuse(
                function.line,
                format!("`{name}` may have {most} arguments at most"),
            );
        }
        if index == Methods::MOST {
            refuse(function.line, format!("a kata has {index} methods at most"));
        }
    }
    if outline.methods.iter().all(|method| method.reply.is_none()) {
        let name = &outline.name;
        let problem = format!(
            "no method of `{name}` gives a reply, so no answer could be wrong. Add one that does, \
             and make it `pub`"
        );
        refuse(outline.line, problem);
    }
    problems
}

fn remarks(draft: &Draft<'_>) -> Vec<String> {
    let outline = draft.outline;
    let mut remarks = Vec::new();
    if !outline.presumed_helpers.is_empty() {
        remarks.push(format!(
            "Left out as helpers, because other methods call them: {}. To choose for yourself, \
             make the kata's methods `pub` and start again.",
            quoted(&outline.presumed_helpers)
        ));
    }
    if !outline.other_functions.is_empty() {
        let names = quoted(&outline.other_functions);
        remarks.push(format!("Left out, because they take no `self`: {names}."));
    }
    if outline.constructor.is_none() {
        remarks.push(
            "Every answer needs a `new`, so solution.rs got one that calls `default`.".into(),
        );
    }
    if draft.is_leetcode {
        remarks.push(
            "The file compiles only as LeetCode would take it, so kata.toml has `leetcode = true`."
                .into(),
        );
    }
    let mut parameters = outline.methods.iter().flat_map(|method| &method.parameters);
    let time = parameters.find(|each| each.kind != "bool" && sounds_like_a_time(&each.name));
    if let (Some(time), None) = (time, &draft.clock) {
        remarks.push(format!(
            "If `{}` never goes back, switch on each `order` line in kata.toml. Until then, \
             answers must match the solution on times in any order.",
            time.name
        ));
    }
    remarks
}
