//! Adding to a file in Python or Java. All of the learner's text is kept.
//!
//! The text is scanned and not parsed. So it may be half written, and no nesting is too deep.

mod java;
mod python;

use std::ops::Range;

use crate::carry::keeping_line_ends;

/// A language whose answers are classes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "their names say it")]
pub enum Grammar {
    Python,
    Java,
}

/// One class in a file.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// Its name.
    pub name: String,
    /// Its type parameter, if it has one that a new method could use.
    pub item_type: Option<String>,
    /// The names of its methods, with those that it inherits from another class in the file.
    pub methods: Vec<String>,
    /// The names in its first line, among which are the classes that it extends.
    bases: Vec<String>,
    /// Where a method can be added, and its indentation there.
    room: Option<(usize, String)>,
}

impl Grammar {
    /// The classes in `text`.
    pub fn classes(self, text: &str) -> Vec<Class> {
        let text = text.replace("\r\n", "\n");
        let own = match self {
            Self::Python => python::classes(&text),
            Self::Java => java::classes(&text),
        };
        let mut classes = own.clone();
        for class in &mut classes {
            let mut others: Vec<_> = own.iter().collect();
            while let Some(at) = others
                .iter()
                .position(|other| class.bases.contains(&other.name))
            {
                let base = others.swap_remove(at);
                class.methods.extend_from_slice(&base.methods);
                class.bases.extend_from_slice(&base.bases);
            }
        }
        classes
    }

    /// `text` with `methods` at the end of `class`, which is one of its [`classes`](Self::classes).
    pub fn add_methods(self, text: &str, class: &Class, methods: &[String]) -> String {
        let Some((at, indent)) = class.room.as_ref().filter(|_| !methods.is_empty()) else {
            return text.to_owned();
        };
        let level = if indent.ends_with('\t') {
            "\t"
        } else {
            &indent[..indent.len().min(4)]
        };
        let indented = |line: &str| match line.strip_prefix("    ") {
            Some(inner) => format!("{indent}{level}{inner}\n"),
            None if line.is_empty() => "\n".to_owned(),
            None => format!("{indent}{line}\n"),
        };
        let added = methods
            .iter()
            .flat_map(|method| [""].into_iter().chain(method.lines()));
        let added: String = added.map(indented).collect();
        keeping_line_ends(text, |text| {
            let (before, after) = text.split_at(*at);
            let line_end = if before.ends_with('\n') { "" } else { "\n" };
            format!("{before}{line_end}{added}{after}")
        })
    }

    /// `text` with the class in `skeleton` at its end, and the imports of that at its top.
    pub fn add_class(self, text: &str, skeleton: &str) -> String {
        let skeleton = skeleton.replace("\r\n", "\n");
        let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
        let is_whole_import = |line: &&str| is_import(line) && !line.contains(['(', '\\']);
        keeping_line_ends(text, |text| {
            let is_new = |line: &&str| !text.lines().any(|own| own == *line);
            let (imports, code): (Vec<_>, Vec<_>) =
                (skeleton[self.heading(&skeleton).len()..].lines()).partition(is_whole_import);
            let imports: String = imports
                .into_iter()
                .filter(is_new)
                .flat_map(|line| [line, "\n"])
                .collect();
            let is_repeated =
                |line: &&str| is_package(line) || (line.contains(" = TypeVar(") && !is_new(line));
            let code: Vec<_> = code.into_iter().filter(|line| !is_repeated(line)).collect();

            let text = if text.ends_with('\n') {
                text
            } else {
                text + "\n"
            };
            let (top, rest) = text.split_at(match self {
                Self::Python => python::start_of_imports(&text),
                Self::Java => java::start_of_imports(&text),
            });
            let gap = if self == Self::Python { "\n\n" } else { "\n" };
            format!("{top}{imports}{rest}{gap}{}\n", code.join("\n").trim())
        })
    }

    /// The comment that a skeleton opens with, and the end of its last line.
    fn heading(self, skeleton: &str) -> &str {
        let length = match self {
            Self::Python => (skeleton.strip_prefix("\"\"\""))
                .and_then(|rest| rest.find("\"\"\"\n"))
                .map_or(0, |end| end + 7),
            Self::Java => {
                let lines = skeleton.split_inclusive('\n');
                lines
                    .take_while(|line| line.starts_with("//"))
                    .map(str::len)
                    .sum()
            }
        };
        &skeleton[..length]
    }

    /// `text` with the heading and the package of `new_skeleton`, where it still has those of
    /// `old_skeleton`.
    pub fn retitle(self, text: &str, old_skeleton: &str, new_skeleton: &str) -> String {
        let [old, new] =
            [old_skeleton, new_skeleton].map(|it| it.lines().find(|line| is_package(line)));
        keeping_line_ends(text, |text| {
            let text = match text.strip_prefix(self.heading(old_skeleton)) {
                Some(rest) => [self.heading(new_skeleton), rest].concat(),
                None => text,
            };
            match old.zip(new) {
                Some((old, new)) => text.replacen(old, new, 1),
                None => text,
            }
        })
    }
}

fn is_package(line: &str) -> bool {
    line.starts_with("package ") && line.ends_with(';')
}

/// `text` with its comments as spaces and its strings as quotes, so that only code is left, and
/// nothing has moved. `comments` has how each kind opens and closes.
fn code_only(text: &str, comments: &[(&str, &str)]) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(next) = rest.chars().next() {
        let comment = comments.iter().find(|(open, _)| rest.starts_with(open));
        let (length, filler) = match (comment, next) {
            (Some(&(_, "\n")), _) => (rest.find('\n').unwrap_or(rest.len()), ' '),
            (Some(&(open, close)), _) => {
                let inside = rest[open.len()..].find(close);
                (
                    inside.map_or(rest.len(), |inside| open.len() + inside + close.len()),
                    ' ',
                )
            }
            (None, '"' | '\'') => (length_of_string(rest), '"'),
            (None, _) => (0, next),
        };
        code.extend(std::iter::repeat_n(filler, length.max(1)));
        rest = &rest[length.max(filler.len_utf8())..];
    }
    code
}

/// The length of the string that `text` begins with. One that is not closed ends with its line.
fn length_of_string(text: &str) -> usize {
    let is_long = text.starts_with("\"\"\"") || text.starts_with("'''");
    let quote = &text[..if is_long { 3 } else { 1 }];
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if !is_long => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// Where each word and each other mark is in `code`.
fn tokens(code: &str) -> Vec<Range<usize>> {
    let mut tokens: Vec<Range<usize>> = Vec::new();
    for (at, character) in code.char_indices().filter(|(_, it)| !it.is_whitespace()) {
        let end = at + character.len_utf8();
        match tokens.last_mut() {
            Some(last)
                if last.end == at && is_word(&code[at..end]) && is_word(&code[last.clone()]) =>
            {
                last.end = end;
            }
            _ => tokens.push(at..end),
        }
    }
    tokens
}

fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphanumeric() || first == '_')
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
