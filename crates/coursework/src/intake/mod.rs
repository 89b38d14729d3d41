//! From a download to each student's answers.
//!
//! Nothing is unpacked. Archives are read in place, and only the answers are copied out, under
//! names of our own. So no entry can write outside a folder or leave a link behind.

mod canvas;
mod choice;
mod gather;
mod layout;
mod sites;
mod tree;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Result, ensure};
use kata_catalog::{Kata, Language};
use kata_grading::limits;

use self::gather::{File, Gathered};
use self::layout::Sent;
pub(crate) use self::sites::{Attachment, RECEIPT};
use self::sites::{Label, Upload};
pub(crate) use self::tree::Archive;
use self::tree::Tree;
use crate::attention::{Cause, Flag};
use crate::owner::{IdKind, Owner};
use crate::store::Store;
use crate::submission::{Found, Submission, SubmittedAnswer, is_called};

/// Reads downloads.
pub(crate) struct Intake<'a> {
    pub(crate) language: Language,
    pub(crate) katas: Vec<&'static Kata>,
    pub(crate) store: &'a Store,
    /// The ids in a Canvas gradebook.
    pub(crate) enrolled: HashSet<&'a str>,
    /// The Blackboard usernames that are known already.
    pub(crate) usernames: Vec<String>,
    /// The files that the instructor has named, which are kept whether or not they look like answers.
    pub(crate) wanted: Vec<&'a str>,
}

/// Everything in one download.
pub(crate) struct Download {
    pub(crate) submissions: Vec<Submission>,
    /// The files that belong to no student.
    pub(crate) unused: Vec<String>,
}

