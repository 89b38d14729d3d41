//! A file that is not named for its kata is known by what it declares.

use crate::support::{ASSIGNMENT, Folder, solution};

#[test]
fn the_answer_is_found_and_the_handouts_tests_are_not_taken_for_one() {
    let folder = Folder::new();
    let second = "[[kata]]\nname = \"leetcode-232\"\npoints = 10\n";
    let assignment = ASSIGNMENT.replace("empty-handling", "pour") + second;
    folder.write("a.toml", assignment);
    folder.run(&["handout", "in/ann", "--assignment", "a.toml"]);
    folder.write("in/ann/mine.rs", solution("leetcode-232"));
    folder.write("in/bob/pour.rs", solution("pour"));
    folder.grade("in");

    let katas = &folder.json("out/results.json")["students"][0]["katas"];
    assert_eq!(katas[0]["file"], "exercises/src/pour.rs");
    assert_eq!(katas[1]["file"], "mine.rs");
}
