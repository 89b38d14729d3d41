//! Every student's feedback, under the names that their course site's bulk upload matches.

use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use kata_catalog::Language;
use kata_grading::Report;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::intake::{Archive, Attachment};
use crate::owner::IdKind;
use crate::store::Store;
use crate::{Results, Student};

const PAGE: &str = "feedback.html";

pub(super) struct FeedbackZip<'a> {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    is_empty: bool,
    results: &'a Results,
    /// The one site that it is for, if there is one.
    site: Option<IdKind>,
    store: &'a Store,
    render: fn(&Report) -> String,
}

impl<'a> FeedbackZip<'a> {
    pub(super) fn new(
        results: &'a Results,
        store: &'a Store,
        render: fn(&Report) -> String,
    ) -> Self {
        let sites = [IdKind::Canvas, IdKind::CanvasAnonymous, IdKind::Moodle];
        Self {
            zip: ZipWriter::new(Cursor::new(Vec::new())),
            is_empty: true,
            results,
            site: sites.into_iter().find(|&kind| results.has(kind)),
            store,
            render,
        }
    }

    /// Adds the feedback for `student`, whose own page is `page`, if the site can take it.
    pub(super) fn add(&mut self, student: &Student, page: &str) -> Result<()> {
        // A number that is not known to be a participant's may be a team's, and another student's.
        let is_placed = student.kind() != IdKind::Moodle || !student.lacks_a_row;
        let is_on_the_site = student.sent_nothing || Some(student.kind()) == self.site;
        if !is_placed || !is_on_the_site || !student.not_graded.is_empty() {
            return Ok(());
        }
        let (name, bytes) = match (self.site, &student.attachment) {
            (Some(IdKind::Moodle), _) => {
                let name = student
                    .name
                    .replace(|letter: char| !letter.is_alphanumeric(), " ");
                let folder = format!("{}_{}_assignsubmission_file", name.trim(), student.id);
                (format!("{folder}/{PAGE}"), page.into())
            }
            (_, Some(attachment)) => self.for_canvas(student, attachment, page)?,
            (_, None) => return Ok(()),
        };
        self.zip.start_file(name, SimpleFileOptions::default())?;
        self.is_empty = false;
        Ok(self.zip.write_all(&bytes)?)
    }

    /// `None` if there is no one in it.
    pub(super) fn finish(self) -> Result<Option<Vec<u8>>> {
        Ok(Some(self.zip.finish()?.into_inner()).filter(|_| !self.is_empty))
    }

    /// Canvas gives the feedback the name of the student's own file, so it is a file of that kind.
    fn for_canvas(
        &self,
        student: &Student,
        attachment: &Attachment,
        page: &str,
    ) -> Result<(String, Vec<u8>)> {
        let (extension, bytes) = match Archive::named(&attachment.file) {
            Some(Archive::Zip) => ("zip", zipped(page)?),
            Some(Archive::Tar) => ("tar", tarred(Vec::new(), page)?),
            Some(Archive::TarGz) => {
                let compressor = GzEncoder::new(Vec::new(), Compression::default());
                ("tar.gz", tarred(compressor, page)?.finish()?)
            }
            None => {
                let language = Language::of_file(&attachment.file).unwrap_or(self.results.language);
                let text = self.annotated(student, &attachment.file, language);
                (language.extension(), text.into())
            }
        };
        // Canvas takes the first number in the name for the user's.
        let own_name = student.owner.as_ref().map_or("", |owner| &owner.name);
        let mut name = own_name.replace(|letter: char| !letter.is_alphanumeric(), "");
        if !name.starts_with(char::is_alphabetic) {
            name.insert_str(0, "student");
        }
        let (user, attachment) = (&student.id, attachment.id);
        Ok((
            format!("{name}_{user}_{attachment}_feedback.{extension}"),
            bytes,
        ))
    }

    /// The text of `file`, and then all the feedback as comments, so that no line moves.
    fn annotated(&self, student: &Student, file: &str, language: Language) -> String {
        let student = student.for_student();
        let score = match student.score {
            Some(score) => format!("{score} of {} points", student.max_score),
            None => "excused".to_owned(),
        };
        let mut paragraphs = vec![format!("{}: {score}.", self.results.title)];
        if student.late_penalty > 0.0 {
            paragraphs.push(format!(
                "That is after {} off for lateness.",
                student.late_penalty
            ));
        }
        let kept = student.grade_kept.iter();
        paragraphs.extend(kept.map(|grade| format!("The gradebook has {grade}, which stands.")));
        paragraphs.extend(student.adjustments.iter().chain(&student.warnings).cloned());
        for marked in &student.katas {
            let report = (self.render)(&marked.report);
            let (score, max_score, credit) = (marked.score, marked.max_score, &marked.credit);
            paragraphs.push(format!(
                "{report}\n\n{score} of {max_score} points. {credit}"
            ));
        }
        let text = paragraphs.join("\n\n").replace('\r', "");
        let comments: String = text.lines().map(|line| comment(line, language)).collect();

        let graded = student
            .katas
            .iter()
            .find(|marked| marked.file.as_deref() == Some(file));
        match graded.and_then(|marked| self.store.get(marked.fingerprint.as_ref()?).ok()) {
            Some(source) => format!("{}\n\n{comments}", source.trim_end()),
            None => comments,
        }
    }
}

fn comment(line: &str, language: Language) -> String {
    match language {
        Language::Rust => format!("// {line}\n"),
        Language::Python => format!("# {line}\n"),
        // Java reads a Unicode escape even here, where one could end the line.
        Language::Java => format!("// {}\n", line.replace("\\u", "\\ u")),
    }
}

fn zipped(page: &str) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(PAGE, SimpleFileOptions::default())?;
    zip.write_all(page.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

fn tarred<W: Write>(writer: W, page: &str) -> Result<W> {
    let mut header = tar::Header::new_ustar();
    header.set_size(page.len() as u64);
    header.set_mode(0o644);
    let mut tar = tar::Builder::new(writer);
    tar.append_data(&mut header, PAGE, page.as_bytes())?;
    Ok(tar.into_inner()?)
}
