//! Whose file each one is, from the names that course sites give them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::tree::{Content, Entry, is_passed_over};

/// The names in a download's top folder. The first that matches is used.
static PLATFORMS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let moodle = r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$";
    let canvas_anonymous =
        r"^(?<late>LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)_(?:\d+_)?(?<file>.+)$";
    let canvas = r"^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_\d+_(?<file>.+\..+)$";
    let canvas_text = r"^(?<name>.*?)(?<late>_LATE)?_(?<id>\d+)_(?<file>(?:text|link)\.html)$";
    [moodle, canvas_anonymous, canvas, canvas_text]
        .map(|it| Regex::new(it).expect("a valid pattern"))
});

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Owner {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) late: bool,
}

impl Owner {
    pub(super) fn named(name: &str) -> Self {
        Self {
            id: name.to_owned(),
            name: name.to_owned(),
            late: false,
        }
    }
}

/// Removes any folders that wrap the whole class. `download` is the name of the folder or zip.
pub(super) fn unwrap(entries: &mut Vec<Entry>, download: &str) {
    while let Some(top) = entries.first().map(|it| it.path[0].clone())
        && entries
            .iter()
            .all(|it| it.path[0] == top && (it.path.len() > 1 || it.is_folder()))
        && is_wrapper(&top, entries, download)
    {
        entries.retain(|it| it.path.len() > 1);
        entries.iter_mut().for_each(|it| _ = it.path.remove(0));
    }
}

/// A lone folder may also be a class of one.
fn is_wrapper(folder: &str, entries: &[Entry], download: &str) -> bool {
    let inside: BTreeSet<&str> = entries
        .iter()
        .filter_map(|it| Some(&**it.path.get(1)?))
        .collect();
    let is_own_work = |name: &&str| {
        has_extension(name, "rs")
            || ["src", "exercises", "Cargo.toml"].contains(name)
            || is_passed_over(name)
    };
    from_platform(folder).is_none()
        && (inside.iter().any(|name| from_platform(name).is_some())
            || folder == download
            || folder.to_lowercase().contains("submissions")
            || (inside.len() > 1 && !inside.iter().any(is_own_work)))
}

/// The student that `entry` belongs to. Its path is made relative to their own files.
pub(super) fn take_owner(entry: &mut Entry) -> Option<Owner> {
    let top = entry.path[0].clone();
    let is_folder = entry.path.len() > 1 || entry.is_folder();
    if top.starts_with('.') {
        return None;
    }
    match from_platform(&top) {
        Some((owner, file)) if file.is_empty() => {
            entry.path.remove(0);
            Some(owner)
        }
        Some((owner, file)) => {
            entry.path[0] = file;
            Some(owner)
        }
        None if is_folder || matches!(entry.content, Content::Unreadable(_)) => {
            Some(Owner::named(&entry.path.remove(0)))
        }
        None => {
            let (stem, _) = top.rsplit_once('.')?;
            ["zip", "rs"]
                .iter()
                .any(|it| has_extension(&top, it))
                .then(|| Owner::named(stem))
        }
    }
}

pub(super) fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// The owner in a name that a course site made, and what the student had called the file.
fn from_platform(name: &str) -> Option<(Owner, String)> {
    let found = PLATFORMS
        .iter()
        .find_map(|pattern| pattern.captures(name))?;
    let id = found["id"].to_owned();
    let name = match &found["name"] {
        hidden @ ("" | "anon" | "Participant") => format!("{hidden} {id}").trim().to_owned(),
        name => name.to_owned(),
    };
    let late = found.name("late").is_some();
    Some((Owner { id, name, late }, found["file"].to_owned()))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case(
        "quillmira_LATE_4107_88213_lib-1.rs",
        "4107",
        "quillmira",
        true,
        "lib-1.rs"
    )]
    #[case(
        "de_la_cruzñ_12_345_hw_2_3_peek.rs",
        "12",
        "de_la_cruzñ",
        false,
        "hw_2_3_peek.rs"
    )]
    #[case(
        "LATE_anon_x7Kp2_88213_peek.rs",
        "x7Kp2",
        "anon x7Kp2",
        true,
        "peek.rs"
    )]
    #[case("quillmira_4107_text.html", "4107", "quillmira", false, "text.html")]
    #[case(
        "Mira Quill_5521_assignsubmission_file",
        "5521",
        "Mira Quill",
        false,
        ""
    )]
    #[case(
        "Mira Quill_5521_assignsubmission_file_",
        "5521",
        "Mira Quill",
        false,
        ""
    )]
    #[case(
        "Participant_5521_assignsubmission_file_lib.rs",
        "5521",
        "Participant 5521",
        false,
        "lib.rs"
    )]
    fn names_are_read(
        #[case] text: &str,
        #[case] id: &str,
        #[case] name: &str,
        #[case] late: bool,
        #[case] file: &str,
    ) {
        let (owner, own_name) = super::from_platform(text).unwrap();
        assert_eq!(
            (&*owner.id, &*owner.name, owner.late, &*own_name),
            (id, name, late, file)
        );
    }
}
