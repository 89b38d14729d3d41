//! Which of a student's files is the answer to a kata.

use std::cmp::Reverse;
use std::sync::LazyLock;

use kata_catalog::Kata;
use kata_files::fingerprint;
use regex_lite::Regex;

use super::gather::File;

/// What a course site, a browser or a file manager adds to a name that is taken.
static COPY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?:[- ]*\((?<a>\d+)\)|[- ](?<b>\d{1,2})|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[- ]+copy)$";
    Regex::new(pattern).expect("a valid pattern")
});

/// The different files that could be the answer to `kata`, the likeliest first: the latest copy,
/// and then the least nested. A file that is named for no kata counts if it declares the type, and
/// no better one has been edited.
pub(super) fn candidates<'a>(kata: &Kata, files: &'a [File]) -> Vec<&'a File> {
    let print = |file: &File| file.text.as_deref().map(fingerprint);
    let skeleton = Some(fingerprint(kata.skeleton()));
    let is_for = |kata: &Kata, file: &File| stem(&file.path).0 == kata.module();
    let declares_the_type = |file: &&File| {
        let declaration = kata.declaration(&kata.type_name).trim_start_matches("pub ");
        let start = declaration.split(['<', '(']).next().unwrap_or(declaration);
        file.text.as_ref().is_some_and(|text| text.contains(start))
            && !kata_catalog::all().iter().any(|other| is_for(other, file))
    };

    let (untouched, mut found): (Vec<_>, Vec<_>) = files
        .iter()
        .filter(|file| is_for(kata, file))
        .partition(|file| print(file) == skeleton);
    if found.is_empty() {
        found = files.iter().filter(declares_the_type).collect();
    }
    if found.is_empty() {
        found = untouched;
    }
    found.sort_by_key(|file| {
        (
            Reverse(copies(&file.path)),
            file.path.matches('/').count(),
            &file.path,
        )
    });
    let mut seen = Vec::new();
    found.retain(|file| {
        let is_new = !seen.contains(&print(file));
        seen.push(print(file));
        is_new
    });
    found
}

/// The module that the last name in `path` stands for, and which copy of it this is.
fn stem(path: &str) -> (String, u32) {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let mut stem = name.split('.').next().unwrap_or_default().trim();
    let mut copy = 0;
    while let Some(suffix) = COPY.captures(stem) {
        let number = suffix.name("a").or(suffix.name("b"));
        // Canvas turns to random suffixes after the seventh.
        copy = copy.max(number.and_then(|it| it.as_str().parse().ok()).unwrap_or(8));
        stem = &stem[..stem.len() - suffix[0].len()];
    }
    (stem.replace(['-', ' '], "_"), copy)
}

/// Which copy this is. It may be the zip around the file that was sent again.
fn copies(path: &str) -> u32 {
    path.split('/').map(|name| stem(name).1).max().unwrap_or(0)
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
