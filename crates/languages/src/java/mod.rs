//! Answers in Java. Start at [`prepare`].
//!
//! One JVM edits the answer so that it counts its work, and compiles it. Others then run it, under
//! the harness in `harness/java`, which was compiled once for the JDK.

mod errors;
mod harness;
mod jdk;
mod machine;

use std::fs;
use std::process::Stdio;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use kata_sandbox::{Child, Deadline, Role, Scratch};

use self::harness::Harness;
use self::jdk::Jdk;
use self::machine::Machine;
use crate::{Built, Hosted, Interface, Program, Unfit, limits};

/// The names that the harness's compiler has too.
const ANSWER_FILE: &str = "KataAnswer.java";
const OUTCOME_FILE: &str = "outcome";
const CLASSES: &str = "classes";
const COMPILER_CLASS: &str = "kataharness.compiler.Main";

/// Compiles an answer. An error means that it could not be tried, through no fault of its own.
pub fn prepare(answer: &Hosted<'_>) -> Result<Result<Built, Unfit>> {
    let compiler = Machine {
        harness: Harness::of(Jdk::find()?, answer.cancel)?.into(),
        confinement: answer.confinement,
        main_class: COMPILER_CLASS.to_owned(),
        arguments: arguments(answer.interface),
    };
    let scratch = Scratch::new()?;
    scratch.write(ANSWER_FILE, answer.text)?;
    let Some(outcome) = compile(&compiler, &scratch, answer)? else {
        return Ok(Err(Unfit::Endless));
    };
    let unfit = match &outcome.split('\0').collect::<Vec<_>>()[..] {
        ["built", main_class, is_counted, chosen_line, missing @ ..] => {
            let machine = Machine {
                main_class: (*main_class).to_owned(),
                ..compiler
            };
            let program = Program::new(Arc::new(machine), scratch.into(), answer.cancel.clone());
            let missing = missing.iter().map(|number| number.parse());
            return Ok(Ok(Built {
                program: program.into(),
                uncounted: !is_counted.parse::<bool>()?,
                chosen_line: Some(chosen_line.parse()?).filter(|&line| line > 0),
                missing: missing.collect::<Result<_, _>>()?,
            }));
        }
        ["errors", errors @ ..] => Unfit::Errors(errors::render(errors, answer)?),
        ["several", names @ ..] => {
            Unfit::SeveralClasses(names.iter().map(|&name| name.to_owned()).collect())
        }
        ["no-class"] => Unfit::NoClass,
        ["no-constructor"] => Unfit::NoConstructor,
        ["endless"] => Unfit::Endless,
        _ => bail!("the Java compiler's outcome cannot be read: {outcome:?}"),
    };
    Ok(Err(unfit))
}

/// Text that changes whenever the JDK does. An error says what is missing.
pub fn identity() -> Result<String> {
    Ok(Jdk::find()?.fingerprint())
}

/// The outcome, or `None` if the time ran out.
fn compile(compiler: &Machine, scratch: &Scratch, answer: &Hosted<'_>) -> Result<Option<String>> {
    let mut command = compiler.java(Role::Compiler, scratch.path());
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let rights = compiler.rights_as(Role::Compiler, scratch.path());
    let child = Child::spawn(command, Some(rights), limits::COMPILER_OUTPUT);
    let child = child.context("cannot run the Java compiler")?;
    match child.finish(&Deadline::after(limits::COMPILE_TIME), answer.cancel)? {
        (None, _) => Ok(None),
        (Some(status), _) if status.success() => {
            let outcome = fs::read_to_string(scratch.path().join(OUTCOME_FILE));
            Ok(Some(outcome.context("the Java compiler left no outcome")?))
        }
        (Some(status), output) => {
            bail!(
                "the Java compiler failed ({status}):\n{}",
                output.text().trim()
            )
        }
    }
}

/// The interface, as `Kata.java` reads it.
fn arguments(interface: &Interface) -> Vec<String> {
    fn list(parts: &[impl std::fmt::Debug]) -> String {
        let parts: Vec<_> = parts.iter().map(|part| format!("{part:?}")).collect();
        parts.join(",")
    }
    let mut arguments = vec![
        interface.type_name.clone(),
        interface.watches_containers.to_string(),
        list(&interface.constructor),
        list(&interface.defaults),
    ];
    arguments.extend(interface.methods.iter().map(|method| {
        let fields = [
            method.number.to_string(),
            method.names.join(","),
            list(&method.arguments),
            method.returns.is_some().to_string(),
            method.is_optional.to_string(),
            method.change.to_string(),
        ];
        fields.join(":")
    }));
    arguments
}
