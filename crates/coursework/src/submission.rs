//! What one student sent, and how what they sent later is merged with it.

use kata_catalog::Language;

use crate::Marked;
use crate::attention::Flag;
use crate::intake::Attachment;
use crate::owner::Owner;

/// What one student sent.
#[derive(Clone, Default)]
pub(crate) struct Submission {
    /// As the download names them.
    pub(crate) owner: Owner,
    /// These two are the owner's, unless the gradebook knows better.
    pub(crate) id: String,
    pub(crate) name: String,
    /// The Moodle team that sent it for them.
    pub(crate) team: Option<String>,
    /// The id of their row in the gradebook.
    pub(crate) gradebook_id: Option<String>,
    /// Why they cannot be given a row, though one may be theirs.
    pub(crate) row_doubt: Option<String>,
    /// Why it is not known whose work this is. It then gets no grade.
    pub(crate) owner_doubt: Option<String>,
    /// Whether it looks more like a section's work than a student's. It then gets no grade.
    pub(crate) seems_crowded: bool,
    pub(crate) late: bool,
    /// The latest that they sent to Canvas.
    pub(crate) attachment: Option<Attachment>,
    /// One for each kata of the assignment.
    pub(crate) answers: Vec<SubmittedAnswer>,
    /// Every file, used or not.
    pub(crate) files: Vec<String>,
    /// The files that an adjustment may choose, by path.
    pub(crate) named_files: Vec<(String, SubmittedAnswer)>,
    /// What this machine could not read, which is no fault of the student's.
    pub(crate) unreadable: Vec<String>,
    pub(crate) flags: Vec<Flag>,
    /// Whether it is in none of this run's downloads, and is known from the earlier results.
    pub(crate) is_kept: bool,
}

/// What a student sent for one kata.
#[derive(Clone, Default)]
pub(crate) struct SubmittedAnswer {
    pub(crate) found: Found,
    pub(crate) late: bool,
    /// A later upload has a higher number. Zero if that is not known.
    pub(crate) order: u64,
    /// Whether it was in a download before the last that has this student.
    pub(crate) was_sent_before: bool,
    /// Says which other files it might have been.
    pub(crate) choice: Option<String>,
    /// Says why it may not be the file that they meant to send.
    pub(crate) slip: Option<Flag>,
    /// The result of an earlier run, which stands if this run has none.
    pub(crate) earlier: Option<Marked>,
}

#[derive(Clone, Default)]
pub(crate) enum Found {
    #[default]
    Nothing,
    /// It may be in something that was past a limit or damaged, as this says.
    Refused(String),
    /// It may be in something that we cannot read through no fault of the student's, as this says.
    Unread(String),
    /// It is in this language, which is not the assignment's.
    Foreign {
        path: String,
        language: Language,
    },
    File {
        path: String,
        fingerprint: String,
    },
}

impl Submission {
    pub(crate) fn new(owner: Owner) -> Self {
        Self {
            id: owner.id.clone(),
            name: owner.label(),
            owner,
            ..Self::default()
        }
    }

    /// These answers, replaced by any that are in `later`.
    fn merge(self, mut later: Self) -> Self {
        for (mut old, new) in self.answers.into_iter().zip(&mut later.answers) {
            old.was_sent_before = true;
            match (old.fingerprint(), new.fingerprint()) {
                // Work that was on time stays so, though it is sent again beside late work.
                (Some(before), Some(now)) if before == now => {
                    (new.late, new.was_sent_before) = (new.late && old.late, true);
                }
                (Some(_), Some(_)) if new.is_older_than(old.order) => {
                    let text =
                        "A newer answer was replaced by an older. Give the downloads oldest first.";
                    new.choice = Some(text.to_owned());
                }
                (Some(_), None) => {
                    if let Found::Foreign { path, language } = &new.found {
                        old.choice = Some(format!(
                            "{path} came later, but is in {language}. The earlier answer was graded."
                        ));
                    }
                    *new = old;
                }
                (None, None) if matches!(new.found, Found::Nothing) => *new = old,
                _ => {}
            }
        }
        let mut files = self.files;
        files.retain(|file| !later.files.contains(file));
        Self {
            late: self.late || later.late,
            attachment: later.attachment.or(self.attachment),
            owner_doubt: later.owner_doubt.or(self.owner_doubt),
            files: [files, later.files].concat(),
            named_files: [later.named_files, self.named_files].concat(),
            unreadable: [self.unreadable, later.unreadable].concat(),
            flags: [self.flags, later.flags].concat(),
            ..later
        }
    }

