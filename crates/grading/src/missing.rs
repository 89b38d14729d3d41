//! Telling an answer that only lacks some of the kata's methods from one with other errors.

use kata_catalog::Kata;
use kata_languages::rust::{CompileError, Rejection};

/// Whether the answer might compile, given stubs for the methods that it lacks.
pub(crate) fn is_all_that_is_wrong(kata: &Kata, rejection: &Rejection) -> bool {
    let (Rejection::Errors(errors) | Rejection::Mismatch(errors)) = rejection else {
        return false;
    };
    let is_a_missing_call = |error: &CompileError| {
        methods(kata).any(|method| error.is_missing_method(&kata.type_name, method))
    };
    !errors.is_empty() && errors.iter().all(is_a_missing_call)
}

/// The kata's methods that `errors` show to be called, but not defined.
pub(crate) fn named_by<'a>(kata: &'a Kata, errors: &[CompileError]) -> Vec<&'a str> {
    let is_missed = |method: &&str| {
        errors
            .iter()
            .any(|error| error.is_missing_method(&kata.type_name, method))
    };
    methods(kata).filter(is_missed).collect()
}

/// The methods that the skeleton declares. A kata whose answer is a function has none.
fn methods(kata: &Kata) -> impl Iterator<Item = &str> {
    let graded = kata.rules.methods.own().map(|method| &*method.name);
    let is_declared = |name: &&str| kata.declaration(name).is_some() && *name != kata.type_name;
    ["new"].into_iter().chain(graded).filter(is_declared)
}