impl Intake<'_> {
    /// Reads the folder or archive at `path`. If the folder `out` is inside, it is passed over.
    pub(crate) fn read(&self, path: &Path, out: &Path) -> Result<Download> {
        let (mut tree, entries) = Tree::open(path, out)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (sent, unused) = layout::sort_out(
            entries,
            name.trim_end_matches(".tar"),
            &self.enrolled,
            &self.usernames,
            &self.katas,
        );
        ensure!(
            !sent.is_empty(),
            "{} holds no submissions. It should be a Canvas, Moodle or Blackboard download, or \
             have a folder or an archive for each student",
            path.display()
        );

        let mut by_owner = BTreeMap::<_, Vec<Sent>>::new();
        for sent in sent {
            let Owner { kind, id, name } = sent.label.owner.clone();
            let name = (kind == IdKind::Moodle).then_some(name);
            by_owner.entry((kind, id, name)).or_default().push(sent);
        }
        let mut submissions = Vec::new();
        for sent in by_owner.into_values() {
            let gathered = self.gather(&mut tree, &sent);
            let mut submission = self.submission(&sent, &gathered)?;
            if submission.owner.kind == IdKind::Folder {
                submission.seems_crowded = self.is_crowded(&gathered.sources);
                submission.owner_doubt = layout::is_a_download(&gathered.sources).then(|| {
                    "This is a whole download, and not one student's work. Give it to `kata \
                     grade` as one."
                        .to_owned()
                });
            }
            submissions.push(submission);
        }
        // A few students keep several versions. Only if most seem to are they not students.
        let crowded = submissions
            .iter()
            .filter(|submission| submission.seems_crowded);
        if 2 * crowded.count() < submissions.len() {
            submissions
                .iter_mut()
                .for_each(|submission| submission.seems_crowded = false);
        }
        Ok(Download {
            submissions,
            unused,
        })
    }

    /// Reads a folder that holds one student's files.
    pub(crate) fn read_one(&self, path: &Path, out: &Path) -> Result<Submission> {
        let label = Label::new(Owner::new(IdKind::Folder, "student", "student"), "");
        let mut gathered = Gathered::new(self.language);
        match Tree::open(path, out) {
            Ok((mut tree, entries)) => gathered.add(&mut tree, &entries, &Upload::default()),
            Err(error) if path.is_dir() => gathered.refusals.push(format!("{error:#}")),
            Err(error) => return Err(error),
        }
        let entries = Vec::new();
        self.submission(&[Sent { label, entries }], &gathered)
    }

    fn gather(&self, tree: &mut Tree, sent: &[Sent]) -> Gathered {
        let mut gathered = Gathered::new(self.language);
        for Sent { label, entries } in sent {
            gathered.add(tree, entries, &label.upload);
        }
        gathered
    }

    fn is_crowded(&self, files: &[File]) -> bool {
        let mut katas = self.katas.iter();
        katas.any(|kata| {
            layout::are_side_by_side(&choice::candidates(kata, files, &self.katas), &self.katas)
        })
    }

    fn submission(&self, sent: &[Sent], gathered: &Gathered) -> Result<Submission> {
        let labels = || sent.iter().map(|sent| &sent.label);
        let attachments = labels().filter_map(|label| label.attachment.clone());
        let mut submission = Submission {
            late: labels().any(|label| label.upload.late),
            attachment: attachments.max_by_key(|attachment| attachment.id),
            owner_doubt: labels().find_map(|label| label.doubt.clone()),
            unreadable: gathered.unreadable.clone(),
            ..Submission::new(sent[0].label.owner.clone())
        };
        for kata in &self.katas {
            submission.answers.push(self.answer(kata, gathered)?);
        }
        for file in &gathered.sources {
            if self.wanted.iter().any(|name| is_called(&file.path, name)) {
                submission
                    .named_files
                    .push((file.path.clone(), self.keep(file)?));
            }
        }
        let sources = gathered.sources.iter().map(|file| file.path.clone());
        submission.files = sources.chain(gathered.others()).collect();
        let unopened = gathered.refusals.iter().chain(&gathered.unsupported);
        submission.flags = unopened
            .map(|why| Flag::new(Cause::Unopened, why))
            .collect();
        Ok(submission)
    }

    fn answer(&self, kata: &'static Kata, gathered: &Gathered) -> Result<SubmittedAnswer> {
        let candidates =
            choice::distinct(&choice::candidates(kata, &gathered.sources, &self.katas));
        if candidates
            .iter()
            .all(|file| choice::is_untouched(kata, file))
            && let Some((language, file)) = choice::foreign(kata, &gathered.foreign, &self.katas)
        {
            let path = file.path.clone();
            return Ok(SubmittedAnswer::new(Found::Foreign { path, language }));
        }
        let Some((chosen, others)) = candidates.split_first() else {
            return Ok(SubmittedAnswer::new(
                match (gathered.unsupported.first(), gathered.refusals.first()) {
                    (Some(why), _) => Found::Unread(why.clone()),
                    (None, Some(why)) => Found::Refused(why.clone()),
                    (None, None) => Found::Nothing,
                },
            ));
        };
        let mut answer = self.keep(chosen)?;
        let path = &chosen.path;
        let text = chosen.text.as_ref();
        answer.slip = text.and_then(|text| choice::slip(kata, path, text, &self.katas));
        if !others.is_empty() {
            let describe = |file: &&File| match file.path == *path {
                true => "an earlier one of that name".to_owned(),
                false => file.path.clone(),
            };
            let others: Vec<_> = others.iter().take(5).map(describe).collect();
            answer.choice = Some(format!(
                "More than one file could be the answer to {}. {path} was graded, and not {}.",
                kata.name,
                others.join(" or ")
            ));
        }
        Ok(answer)
    }

    fn keep(&self, File { path, text, upload }: &File) -> Result<SubmittedAnswer> {
        let found = match text {
            Some(text) => Found::File {
                path: path.clone(),
                fingerprint: self.store.add(text)?,
            },
            None => Found::Refused(format!(
                "{path} is over the size limit of {} MB.",
                limits::FILE_SIZE / 1_000_000
            )),
        };
        Ok(SubmittedAnswer {
            late: upload.late,
            order: upload.order,
            ..SubmittedAnswer::new(found)
        })
    }
}