    /// Marks the last submission late. That is all of the work, unless only some of it is new.
    pub(crate) fn set_late(&mut self) {
        self.late = true;
        let is_new =
            |answer: &SubmittedAnswer| answer.fingerprint().is_some() && !answer.was_sent_before;
        let some_is_new = self.answers.iter().any(is_new);
        for answer in &mut self.answers {
            answer.late |= is_new(answer) || !some_is_new;
        }
    }
}

impl SubmittedAnswer {
    pub(crate) fn new(found: Found) -> Self {
        Self {
            found,
            ..Self::default()
        }
    }

    pub(crate) fn is_older_than(&self, order: u64) -> bool {
        (1..order).contains(&self.order)
    }

    pub(crate) fn fingerprint(&self) -> Option<&str> {
        match &self.found {
            Found::File { fingerprint, .. } => Some(fingerprint),
            _ => None,
        }
    }
}

/// Adds a `later` download to `class`. It replaces what is there, for each student and kata.
pub(crate) fn merge(class: &mut Vec<Submission>, later: Vec<Submission>) {
    let mut merged = Vec::new();
    for new in later {
        merged.push(match position(class, &new.owner) {
            Some(index) => class.swap_remove(index).merge(new),
            None => new,
        });
    }
    class.extend(merged);
}

/// Where in `class` the work of `owner` is. Their name may have changed, so it only tells apart
/// those who have one id, as a Moodle team and a participant may.
pub(crate) fn position(class: &[Submission], owner: &Owner) -> Option<usize> {
    let has_the_id = |&index: &usize| {
        let other = &class[index].owner;
        (other.kind, &other.id) == (owner.kind, &owner.id)
    };
    match (0..class.len()).filter(has_the_id).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        ref several => (several.iter().copied()).find(|&index| class[index].owner == *owner),
    }
}

/// Doubts anyone who has another's id, as when two sites' downloads are given, and tells them apart.
pub(crate) fn doubt_shared_ids(class: &mut [Submission]) {
    class.sort_by(|a, b| (&a.id, &a.name).cmp(&(&b.id, &b.name)));
    for sharers in class
        .chunk_by_mut(|a, b| a.id == b.id)
        .filter(|sharers| sharers.len() > 1)
    {
        let describe =
            |sharer: &Submission| format!("{}, from {}", sharer.name, sharer.owner.kind.source());
        let all: Vec<_> = sharers.iter().map(describe).collect();
        let doubt = format!(
            "The id {} stands for {}.",
            sharers[0].id,
            all.join(", and for ")
        );
        for (sharer, number) in sharers.iter_mut().zip(1..) {
            sharer.id += &format!("#{number}");
            sharer.owner_doubt = Some(doubt.clone());
        }
    }
}

/// Whether the instructor could mean the file at `path` by `name`. That may leave out folders,
/// or keep what a course site put in front.
pub(crate) fn is_called(path: &str, name: &str) -> bool {
    let (path, name) = (path.to_lowercase(), name.to_lowercase().replace('\\', "/"));
    let with_site_prefix = name.strip_suffix(&path).is_some_and(|prefix| {
        prefix.ends_with(['_', '/']) && prefix.contains(|letter: char| letter.is_ascii_digit())
    });
    path == name || path.ends_with(&format!("/{name}")) || with_site_prefix
}
