//! Names that suit a command line, a file and a Rust module, made from a folder's, which may be anything.

use crate::folder::Folder;

/// Rust's keywords, and the names that a crate of answers has other uses for.
const RESERVED: &str = "abstract as async await become box break const continue core crate do dyn \
    else enum extern false final fn for gen if impl in let lib loop macro main match mod move mut \
    override priv pub ref return self static std struct super trait true try type typeof unsafe \
    unsized use virtual where while yield";

/// The module that holds the answer to the kata called `name`.
pub fn module_of(name: &str) -> String {
    plain(name).replace('-', "_")
}

/// A plain name like `wanted`, whose module is no built-in kata's and is not `taken`.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let is_free = |name: &str| {
        let module = module_of(name);
        !is_taken(&module) && Folder::built_in().all(|folder| module_of(folder.name) != module)
    };
    let plain = plain(wanted);
    let (mut name, mut number) = (plain.clone(), 1);
    while !is_free(&name) {
        number += 1;
        name = format!("{plain}-{number}");
    }
    name
}

fn plain(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    if !joined.starts_with(char::is_alphabetic) || RESERVED.split(' ').any(|word| word == joined) {
        words.insert(0, "kata");
    }
    words.join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_module() {
        let names = ["lru-cache", "My kata v1.2", "2sum", "match", "lib", "队列"];
        let modules = "lru_cache my_kata_v1_2 kata_2sum kata_match kata_lib kata";
        assert_eq!(names.map(module_of).join(" "), modules);
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        assert_eq!(free_name("Tally", |_| false), "tally");
        assert_eq!(free_name("min_queue", |_| false), "min_queue-2");
        assert_eq!(free_name("peek", |module| module == "peek_2"), "peek-3");
    }
}
