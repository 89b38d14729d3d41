//! Sorting a download's entries by whose they are.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use kata_catalog::{Kata, Language};
use regex_lite::Regex;

use super::choice::{is_named_for_a_kata, stem};
use super::gather::{File, extension};
use super::sites::{Label, Names, is_surely_from_a_site, may_be_from_a_site, pattern};
use super::tree::{Archive, Content, Entry, is_passed_over};
use crate::owner::{IdKind, Owner};

/// Students are looked for no more than this many folders down.
const DEEPEST: usize = 6;

static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    let words = "class|cohort|discussion|lab|period|recitation|sec|section|seminar|tut|tutorial";
    pattern(&format!(
        r"(?i)(?:^|[ _-])(?:{words})s?(?:[ _-]*\d.*|[ _-]+\w+)?$"
    ))
});

/// What one student calls the parts and versions of their own work.
static OWN_WORK: LazyLock<Regex> = LazyLock::new(|| {
    let parts = "cargo|exercises|lib|main|pom|solutions?|src|tests?";
    let versions = "attempt|backup|copy|draft|final|new|old|try|v|version";
    pattern(&format!(r"^(?:{parts}|(?:{versions})_?\d*)$"))
});

/// One file or folder that a student sent, with everything in it.
pub(super) struct Sent {
    pub(super) label: Label,
    /// Their paths are as the student knows them.
    pub(super) entries: Vec<Entry>,
}

/// A file or a folder, with everything in it.
struct Node<'a> {
    /// The katas that were set, after which students name their files.
    assigned: &'a [&'a Kata],
    /// The sections that it is in, as the start of a path.
    sections: String,
    name: String,
    /// Their paths are within it, so its own is empty.
    entries: Vec<Entry>,
}

/// What the students sent, and the paths of the files that are no one's.
pub(super) fn sort_out(
    entries: Vec<Entry>,
    download: &str,
    enrolled: &HashSet<&str>,
    usernames: &[String],
    assigned: &[&Kata],
) -> (Vec<Sent>, Vec<String>) {
    let nodes = open_sections(nodes(entries, "", assigned), download, 0);
    let names: Vec<&str> = nodes.iter().map(|node| &*node.name).collect();
    let site_names = Names::new(&names, enrolled, usernames);
    let mut sections_by_id = BTreeMap::<_, BTreeSet<_>>::new();
    for node in &nodes {
        let sections = sections_by_id.entry(node.folder_id().map(String::from));
        sections.or_default().insert(node.sections.clone());
    }

    let (mut sent, mut unused) = (Vec::new(), Vec::new());
    for mut node in nodes {
        let by_folder = || {
            let name = node.folder_id()?;
            // Two sections may each have a Sam.
            let id = match sections_by_id[&Some(name.to_owned())].len() {
                1 => name.to_owned(),
                _ => format!("{}{name}", node.sections),
            };
            let file = if node.is_folder() { "" } else { &node.name };
            Some(Label::new(Owner::new(IdKind::Folder, &id, &id), file))
        };
        match site_names
            .read(&node.name, node.is_folder())
            .or_else(by_folder)
        {
            Some(label) => {
                for entry in &mut node.entries {
                    entry.path = join(&label.file, &entry.path);
                }
                sent.push(Sent {
                    label,
                    entries: node.entries,
                });
            }
            None => {
                let path = format!("{}{}", node.sections, node.name);
                let files = node.entries.iter().filter(|entry| !entry.is_folder());
                unused.extend(files.map(|entry| join(&path, &entry.path)));
            }
        }
    }
    (sent, unused)
}

fn join(folder: &str, path: &str) -> String {
    format!("{folder}/{path}").trim_matches('/').to_owned()
}

fn nodes<'a>(entries: Vec<Entry>, sections: &str, assigned: &'a [&'a Kata]) -> Vec<Node<'a>> {
    let mut by_name = BTreeMap::<String, Vec<Entry>>::new();
    for Entry { path, content } in entries.into_iter().filter(|entry| !entry.path.is_empty()) {
        let (name, path) = path.split_once('/').unwrap_or((&path, ""));
        let (name, path) = (name.to_owned(), path.to_owned());
        by_name
            .entry(name)
            .or_default()
            .push(Entry { path, content });
    }
    let node = |(name, entries)| Node {
        assigned,
        sections: sections.to_owned(),
        name,
        entries,
    };
    by_name.into_iter().map(node).collect()
}

/// `siblings`, with what is in each folder of students in place of that folder.
fn open_sections<'a>(siblings: Vec<Node<'a>>, download: &str, depth: usize) -> Vec<Node<'a>> {
    let is_alone = siblings
        .iter()
        .filter(|node| node.folder_id().is_some())
        .count()
        == 1;
    let open = |node: Node<'a>| {
        let sections = match is_alone {
            true => node.sections.clone(),
            false => format!("{}{}/", node.sections, node.name),
        };
        let wraps_the_class = is_alone && node.sections.is_empty() && node.is_wrapper(download);
        if depth < DEEPEST && (wraps_the_class || node.is_section()) {
            let inside = nodes(node.entries, &sections, node.assigned);
            open_sections(inside, download, depth + 1)
        } else {
            vec![node]
        }
    };
    siblings.into_iter().flat_map(open).collect()
}

