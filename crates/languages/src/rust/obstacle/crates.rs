//! The crates that LeetCode offers, and that an answer cannot have here.

use super::second_file::{UNRESOLVED_NAME, words};
use super::{Cause, Sighting, Site};

const UNRESOLVED_CRATE: [&str; 3] = ["E0432", "E0433", "E0463"];
const UNKNOWN_METHOD: &str = "E0599";

/// Each crate, with the usual methods that its traits add to the types of `std`.
const CRATES: [(&str, &str); 3] = [
    (
        "itertools",
        "all_equal all_unique at_most_one batching chunk_by chunks collect_tuple collect_vec \
         combinations concat contains counts dedup dropping dropping_back exactly_one \
         find_or_first find_or_last find_position fold_while format get group_by interleave \
         intersperse join k_largest k_smallest merge minmax multipeek next_tuple peeking_take_while \
         permutations position_max position_min positions sorted sorted_by sorted_by_key \
         sorted_unstable tail take_while_inclusive take_while_ref tee tuple_windows tuples unique \
         while_some with_position zip_eq zip_longest",
    ),
    (
        "rand",
        "choose choose_multiple choose_mut partial_shuffle shuffle",
    ),
    ("regex", ""),
];

/// The crate whose absence caused the error at `site`.
pub(super) fn find(site: &Site<'_>) -> Option<Sighting> {
    CRATES.into_iter().find_map(|(name, methods)| {
        let line = if site.error.has_code(&UNRESOLVED_CRATE) && names(site, name) {
            site.line
        } else {
            supplying_import(site, name, methods)?
        };
        Some(Sighting {
            cause: Cause::Crate(name),
            line,
        })
    })
}

fn names(site: &Site<'_>, name: &str) -> bool {
    let is_a_keyword = |word: &&str| ["extern", "crate"].contains(word);
    words(site.culprit).find(|word| !is_a_keyword(word)) == Some(name)
}

/// An import that seems unused is left out, so the error comes where a trait or a glob was needed.
fn supplying_import(site: &Site<'_>, name: &str, methods: &str) -> Option<usize> {
    let is_its_method = site.error.has_code(&[UNKNOWN_METHOD])
        && methods.split(' ').any(|method| method == site.culprit);
    // A glob may have brought in any function, macro or type, but not a variable.
    let is_an_item = site
        .onward
        .strip_prefix(site.culprit)?
        .starts_with(['(', ':', '!']);
    let is_unknown =
        site.error.has_code(&UNRESOLVED_NAME) || site.error.message.starts_with("cannot find");
    let start = format!("use {name}::");
    let supplies = |line: &str| {
        let line = line.trim_start();
        line.starts_with(&start)
            && (is_its_method || (is_unknown && is_an_item && line.contains('*')))
    };
    Some(site.text.lines().position(supplies)? + 1)
}
