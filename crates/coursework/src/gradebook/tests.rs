use rstest::rstest;

use super::*;
use crate::Student;
use crate::attention::Cause;
use crate::owner::{IdKind, Owner};
use crate::submission::Submission;

/// A gradebook that is filled in again and again, for Mira (4107), out of 10.
#[derive(Default)]
struct Term {
    history: History,
    named: Option<&'static str>,
    overwrite: bool,
    /// What the last run flagged about her.
    flagged: Vec<Cause>,
}

impl Term {
    fn open(&self, file: &str) -> Result<Gradebook> {
        let path = tempfile::NamedTempFile::new()?;
        std::fs::write(&path, file.replace('$', ""))?;
        let wanted = Wanted {
            named: self.named,
            title: "Queues",
            history: &self.history,
        };
        Gradebook::read(path.path(), &wanted)
    }

    /// Fills in `file`, in which `$` marks an empty cell.
    fn fill(&mut self, file: &str, score: f64) -> Result<String> {
        self.fill_in(&self.open(file)?, score)
    }

    fn fill_in(&mut self, gradebook: &Gradebook, score: f64) -> Result<String> {
        let mut students = [Student {
            gradebook_id: Some("4107".to_owned()),
            score: Some(score),
            ..Student::default()
        }];
        let filled = gradebook.fill(&mut students, 10.0, &mut self.history, self.overwrite)?;
        self.flagged = students[0].flags.iter().map(|flag| flag.cause).collect();
        Ok(String::from_utf8(filled.bytes)?)
    }
}

fn canvas(maximum: &str, cell: &str) -> String {
    format!("Student,ID,Section,Queues (2)\n    Points Possible,,,{maximum}\nMira,4107,A,{cell}\n")
}

#[rstest]
#[case::canvas(
    "Student,ID,Section,Old (1),Queues (2)\n    Points Possible,,,5.00,10.00\n\"Quill, Mira\",4107,A,3.00,$\n",
    "7.50"
)]
#[case::no_last_newline("Student,ID,Section,Queues (2)\nMira,4107,A,$", "7.50")]
#[case::windows_and_semicolons(
    "\u{feff}Student;ID;Section;Queues (2);Final Score\r\n;;;Manual Posting;\r\n    Points Possible;;;10,00;(read only)\r\nMira;4107;\"A\r\nB\";$;1\r\n",
    "7,50"
)]
#[case::title_rows(
    "Grades\n\nLastName,FirstName,ID,Section,queues\nQuill,Mira,4107,A,$\n",
    "7.50"
)]
#[case::only_one_blank_column(
    "Student,ID,Section,Kata 3 (9120)\n    Points Possible,,,20.00\nMira,4107,A,$\n",
    "15.00"
)]
#[case::maximum_in_another_language(
    "Student;ID;Section;Old (1);Queues (2)\nMögliche Punkte;;;5,00;1.000\nMira;4107;1.2;;$\n",
    "750,00"
)]
#[case::reordered("Queues (2),Student,ID\r\n$,Mira,4107.0\r\n", "7.50")]
#[case::moodle(
    "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 4107,Mira,Sent,$,10.00\n",
    "7.50"
)]
#[case::moodle_in_german(
    "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in4107,Mira,Abgegeben,$,\"10,00\"\n",
    "\"7,50\""
)]
fn only_the_grade_changes(#[case] file: &str, #[case] cell: &str) {
    assert_eq!(
        Term::default().fill(file, 7.5).unwrap(),
        file.replace('$', cell)
    );
}

#[rstest]
#[case(&canvas("\"1,000\"", ""), "decimal mark")]
#[case(&canvas("", ""), "blank")]
#[case(&canvas("0.00", ""), "not a number of points")]
#[case(
    "Identifier,Full name,Grade,Maximum Grade\nParticipant 4107,Mira,,10\nParticipant 5,Omar,,20\n",
    "both as 10 and as 20"
)]
#[case(
    "ID,Name,Bewertung,Skala\nTeilnehmer/in4107,Mira,,\"Gut\nSchlecht\"\n",
    "scale"
)]
fn a_maximum_that_is_in_doubt_stops_every_grade(#[case] file: &str, #[case] cause: &str) {
    let error = Term::default().fill(file, 7.5).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[rstest]
#[case::locked("ID,Name,Note,Max,Offen\nTeilnehmer/in4107,Mira,,10.00,Nein\n", 7.5)]
#[case::above_the_maximum(
    "Identifier,Full name,Grade,Maximum Grade\nParticipant 4107,Mira,,10\n",
    11.0
)]
#[case::no_decimal_mark(
    "Identifier;Full name;Grade;Maximum Grade\nParticipant 4107;Mira;;10\n",
    7.5
)]
fn what_moodle_would_skip_or_misread_is_flagged(#[case] file: &str, #[case] score: f64) {
    let mut term = Term::default();
    assert_eq!(term.fill(file, score).unwrap(), file);
    assert_eq!(term.flagged, [Cause::NotWritten]);
}

#[rstest]
#[case::katas_own("4.00", true)]
#[case::a_persons("5.00", false)]
#[case::taken_away("", false)]
fn a_grade_that_has_lost_its_result_is_flagged(#[case] cell: &str, #[case] is_flagged: bool) {
    let mut term = Term::default();
    term.fill(&canvas("10.00", ""), 4.0).unwrap();
    let exported = term.open(&(canvas("10.00", cell) + "Omar,5,A,\n")).unwrap();
    let mut only_omar = [Student {
        gradebook_id: Some("5".to_owned()),
        score: Some(1.0),
        ..Student::default()
    }];
    let filled = exported.fill(&mut only_omar, 10.0, &mut term.history, false);
    let mut flags = filled.unwrap().flags.into_iter();
    let warning = "Mira has no result now, but still has 4.00";
    assert_eq!(flags.any(|flag| flag.text.starts_with(warning)), is_flagged);
}

