//! Which of a student's files is the answer to a kata.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::LazyLock;

use kata_catalog::{Kata, Language};
use kata_files::fingerprint;
use kata_grading::Declared;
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

/// No line of code at the top level begins with a capital and has none of these marks.
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[A-Z][^{};=]*$"));

/// Where two words meet in camel case.
static WORD_BREAK: LazyLock<Regex> = LazyLock::new(|| pattern("([a-z0-9])([A-Z])"));

/// How surely a file is meant as the answer to a kata, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is named for the kata, as `peek.rs` and `peek_FINAL.rs` are, and declares the type.
    Whole,
    /// It has the kata's name, and something else in it.
    Name,
    /// It declares the type, and is named for no kata.
    Type,
    /// It has all the methods, in a class of another name or a file that answers another kata too.
    Methods,
    /// It is the skeleton, or empty.
    Untouched,
}

/// The files that could be the answer to `kata`, the likeliest first.
pub(super) fn candidates<'a>(kata: &Kata, files: &'a [File], assigned: &[&Kata]) -> Vec<&'a File> {
    let mut fitting: Vec<_> = (files.iter())
        .filter_map(|file| Some((fit(kata, file, assigned)?, file)))
        .collect();
    for last_resort in [Fit::Untouched, Fit::Methods] {
        if fitting.iter().any(|&(fit, _)| fit < last_resort) {
            fitting.retain(|&(fit, _)| fit < last_resort);
        }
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

/// The file among these in other languages that is meant as the answer to `kata`, if any is.
pub(super) fn foreign<'a>(
    kata: &'static Kata,
    files: &'a [(Language, File)],
    assigned: &[&Kata],
) -> Option<(Language, &'a File)> {
    let fitting = files.iter().filter_map(|(language, file)| {
        let kata = kata.in_language(*language).unwrap_or(kata);
        let fit = fit(kata, file, assigned).filter(|&fit| fit != Fit::Untouched)?;
        Some((fit, *language, file))
    });
    let (_, language, file) = fitting.min_by_key(|&(fit, ..)| fit)?;
    Some((language, file))
}

fn fit(kata: &Kata, file: &File, assigned: &[&Kata]) -> Option<Fit> {
    let declared = file.text.as_deref().map(|text| declared(kata, text));
    let Declared {
        has_type,
        has_methods,
    } = declared.unwrap_or_default();
    let name = telling_name(kata, &file.path, assigned);
    let is_named_for = |other: &Kata| match kata.language {
        Language::Rust => name == other.module(),
        Language::Python | Language::Java => is_spelt_as(&name, &other.module()),
    };
    let mentions = |kata: &Kata| format!("_{name}_").contains(&format!("_{}_", kata.module()));
    let is_for_another = assigned.iter().any(|other| is_named_for(other));
    let fit = if is_named_for(kata) {
        if has_type || has_methods {
            Fit::Whole
        } else {
            Fit::Name
        }
    } else if is_the_class(kata, &name) {
        // Several katas have one class, and the first of them has its name too.
        match (is_for_another, has_type, has_methods) {
            (true, _, false) => return None,
            (true, _, true) | (false, false, true) => Fit::Methods,
            (false, true, _) => Fit::Type,
            (false, false, false) => Fit::Name,
        }
    } else if is_for_another || !(has_type || has_methods) {
        return None;
    } else if mentions(kata) {
        Fit::Whole
    } else if rivals(kata, assigned).any(|rival| is_named_for(rival) || mentions(rival)) {
        return None;
    } else if has_type {
        Fit::Type
    } else {
        Fit::Methods
    };
    Some(if is_untouched(kata, file) {
        Fit::Untouched
    } else {
        fit
    })
}

/// The name in `path` that may say which kata the file is for, in snake case. If the file is named
/// for its class, that may be its folder's.
fn telling_name(kata: &Kata, path: &str, assigned: &[&Kata]) -> String {
    if kata.language == Language::Rust {
        return stem(path).0;
    }
    let name = stem(&WORD_BREAK.replace_all(path, "${1}_${2}")).0;
    let folder = stem(path.rsplit_once('/').map_or("", |(folder, _)| folder)).0;
    let is_a_katas_folder =
        rivals(kata, assigned).any(|rival| is_spelt_as(&folder, &rival.module()));
    if is_the_class(kata, &name) && is_a_katas_folder {
        folder
    } else {
        name
    }
}

/// Whether a file with this `stem` is named for the class of `kata`, as Java's usually are.
fn is_the_class(kata: &Kata, stem: &str) -> bool {
    kata.language != Language::Rust && is_spelt_as(stem, &kata.type_name)
}

/// Whether `stem` is `name`, in snake case or in camel case.
fn is_spelt_as(stem: &str, name: &str) -> bool {
    let letters = |text: &str| text.replace('_', "").to_lowercase();
    letters(stem) == letters(name)
}

pub(super) fn is_untouched(kata: &Kata, file: &File) -> bool {
    let text = file.text.as_deref();
    text.is_some_and(|text| is_empty(text) || is_skeleton(kata, text))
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

/// In Rust the type must have the kata's name, so methods alone count for nothing.
fn declared(kata: &Kata, text: &str) -> Declared {
    match kata.language {
        Language::Rust => Declared {
            has_type: declares_in_rust(kata, text),
            has_methods: false,
        },
        Language::Python | Language::Java => Declared::of(kata, text),
    }
}

fn declares_the_type(kata: &Kata, text: &str) -> bool {
    declared(kata, text).has_type
}

fn declares_in_rust(kata: &Kata, text: &str) -> bool {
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
    if declared(kata, text).has_methods {
        return None;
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
        // In Python the last of them counts.
        2.. if kata.language != Language::Python => {
            Some("declares its type more than once: it may have been pasted twice")
        }
        _ if lines.first().is_some_and(is_prose) || lines.last().is_some_and(is_prose) => {
            Some("has prose around the code")
        }
        _ => None,
    }
}

pub(super) fn is_named_for_a_kata(name: &str, assigned: &[&Kata]) -> bool {
    let stem = stem(name).0;
    let mut katas = kata_catalog::all().iter().chain(assigned.iter().copied());
    let is_a_class = Language::of_file(name).is_some_and(|language| language != Language::Rust);
    katas.any(|kata| {
        is_spelt_as(&stem, &kata.module()) || (is_a_class && is_spelt_as(&stem, &kata.type_name))
    })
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
