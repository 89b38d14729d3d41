//! Which of a student's files is the answer to a kata.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use kata_catalog::Kata;
use kata_files::fingerprint;
use regex_lite::Regex;

use super::gather::File;
use super::sites::pattern;
use crate::attention::{Cause, Flag};

/// What a course site, a browser or a file manager adds to a name that is taken.
static COPY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:[- ]*\((?<a>\d+)\)|[- ](?<b>\d{1,2})|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[- ]+copy)$",
    )
});

/// No line of Rust at the top level begins with a capital and has no brackets.
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[A-Z][^{};]*$"));

/// How surely a file is meant as the answer to a kata, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is named for the kata, as `peek.rs` and `peek_FINAL.rs` are, and declares the type.
    Whole,
    /// It has the kata's name, and something else in it.
    Name,
    /// It declares the type, and is named for no kata.
    Type,
    /// It is the skeleton, or empty.
    Untouched,
}

/// The files that could be the answer to `kata`, the likeliest first.
pub(super) fn candidates<'a>(kata: &Kata, files: &'a [File], assigned: &[&Kata]) -> Vec<&'a File> {
    let mut fitting: Vec<_> = (files.iter())
        .filter_map(|file| Some((fit(kata, file, assigned)?, file)))
        .collect();
    if fitting.iter().any(|&(fit, _)| fit != Fit::Untouched) {
        fitting.retain(|&(fit, _)| fit != Fit::Untouched);
    }
    fitting.sort_by_key(|&(fit, file)| {
        let latest_first = Reverse((file.upload.order, copies(&file.path)));
        (
            fit,
            is_put_aside(&file.path),
            latest_first,
            file.path.matches('/').count(),
            &file.path,
        )
    });
    fitting.into_iter().map(|(_, file)| file).collect()
}

/// `files` without those whose text is that of an earlier one.
pub(super) fn distinct<'a>(files: &[&'a File]) -> Vec<&'a File> {
    let mut seen = HashSet::new();
    let is_new = |file: &&File| seen.insert(file.text.as_deref().map(fingerprint));
    files.iter().copied().filter(is_new).collect()
}

fn fit(kata: &Kata, file: &File, assigned: &[&Kata]) -> Option<Fit> {
    let text = file.text.as_deref();
    let stem = stem(&file.path).0;
    let has_name = stem == kata.module();
    let has_type = text.is_some_and(|text| declares_the_type(kata, text));
    let mentions = |kata: &Kata| format!("_{stem}_").contains(&format!("_{}_", kata.module()));
    let fit = match (has_name, has_type) {
        (true, true) => Fit::Whole,
        (true, false) => Fit::Name,
        (false, true) if assigned.iter().any(|other| other.module() == stem) => return None,
        (false, true) if mentions(kata) => Fit::Whole,
        (false, true) if !rivals(kata, assigned).any(mentions) => Fit::Type,
        _ => return None,
    };
    let is_untouched = text.is_some_and(|text| is_empty(text) || is_skeleton(kata, text));
    Some(if is_untouched { Fit::Untouched } else { fit })
}

