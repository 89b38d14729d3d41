//! What the names that course sites give to files say about them.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::canvas::{self, Evidence};
use crate::owner::{IdKind, Owner};

/// What Blackboard's own record of an attempt is called here. The student did not send it.
pub(crate) const RECEIPT: &str = "receipt.txt";

static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$"));

/// The word before the time is "attempt", in the instructor's language.
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<start>.+?_.+?)_[^_\d]+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$")
});

static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?<late>LATE_)?anon_(?<id>[[:alnum:]]+)_(?:(?<attachment>\d+)_)?(?<file>.+)$")
});

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// How one file or folder reached the course site.
#[derive(Clone, Debug, Default)]
pub(super) struct Upload {
    pub(super) late: bool,
    /// A later upload has a higher number, where the site says.
    pub(super) order: u64,
}

/// A file on Canvas, to which feedback can be attached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attachment {
    pub(crate) id: u64,
    pub(crate) file: String,
}

/// What one name says.
pub(super) struct Label {
    pub(super) owner: Owner,
    /// What the student called the file. Empty for a folder of their files.
    pub(super) file: String,
    pub(super) upload: Upload,
    pub(super) attachment: Option<Attachment>,
    /// Why the owner is in doubt.
    pub(super) doubt: Option<String>,
}

impl Label {
    pub(super) fn new(owner: Owner, file: &str) -> Self {
        Self {
            owner,
            file: file.to_owned(),
            upload: Upload::default(),
            attachment: None,
            doubt: None,
        }
    }

    fn on_canvas(owner: Owner, file: &str, late: bool, attachment: Option<&str>) -> Self {
        let id = attachment.and_then(|id| id.parse().ok());
        let order = id.unwrap_or_default();
        Self {
            upload: Upload { late, order },
            attachment: id.map(|id| Attachment {
                id,
                file: file.to_owned(),
            }),
            ..Self::new(owner, file)
        }
    }
}

/// Whether only a course site would make this name. Canvas's could be a student's own, if its
/// numbers are small.
pub(super) fn is_surely_from_a_site(name: &str) -> bool {
    MOODLE.is_match(name)
        || BLACKBOARD.is_match(name)
        || ANONYMOUS
            .captures(name)
            .is_some_and(|parts| parts.name("attachment").is_some())
        || canvas::readings(name)
            .iter()
            .any(canvas::Reading::has_usual_ids)
}

pub(super) fn may_be_from_a_site(name: &str) -> bool {
    is_surely_from_a_site(name) || !canvas::readings(name).is_empty()
}

/// Reads the names in one download, each in the light of the others.
pub(super) struct Names<'a> {
    canvas: Evidence<'a>,
    /// Otherwise `anon` is only someone's name.
    is_anonymous: bool,
    /// What every Blackboard name begins with: the assignment's title, and `_`.
    title: String,
}

impl<'a> Names<'a> {
    /// `enrolled` holds the ids in a Canvas gradebook, and `usernames` any on Blackboard.
    pub(super) fn new(
        names: &[&str],
        enrolled: &'a HashSet<&'a str>,
        usernames: &[String],
    ) -> Self {
        let starts = names
            .iter()
            .filter_map(|name| BLACKBOARD.captures(name)?.name("start"));
        let starts: Vec<&str> = starts.map(|start| start.as_str()).collect();
        let first = starts.first().unwrap_or(&"");
        let mut titles: Vec<_> = first
            .match_indices('_')
            .map(|(end, _)| &first[..=end])
            .collect();
        titles.retain(|title| starts.iter().all(|start| start.starts_with(title)));
        // A username may have `_` in it too, which one student's files cannot show.
        let leaves_a_known_name =
            |title: &&&str| usernames.iter().any(|name| *name == first[title.len()..]);
        let title = titles
            .iter()
            .find(leaves_a_known_name)
            .or(titles.last())
            .copied();
        Self {
            canvas: Evidence::new(names, enrolled),
            is_anonymous: (names.iter())
                .all(|name| ANONYMOUS.is_match(name) || canvas::readings(name).is_empty()),
            title: title.unwrap_or_default().to_owned(),
        }
    }

