//! Finding each student's row. An id is matched only with ids of its own kind.

use std::collections::HashMap;

use super::{Gradebook, Person, Site};
use crate::owner::{IdKind, is_same_name};
use crate::submission::Submission;

/// Whose a submission is.
enum Match<'a> {
    Person(&'a Person),
    Team(Vec<&'a Person>),
    Nobody,
    /// It cannot be told, for this reason.
    Doubt(String),
}

impl Gradebook {
    /// `class` with the gradebook's names and lateness, and with each team's members in its place.
    pub(crate) fn identify(&self, class: Vec<Submission>) -> Vec<Submission> {
        let is_folder = |submission: &&Submission| submission.owner.kind == IdKind::Folder;
        let folders: Vec<&str> = class
            .iter()
            .filter(is_folder)
            .map(|folder| &*folder.id)
            .collect();
        let folder_columns = self.columns_that_fit(&folders);

        let mut identified = Vec::new();
        for submission in &class {
            let mut copy = submission.clone();
            match self.find(submission, &folder_columns) {
                Match::Person(person) => copy.seat(person),
                Match::Team(members) => {
                    identified.extend(members.iter().map(|member| submission.for_member(member)));
                    continue;
                }
                Match::Nobody => {}
                Match::Doubt(why) => copy.row_doubt = Some(why),
            }
            identified.push(copy);
        }
        unseat_rivals(&mut identified);
        identified
    }

    fn find(&self, submission: &Submission, folder_columns: &[usize]) -> Match<'_> {
        let owner = &submission.owner;
        let with_the_id = self.people().iter().find(|person| person.id == owner.id);
        match (owner.kind, self.layout.site) {
            _ if submission.owner_doubt.is_some() => Match::Nobody,
            (IdKind::Canvas, Site::Canvas) => with_the_id.map_or(Match::Nobody, Match::Person),
            (IdKind::Moodle, Site::Moodle) => self.on_moodle(submission, with_the_id),
            (IdKind::Folder, _) => self.for_folder(&owner.id, folder_columns),
            (kind, site) => Match::Doubt(format!(
                "this work is from {}, whose ids are not those of {}",
                kind.source(),
                match site {
                    Site::Canvas => "a Canvas gradebook",
                    Site::Moodle => "a Moodle worksheet",
                }
            )),
        }
    }

    /// The number is a participant's only if the name is theirs too. A team's number is its own,
    /// and its members have its name in some column.
    fn on_moodle<'a>(
        &'a self,
        submission: &Submission,
        with_the_id: Option<&'a Person>,
    ) -> Match<'a> {
        let name = &submission.owner.name;
        let has_the_name = |person: &Person| {
            person
                .name
                .as_ref()
                .is_some_and(|own| is_same_name(own, name))
        };
        if let Some(person) = with_the_id.filter(|person| has_the_name(person)) {
            return Match::Person(person);
        }
        let is_member = |person: &&Person| {
            let mut cells = self.row(person).cells.iter();
            !has_the_name(person) && cells.any(|cell| is_same_name(&cell.text, name))
        };
        let members: Vec<&Person> = self.people().iter().filter(is_member).collect();
        match with_the_id {
            _ if !members.is_empty() => Match::Team(members),
            None => Match::Nobody,
            Some(person) if submission.owner.is_hidden() => Match::Person(person),
            Some(person) => match &person.name {
                None => Match::Person(person),
                Some(other) => Match::Doubt(format!(
                    "participant {} is {other} in the worksheet. If this is a team, the worksheet \
                     needs its `Group` column",
                    person.id
                )),
            },
        }
    }

    /// Folders are named by one kind of id: that which the most of them are found under.
    fn columns_that_fit(&self, folders: &[&str]) -> Vec<usize> {
        let columns = self
            .people()
            .first()
            .map_or(0, |person| person.ids().count());
        let found = |column| {
            let is_found = |id: &&&str| self.with_id(column, id).next().is_some();
            folders.iter().filter(is_found).count()
        };
        let counts: Vec<usize> = (0..columns).map(found).collect();
        let most = counts.iter().max();
        (0..columns)
            .filter(|&column| Some(&counts[column]) == most)
            .collect()
    }

    fn with_id(&self, column: usize, id: &str) -> impl Iterator<Item = &Person> {
        let has_it = move |person: &&Person| {
            person
                .ids()
                .nth(column)
                .is_some_and(|own| own.eq_ignore_ascii_case(id))
        };
        self.people().iter().filter(has_it)
    }

    fn for_folder(&self, id: &str, columns: &[usize]) -> Match<'_> {
        let found = columns.iter().flat_map(|&column| self.with_id(column, id));
        let mut people: Vec<&Person> = found.collect();
        people.dedup_by_key(|person| &person.id);
        match people[..] {
            [] => Match::Nobody,
            [person] => Match::Person(person),
            [first, second, ..] => Match::Doubt(format!(
                "{id} is an id of {}, and of {} too",
                first.label(),
                second.label()
            )),
        }
    }
}

impl Person {
    fn ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.other_ids)
    }
}

impl Submission {
    fn seat(&mut self, person: &Person) {
        self.gradebook_id = Some(person.id.clone());
        if let Some(name) = person.name.as_ref().filter(|name| !name.is_empty()) {
            self.name.clone_from(name);
        }
        if person.is_late {
            self.set_late();
        }
    }

    fn for_member(&self, member: &Person) -> Self {
        let mut own = Self {
            id: member.id.clone(),
            name: member.label(),
            team: Some(self.owner.name.clone()),
            ..self.clone()
        };
        own.seat(member);
        own
    }
}

/// A row that two submissions lead to is given to neither.
fn unseat_rivals(class: &mut [Submission]) {
    let mut claims = HashMap::<String, Vec<String>>::new();
    for submission in &*class {
        if let Some(id) = &submission.gradebook_id {
            claims
                .entry(id.clone())
                .or_default()
                .push(submission.owner.label());
        }
    }
    for submission in class {
        if let Some(id) = submission.gradebook_id.take_if(|id| claims[id].len() > 1) {
            let rivals = claims[&id].join(" and ");
            submission.row_doubt = Some(format!("the work of {rivals} leads to the same row"));
        }
    }
}
