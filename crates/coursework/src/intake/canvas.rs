//! Canvas's names: `NAME[_LATE]_USER_ATTACHMENT_FILE`, or `NAME[_LATE]_USER_text.html`.
//!
//! A team's name may end with a number, and a file's may begin with one, so a name such as
//! `team_1_4107_88213_2_peek.rs` can be read in several ways. The rest of the download, and the
//! gradebook, usually tell which.

use std::collections::HashSet;

/// What students type or link to, in place of sending a file.
const ENTRIES: [&str; 2] = ["text.html", "link.html"];

/// A number with fewer digits is more likely to be a person's than Canvas's.
const USUAL_DIGITS: usize = 3;

/// One way to read a name.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reading {
    pub(super) name: String,
    pub(super) late: bool,
    pub(super) user: String,
    pub(super) attachment: Option<String>,
    pub(super) file: String,
}

impl Reading {
    pub(super) fn has_usual_ids(&self) -> bool {
        let mut ids = self.attachment.iter().chain([&self.user]);
        ids.all(|id| id.len() >= USUAL_DIGITS)
    }
}

pub(super) fn readings(text: &str) -> Vec<Reading> {
    let is_id = |word: &str| word.parse::<u64>().is_ok() && !word.starts_with(['0', '+']);
    let words: Vec<&str> = text.split('_').collect();
    let read_from = |start: usize| {
        let (name, rest) = words.split_at(start);
        let (user, attachment, file) = match *rest {
            [user, entry] if ENTRIES.contains(&entry) => (user, None, entry.to_owned()),
            [user, attachment, _, ..] if is_id(attachment) => {
                (user, Some(attachment.to_owned()), rest[2..].join("_"))
            }
            _ => return None,
        };
        let on_time_name = name.strip_suffix(&["LATE"]);
        is_id(user).then(|| Reading {
            name: on_time_name.unwrap_or(name).join("_"),
            late: on_time_name.is_some(),
            user: user.to_owned(),
            attachment,
            file,
        })
    };
    (1..words.len()).filter_map(read_from).collect()
}

/// What is known of a download's ids.
pub(super) struct Evidence<'a> {
    /// The users in the gradebook.
    enrolled: &'a HashSet<&'a str>,
    /// These two are from the names that have only one reading.
    users: HashSet<String>,
    attachment_lengths: HashSet<usize>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(names: &[&str], enrolled: &'a HashSet<&'a str>) -> Self {
        let (mut users, mut attachment_lengths) = (HashSet::new(), HashSet::new());
        for name in names {
            if let [only] = &readings(name)[..] {
                users.insert(only.user.clone());
                attachment_lengths.extend(only.attachment.as_ref().map(String::len));
            }
        }
        Self {
            enrolled,
            users,
            attachment_lengths,
        }
    }

    /// The readings of `text` that nothing rules out.
    pub(super) fn readings(&self, text: &str) -> Vec<Reading> {
        // Canvas leaves only word characters in a name, in lower case.
        let is_in_a_name = |letter: char| {
            letter == '_' || (letter.is_alphanumeric() && !letter.is_ascii_uppercase())
        };
        let is_like_the_others = |id: &String| self.attachment_lengths.contains(&id.len());
        let tests: [&dyn Fn(&Reading) -> bool; 6] = [
            &|reading| reading.name.chars().all(is_in_a_name),
            &|reading| reading.late,
            &|reading| self.enrolled.contains(&*reading.user),
            &Reading::has_usual_ids,
            &|reading| self.users.contains(&reading.user),
            &|reading| reading.attachment.as_ref().is_some_and(is_like_the_others),
        ];
        let mut readings = readings(text);
        for test in tests {
            if readings.iter().any(test) {
                readings.retain(test);
            }
        }
        readings
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Evidence;

    #[rstest]
    #[case("quillmira_LATE_4107_88213_lib-1.rs", "", "", "4107")]
    #[case("de_la_cruzñ_12_345_hw_2_3_peek.rs", "ann_13_346_a.rs", "", "12")]
    #[case("team_1_4107_88213_peek.rs", "", "", "4107")]
    #[case("team_1_4107_text.html", "", "", "4107")]
    #[case("team_101_LATE_4107_88213_peek.rs", "", "", "4107")]
    #[case("team_101_4107_88213_peek.rs", "ann_4108_88214_a.rs", "", "4107")]
    #[case("quill_4107_88213_3_peek.rs", "", "", "4107")]
    #[case("quill_4107_88213_20261234_peek.rs", "", "4107", "4107")]
    #[case("quill_4107_88213_20261234_peek.rs", "", "", "4107 88213")]
    #[case("peek_2.rs", "", "", "")]
    fn the_user_is_found_or_left_in_doubt(
        #[case] name: &str,
        #[case] beside: &str,
        #[case] enrolled: &str,
        #[case] users: &str,
    ) {
        let enrolled = [enrolled].into();
        let readings = Evidence::new(&[name, beside], &enrolled).readings(name);
        let found: Vec<_> = readings.into_iter().map(|reading| reading.user).collect();
        assert_eq!(found.join(" "), users);
    }
}