    /// What `name` says, if a course site made it.
    pub(super) fn read(&self, name: &str, is_folder: bool) -> Option<Label> {
        if let Some(parts) = MOODLE.captures(name) {
            let owner = Owner::new(IdKind::Moodle, &parts["id"], &parts["name"]);
            return Some(Label::new(owner, &parts["file"]));
        }
        if let Some(parts) = BLACKBOARD.captures(name) {
            let username = &parts["start"][self.title.len()..];
            let owner = Owner::new(IdKind::Blackboard, username, username);
            let file = parts.name("file").map_or(RECEIPT, |file| file.as_str());
            let mut label = Label::new(owner, file);
            label.upload.order = parts["time"].replace('-', "").parse().ok()?;
            return Some(label);
        }
        if let Some(parts) = ANONYMOUS.captures(name)
            && (self.is_anonymous || parts["id"].parse::<u64>().is_err())
            && !is_folder
        {
            let owner = Owner::new(IdKind::CanvasAnonymous, &parts["id"], "anon");
            let late = parts.name("late").is_some();
            let attachment = parts.name("attachment").map(|id| id.as_str());
            return Some(Label::on_canvas(owner, &parts["file"], late, attachment));
        }
        // An instructor may have unpacked each archive into a folder of the same name.
        (!is_folder || is_surely_from_a_site(name)).then(|| self.read_canvas(name))?
    }

    fn read_canvas(&self, name: &str) -> Option<Label> {
        let readings = self.canvas.readings(name);
        let first = readings.first()?;
        let owner = Owner::new(IdKind::Canvas, &first.user, &first.name);
        if readings.len() == 1 {
            let attachment = first.attachment.as_deref();
            return Some(Label::on_canvas(owner, &first.file, first.late, attachment));
        }
        let users: Vec<_> = readings.iter().map(|reading| &*reading.user).collect();
        let owner = Owner::new(IdKind::Unknown, &users.join("-or-"), &first.name);
        Some(Label {
            doubt: Some(format!(
                "{name} may be from Canvas user {}. Give `--gradebook`, or take the stray number \
                 out of the file's name.",
                users.join(" or ")
            )),
            ..Label::new(owner, &first.file)
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Names;

    const BLACKBOARD: &str = "HW_3_bo_attempt_2026-03-01-10-00-00.txt";

    #[rstest]
    #[case("LATE_anon_x7Kp2_88213_peek.rs", "", "CanvasAnonymous x7Kp2 peek.rs")]
    #[case("anon_41079_88213_peek.rs", "", "CanvasAnonymous 41079 peek.rs")]
    #[case("anon_41079_88213_peek.rs", "bo_2_3_a.rs", "Canvas 41079 peek.rs")]
    #[case("quillmira_4107_text.html", "", "Canvas 4107 text.html")]
    #[case("Mira Quill_5521_assignsubmission_file", "", "Moodle 5521 ")]
    #[case("Mira Quill_5521_assignsubmission_file_", "", "Moodle 5521 ")]
    #[case(
        "Participant_5521_assignsubmission_file_lib.rs",
        "",
        "Moodle 5521 lib.rs"
    )]
    #[case(
        "HW_3_ann_lee_attempt_2026-03-01-10-00-00_1_2_a.rs",
        BLACKBOARD,
        "Blackboard ann_lee 1_2_a.rs"
    )]
    #[case(
        "HW_3_j_smith_attempt_2026-03-01-10-00-00_a.rs",
        "",
        "Blackboard j_smith a.rs"
    )]
    fn names_are_read(#[case] name: &str, #[case] beside: &str, #[case] expected: &str) {
        let nobody = [].into();
        let label = Names::new(&[name, beside], &nobody, &["j_smith".to_owned()])
            .read(name, false)
            .unwrap();
        let (kind, id) = (label.owner.kind, label.owner.id);
        assert_eq!(format!("{kind:?} {id} {}", label.file), expected);
    }
}
