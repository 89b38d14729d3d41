//! The ways in which code asks for another file.

use super::{Cause, Sighting, Site, is_in_a_name};

const NO_FILE_FOR_MODULE: &str = "E0583";
const UNRESOLVED_PATH: [&str; 2] = ["E0432", "E0433"];
pub(super) const UNRESOLVED_NAME: [&str; 6] =
    ["E0405", "E0412", "E0422", "E0425", "E0433", "E0531"];

/// A path to one of these that starts with `crate::` is a slip, and no sign of another file.
const LIBRARIES: [&str; 4] = ["std", "core", "alloc", "kata_kit"];

/// The need for another file that caused the error at `site`.
pub(super) fn find(site: &Site<'_>) -> Option<Sighting> {
    let (cause, line) = if site.error.has_code(&[NO_FILE_FOR_MODULE]) {
        let name = words(site.culprit).last()?;
        (Cause::Module(name.to_owned()), site.line)
    } else if site.error.message.starts_with("couldn't read") {
        (Cause::Include, site.line)
    } else {
        let (name, line) = absent_module(site).or_else(|| dropped_import(site))?;
        (Cause::Module(name.to_owned()), line)
    };
    Some(Sighting { cause, line })
}

/// The error is in a path that goes through `crate` or `super` to a module that is not there.
fn absent_module<'a>(site: &Site<'a>) -> Option<(&'a str, usize)> {
    if !site.error.has_code(&UNRESOLVED_PATH) {
        return None;
    }
    let name = words(site.culprit).find(|word| !is_root(word))?;
    // In `crate::{a::b, c::d}`, the root is ahead of the braces.
    let statement = site.before.rsplit(';').next()?;
    let is_grouped = ["use crate::{", "use super::{"]
        .iter()
        .any(|start| statement.contains(start));
    let is_rooted = words(site.culprit).next().is_some_and(is_root)
        || ["crate::", "super::"]
            .iter()
            .any(|root| site.before.ends_with(root));
    ((is_rooted || is_grouped) && is_absent_module(site.text, name)).then_some((name, site.line))
}

/// A LeetCode file's imports from its project are dropped, so the error comes where a name is used.
fn dropped_import<'a>(site: &Site<'a>) -> Option<(&'a str, usize)> {
    if !site.error.has_code(&UNRESOLVED_NAME) {
        return None;
    }
    // A glob may have brought in any function or type, but not a variable.
    let after = site.onward.strip_prefix(site.culprit)?;
    let is_an_item = after.starts_with(['(', ':']) || site.culprit.starts_with(char::is_uppercase);
    let supplies = |path: &str| {
        words(path).any(|word| word == site.culprit) || (is_an_item && path.contains('*'))
    };

    let mut line = 1;
    for statement in site.text.split(';') {
        if let Some((ahead, path)) = import(statement)
            && supplies(path)
            && let Some(name) = words(path).find(|word| !is_root(word))
        {
            let line = line + ahead.matches('\n').count();
            return is_absent_module(site.text, name).then_some((name, line));
        }
        line += statement.matches('\n').count();
    }
    None
}

/// If `statement` ends in an import through `crate` or `super`: the text ahead of it, and its path.
fn import(statement: &str) -> Option<(&str, &str)> {
    let (ahead, path) = statement.rsplit_once("use ")?;
    let is_commented = super::last_line(ahead).contains("//");
    (!is_commented && words(path).next().is_some_and(is_root)).then_some((ahead, path))
}

/// Whether `text` uses `name` as a module, and does not declare it.
fn is_absent_module(text: &str, name: &str) -> bool {
    let code = || text.lines().filter_map(|line| line.split("//").next());
    let all_words = || code().flat_map(words);
    let is_declared = all_words()
        .zip(all_words().skip(1))
        .any(|pair| pair == ("mod", name));
    let prefix = format!("{name}::");
    let is_used = code().any(|line| line.contains(&prefix));
    is_used && !is_declared && !name.starts_with(char::is_uppercase) && !LIBRARIES.contains(&name)
}

fn is_root(word: &str) -> bool {
    ["crate", "super"].contains(&word)
}

pub(super) fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|character| !is_in_a_name(character));
    pieces.filter(|word| !word.is_empty())
}