impl Node<'_> {
    fn is_folder(&self) -> bool {
        self.entries.iter().any(|entry| {
            !entry.path.is_empty()
                || matches!(entry.content, Content::Folder | Content::Unreadable(_))
        })
    }

    /// The names directly inside it.
    fn inside(&self) -> BTreeSet<&str> {
        let names = self
            .entries
            .iter()
            .filter_map(|entry| entry.path.split('/').next());
        names.filter(|name| !name.is_empty()).collect()
    }

    /// The id of the student that it stands for, if no course site named it.
    fn folder_id(&self) -> Option<&str> {
        let name = &*self.name;
        if name.starts_with('.') || is_project_part(name, self.assigned) {
            None
        } else if self.is_folder() {
            Some(name)
        } else if Archive::named(name).is_some()
            || is_source(name)
            || ["7z", "rar"].contains(&&*extension(name))
        {
            Some(name.rsplit_once('.')?.0.trim_end_matches(".tar"))
        } else {
            None
        }
    }

    /// Whether it holds some of the class.
    fn is_section(&self) -> bool {
        let inside = self.inside();
        let from_a_site = inside.iter().filter(|name| may_be_from_a_site(name));
        let senders: BTreeSet<_> = from_a_site
            .filter_map(|name| name.split('_').next())
            .collect();
        let mut names = self.entries.iter().flat_map(|entry| entry.path.split('/'));
        !inside.is_empty()
            && !is_surely_from_a_site(&self.name)
            && !inside.iter().any(|name| is_own_work(name, self.assigned))
            && (SECTION.is_match(&self.name)
                || senders.len() > 1
                || names.any(is_surely_from_a_site))
    }

    /// Whether a lone folder holds the whole class. It may also be a class of one.
    fn is_wrapper(&self, download: &str) -> bool {
        let inside = self.inside();
        let is_an_answer = |name: &&str| is_own_work(name, self.assigned) || is_source(name);
        !inside.is_empty()
            && !is_surely_from_a_site(&self.name)
            && (inside.iter().any(|name| may_be_from_a_site(name))
                || self.name == download
                || self.name.to_lowercase().contains("submissions")
                || (inside.len() > 1 && !inside.iter().any(is_an_answer)))
    }
}

/// Whether `name` could not be a student's.
fn is_project_part(name: &str, assigned: &[&Kata]) -> bool {
    let is_usual = ["lib", "main", "solution", "conftest", "__init__"].contains(&&*stem(name).0);
    (is_source(name) && (is_usual || is_named_for_a_kata(name, assigned)))
        || ["exercises", "src", "target", "__pycache__"].contains(&name)
}

fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some()
}

fn is_own_work(name: &str, assigned: &[&Kata]) -> bool {
    is_passed_over(name) || is_named_for_a_kata(name, assigned) || OWN_WORK.is_match(&stem(name).0)
}

/// Whether what seemed to be one student's `files` are a download from a course site.
pub(super) fn is_a_download(files: &[File]) -> bool {
    let is_labelled = |file: &File| file.path.split('/').any(is_surely_from_a_site);
    !files.is_empty() && files.iter().all(is_labelled)
}

/// Whether these answers to one kata lie side by side, as if each were another student's.
pub(super) fn are_side_by_side(answers: &[&File], assigned: &[&Kata]) -> bool {
    let paths: Vec<Vec<&str>> = answers
        .iter()
        .map(|file| file.path.split('/').collect())
        .collect();
    let names_at = |depth| {
        paths
            .iter()
            .filter_map(move |path| path.get(depth).copied())
    };
    let differs = |&depth: &usize| {
        let stems: BTreeSet<_> = names_at(depth).map(|name| stem(name).0).collect();
        stems.len() > 1
    };
    let parting = (0..DEEPEST).find(differs);
    parting.is_some_and(|depth| !names_at(depth).any(|name| is_own_work(name, assigned)))
}
