use rstest::rstest;

use super::*;

/// Fills in `file`, in which `$` marks the empty cell of student 4107, who has 7.5 of 10.
fn fill(file: &str, named: Option<&str>) -> Result<(String, Vec<String>)> {
    let student = |id: &str| Student {
        id: id.to_owned(),
        score: Some(7.5),
        ..Student::default()
    };
    let results = Results {
        max_score: 10.0,
        students: vec![student("4107"), student("9")],
        ..Results::default()
    };
    let path = tempfile::NamedTempFile::new()?;
    std::fs::write(&path, file.replace('$', ""))?;
    let (filled, notes) = Export::read(path.path(), "Queues", named)?.fill(&results);
    Ok((String::from_utf8(filled)?, notes))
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
#[case::reordered("Queues (2),Student,ID\r\n$,Mira,4107.0\r\n", "7.50")]
#[case::by_login(
    "Student,ID,SIS User ID,SIS Login ID,Section,Queues (2)\nMira,1,,4107,A,$\n",
    "7.50"
)]
#[case::moodle(
    "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\nParticipant 4107,Mira,Sent,$,10.00,Keep me\n",
    "7.50"
)]
#[case::moodle_in_german(
    "ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in4107,Mira,Abgegeben,$,\"10,00\"\n",
    "\"7,50\""
)]
fn only_the_grade_changes(#[case] file: &str, #[case] cell: &str) {
    assert_eq!(fill(file, None).unwrap().0, file.replace('$', cell));
}

#[test]
fn whoever_is_on_one_side_only_is_reported() {
    let file = "Student,ID,Section,Queues (2)\nMira,4107,A,EX\nOmar,5,A,1.00\n";
    let (filled, notes) = fill(file, None).unwrap();
    assert_eq!(filled, file);
    assert_eq!(
        notes[1..],
        [
            "Omar (5) is in the gradebook, but sent nothing.",
            " (9) sent work, but is not in the gradebook."
        ]
    );
}

#[test]
fn another_assignments_grades_are_never_guessed_at() {
    let file = "Student,ID,Section,Essay (2)\nMira,4107,A,3.00\n";
    assert!(format!("{:#}", fill(file, None).unwrap_err()).contains("--column"));
    assert!(fill(file, Some("Essay")).unwrap().0.ends_with("A,7.50\n"));
    assert!(fill("name,mark\nMira,3\n", None).is_err());
}