#[test]
fn a_regrade_replaces_only_what_kata_wrote() {
    let mut term = Term::default();
    let uploaded = term.fill(&canvas("10.00", ""), 4.0).unwrap();
    let exported = term.open(&uploaded.replace("4.00", "4")).unwrap();
    for _ in 0..2 {
        assert_eq!(
            term.fill_in(&exported, 6.0).unwrap(),
            canvas("10.00", "6.00")
        );
    }
    // Someone puts the old grade back, and it is then theirs.
    assert_eq!(term.fill(&uploaded, 6.0).unwrap(), uploaded);
    assert_eq!(term.flagged, [Cause::GradeKept]);

    term.overwrite = true;
    assert_eq!(term.fill(&uploaded, 6.0).unwrap(), canvas("10.00", "6.00"));
    assert_eq!(term.flagged, [Cause::GradeReplaced]);
    let excused = canvas("10.00", "EX");
    assert_eq!(term.fill(&excused, 6.0).unwrap(), excused);
}

#[test]
fn a_persons_grade_stays_theirs_though_kata_once_agreed() {
    let (mut term, theirs) = (Term::default(), canvas("10.00", "8.00"));
    assert_eq!(term.fill(&theirs, 8.0).unwrap(), theirs);
    assert_eq!(term.flagged, []);
    assert_eq!(term.fill(&theirs, 3.0).unwrap(), theirs);
}

#[test]
fn a_comment_is_added_once_and_erases_none() {
    let worksheet = |grade: &str, comment: &str| {
        format!(
            "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
             Participant 4107,Mira,{grade},10.00,{comment}\n"
        )
    };
    let mut term = Term::default();
    let first = term
        .fill(&worksheet("", r#""Say ""amortised"", please.""#), 4.0)
        .unwrap();
    let with_line = |score| format!(r#""Say ""amortised"", please. Kata: {score} of 10.""#);
    assert_eq!(first, worksheet("4.00", &with_line(4)));
    assert_eq!(
        term.fill(&first, 6.0).unwrap(),
        worksheet("6.00", &with_line(6))
    );
    let overruled = term.fill(&worksheet("9.00", &with_line(6)), 6.0).unwrap();
    assert!(overruled.contains("please") && !overruled.contains("Kata"));
}

#[test]
fn another_assignments_grades_are_never_guessed_at() {
    let file = "Student,ID,Section,Essay (2)\nMira,4107,A,$\nOmar,5,A,3.00\n";
    let mut term = Term::default();
    assert!(format!("{:#}", term.fill(file, 7.5).unwrap_err()).contains("--column"));
    assert!(term.fill("name,mark\nMira,3\n", 7.5).is_err());
    term.named = Some("Essay");
    assert_eq!(term.fill(file, 7.5).unwrap(), file.replace('$', "7.50"));
}

const CANVAS: &str =
    "Student,ID,SIS User ID,SIS Login ID,Section,Queues (2)\nAnn,1,2,ann,A,\nBo,2,3,bo,A,\n";
const MOODLE: &str = "Identifier,Full name,Group,Grade,Maximum Grade\n\
    Participant 1,Ann,Red,,10\nParticipant 2,Bo,Blue,,10\nParticipant 3,Cy,Red,,10\n";
const BLIND: &str = "Identifier,Status,Grade,Maximum Grade\nParticipant 1,Sent,,10\n";

/// Each sender is an id and a name, and each row is an id or `-`.
#[rstest]
#[case::only_canvass_own_id(CANVAS, IdKind::Canvas, "2 bo, 3 cy", "2 -")]
#[case::another_site(CANVAS, IdKind::Moodle, "1 Ann", "-")]
#[case::folders_by_login(CANVAS, IdKind::Folder, "ANN x, bo x", "1 2")]
#[case::folders_by_sis_id(CANVAS, IdKind::Folder, "2 x, 3 x", "1 2")]
#[case::folders_by_either(CANVAS, IdKind::Folder, "2 x", "-")]
#[case::one_row_for_two(CANVAS, IdKind::Folder, "Ann x, ann x", "- -")]
#[case::teams(MOODLE, IdKind::Moodle, "2 Red, 1 Blue", "1 3 2")]
#[case::a_team_that_is_not_there(MOODLE, IdKind::Moodle, "2 Green", "-")]
#[case::blind(BLIND, IdKind::Moodle, "1 Participant", "1")]
fn an_id_is_matched_only_with_its_own_kind(
    #[case] file: &str,
    #[case] kind: IdKind,
    #[case] senders: &str,
    #[case] rows: &str,
) {
    let senders = senders
        .split(", ")
        .filter_map(|sender| sender.split_once(' '));
    let class = senders.map(|(id, name)| Submission::new(Owner::new(kind, id, name)));
    let class = Term::default()
        .open(file)
        .unwrap()
        .identify(class.collect());
    let row = |submission: Submission| submission.gradebook_id.unwrap_or("-".to_owned());
    assert_eq!(
        class.into_iter().map(row).collect::<Vec<_>>().join(" "),
        rows
    );
}