/// The katas that a file with the type of `kata` may be meant for.
fn rivals<'a>(kata: &Kata, assigned: &'a [&'a Kata]) -> impl Iterator<Item = &'a Kata> {
    let built_in: &[Kata] = if kata.is_built_in {
        kata_catalog::all()
    } else {
        &[]
    };
    built_in.iter().chain(assigned.iter().copied())
}

fn is_empty(text: &str) -> bool {
    text.trim().is_empty()
}

fn is_skeleton(kata: &Kata, text: &str) -> bool {
    fingerprint(text) == fingerprint(kata.skeleton())
}

fn declares_the_type(kata: &Kata, text: &str) -> bool {
    let declaration = kata.declaration(&kata.type_name).unwrap_or(&kata.type_name);
    let declaration = declaration.trim_start_matches("pub ");
    let opening = declaration.split(['<', '(', '{']).next();
    let rests = text.split(opening.unwrap_or(declaration).trim_end());
    let goes_on = |letter: char| letter.is_alphanumeric() || letter == '_';
    rests.skip(1).any(|rest| !rest.starts_with(goes_on))
}

/// Why the file at `path` may not be what the student meant to send for `kata`.
pub(super) fn slip(kata: &Kata, path: &str, text: &str, assigned: &[&Kata]) -> Option<Flag> {
    let wrong_file = |what: &str| Some(Flag::new(Cause::WrongFile, format!("{path} {what}.")));
    if is_empty(text) {
        return wrong_file("is empty");
    }
    if is_skeleton(kata, text) {
        return wrong_file("is the skeleton, untouched");
    }
    if declares_the_type(kata, text) {
        let mishap = mishap(kata, text)?;
        return Some(Flag::new(Cause::Pasted, format!("{path} {mishap}.")));
    }
    wrong_file(
        &match assigned.iter().find(|other| declares_the_type(other, text)) {
            Some(other) => format!(
                "holds an answer to {}: the files may be swapped",
                other.name
            ),
            None => format!(
                "does not declare `{}`: it may be the wrong file",
                kata.type_name
            ),
        },
    )
}

/// What seems to have befallen the whole of `text` on its way here.
fn mishap(kata: &Kata, text: &str) -> Option<&'static str> {
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let code = lines.iter().filter(|line| !line.starts_with("//"));
    let is_prose = |line: &&str| SENTENCE.is_match(line);
    match code.filter(|line| declares_the_type(kata, line)).count() {
        _ if lines.iter().any(|line| line.starts_with("<<<<<<<")) => {
            Some("has the marks of a merge conflict")
        }
        0 if lines.len() == 1 => Some("has lost its line ends, and is all one comment"),
        0 => Some("has its type only in a comment"),
        2.. => Some("declares its type more than once: it may have been pasted twice"),
        _ if lines.first().is_some_and(is_prose) || lines.last().is_some_and(is_prose) => {
            Some("has prose around the code")
        }
        _ => None,
    }
}

pub(super) fn is_named_for_a_kata(name: &str, assigned: &[&Kata]) -> bool {
    let stem = stem(name).0;
    let mut katas = kata_catalog::all().iter().chain(assigned.iter().copied());
    katas.any(|kata| kata.module() == stem)
}

/// The module that the last name in `path` stands for, and which copy of it this is.
pub(super) fn stem(path: &str) -> (String, u32) {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let mut stem = name.split('.').next().unwrap_or_default().trim();
    let mut copy = 0;
    while let Some(suffix) = COPY.captures(stem) {
        let number = suffix.name("a").or(suffix.name("b"));
        // Canvas turns to random suffixes after the seventh.
        copy = copy.max(
            number
                .and_then(|digits| digits.as_str().parse().ok())
                .unwrap_or(8),
        );
        stem = &stem[..stem.len() - suffix[0].len()];
    }
    (stem.replace(['-', ' '], "_"), copy)
}

/// Which copy this is. It may be the zip around the file that was sent again.
fn copies(path: &str) -> u32 {
    path.split('/').map(|name| stem(name).1).max().unwrap_or(0)
}

/// Whether a word in `path` says that this is not the version to grade.
fn is_put_aside(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut words = path.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| ["backup", "bak", "draft", "old"].contains(&word))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("src/Empty-Handling.RS", "empty_handling", 0)]
    #[case("peek (2)-1.rs", "peek", 2)]
    #[case("peek-0b0e7a52-5c1d-4f6e-9a3b-2d7c8e9f1a4b.rs", "peek", 8)]
    #[case("leetcode-232-1.rs.txt", "leetcode_232", 1)]
    fn a_name_is_seen_through_its_suffixes(
        #[case] path: &str,
        #[case] stem: &str,
        #[case] copy: u32,
    ) {
        assert_eq!(super::stem(path), (stem.to_owned(), copy));
    }
}
