//! Preparing an answer in a language whose harness finds the methods by itself.

use anyhow::{Result, bail};
use kata_catalog::{Kata, Language};
use kata_judge::{Method, Returns, Tag, Type};
use kata_languages::{Built, Hosted, Interface, Scalar, Signature, Unfit, limits};
use kata_report::Explainer;

use crate::{Grader, Report, Verdict, rejection};

impl Grader {
    /// The program, or else the report on why there is none.
    pub(crate) fn host(&self, explainer: &Explainer<'_>) -> Result<Result<Built, Report>> {
        let kata = explainer.kata;
        let answer = Hosted {
            text: explainer.text,
            file_name: explainer.file_name,
            interface: &interface(kata),
            confinement: self.compiler.confinement(),
            cancel: self.compiler.cancel(),
        };
        let prepared: Result<Built, Unfit> = match kata.language {
            Language::Rust => bail!("an answer in Rust is compiled with its adapter"),
            Language::Python => kata_languages::python::prepare(&answer)?,
            Language::Java => kata_languages::java::prepare(&answer)?,
        };
        Ok(prepared.map_err(|unfit| explain(explainer, unfit)))
    }
}

fn interface(kata: &Kata) -> Interface {
    let methods = &kata.rules.methods;
    let scalar = |kind: Type| match kind {
        Type::Bool => Scalar::Flag,
        _ if kind.is_wide() => Scalar::Long,
        _ => Scalar::Int,
    };
    let arguments = |method: &Method| {
        let kinds = method.arguments.iter().map(|argument| argument.kind);
        kinds.map(scalar).collect()
    };
    let signature = |method: &Method| Signature {
        number: method.number,
        names: kata.names_of(method),
        arguments: arguments(method),
        returns: match method.returns {
            Returns::Plain(kind) | Returns::Optional(kind) => Some(scalar(kind)),
            Returns::Nothing | Returns::Shown | Returns::Refusal => None,
        },
        is_optional: matches!(method.returns, Returns::Optional(_)),
        change: match method.tag {
            Some(Tag::Put) => 1,
            Some(Tag::Take) => -1,
            _ => 0,
        },
    };
    let defaults = methods.default_constructor();
    Interface {
        type_name: kata.type_name.clone(),
        constructor: methods.tagged(Tag::New).map_or(Vec::new(), arguments),
        defaults: defaults.map_or(Vec::new(), |call| call.arguments().to_vec()),
        methods: methods.own().map(signature).collect(),
        watches_containers: kata.rules.containers.is_some(),
    }
}

/// The report on an answer that lacks the methods with these numbers.
pub(crate) fn lacking(explainer: &Explainer<'_>, missing: &[u8]) -> Report {
    let kata = explainer.kata;
    let wants = |&number: &u8| {
        let method = kata.rules.methods.numbered(number);
        let arguments: Vec<_> = method
            .arguments
            .iter()
            .map(|argument| &*argument.name)
            .collect();
        format!(
            "It wants `{}({})`",
            kata.names_of(method)[0],
            arguments.join(", ")
        )
    };
    let lesson = "Something that the kata needs is missing, or is declared differently.";
    (explainer.report(Verdict::CompileError, lesson)).with_notes(missing.iter().map(wants))
}

fn explain(explainer: &Explainer<'_>, unfit: Unfit) -> Report {
    let (kata, name) = (explainer.kata, &explainer.kata.type_name);
    let error = |lesson: String| explainer.report(Verdict::CompileError, lesson);
    match unfit {
        Unfit::Errors(errors) => Report {
            errors: rejection::shorten(&errors),
            ..error(format!("Your answer is not valid {} yet.", kata.language))
        },
        Unfit::Outdated(version, line) => {
            error(format!("Line {line} is {version}.")).with_note(format!(
                "Kata runs today's {}, so bring that line up to date.",
                kata.language
            ))
        }
        Unfit::NoClass => {
            let all: Vec<u8> = kata
                .rules
                .methods
                .own()
                .map(|method| method.number)
                .collect();
            Report {
                lesson: format!("The file has no class `{name}`, and no other with its methods."),
                ..lacking(explainer, &all)
            }
        }
        Unfit::SeveralClasses(classes) => error(format!(
            "Several classes have the kata's methods: `{}`.",
            classes.join("`, `")
        ))
        .with_note(format!("Call the one to grade `{name}`.")),
        Unfit::NoConstructor => {
            let new = kata.rules.methods.tagged(Tag::New).into_iter();
            let arguments = new.flat_map(|new| &new.arguments);
            let arguments: Vec<_> = arguments.map(|argument| &*argument.name).collect();
            error("The class cannot be made as the kata makes it.".to_owned())
                .with_note(format!("It wants `{name}({})`", arguments.join(", ")))
        }
        Unfit::Endless => {
            let seconds = limits::COMPILE_TIME.as_secs();
            (explainer.report(
                Verdict::Timeout,
                "The compiler could not finish your answer.",
            ))
            .with_note(format!("It is given {seconds} seconds and limited memory."))
        }
    }
}
