//! Finding the classes in Python, by their indentation.

use super::{Class, code_only, indentation, is_word, tokens};

/// A statement's first line, with any that continue it.
struct Line {
    start: usize,
    code: String,
}

pub(super) fn classes(text: &str) -> Vec<Class> {
    let lines = lines(text);
    let has_lazy_types = lines
        .iter()
        .any(|line| line.is_from_future() && line.code.contains("annotations"));
    let class = |(index, header): (usize, &Line)| {
        let words = header.words();
        let ["class", name, rest @ ..] = &words[..] else {
            return None;
        };
        let is_inside = |line: &str| indentation(line).len() > indentation(&header.code).len();
        let body: Vec<_> = lines[index + 1..]
            .iter()
            .take_while(|line| is_inside(&line.code))
            .collect();
        let indent = body.first().map(|first| indentation(&first.code));
        let members = body
            .iter()
            .filter(|line| Some(indentation(&line.code)) == indent);
        let method = |line: &&Line| match line.words()[..] {
            ["def", name, ..] | [name, "=", "lambda", ..] => Some(name.to_owned()),
            // Another name for a method, and not a count that starts at 0.
            [name, "=", other] if other != "None" && !other.starts_with(char::is_numeric) => {
                Some(name.to_owned())
            }
            _ => None,
        };
        let room = body.last().zip(indent).map(|(last, indent)| {
            let end = last.start + last.code.len();
            let comments = text[end..]
                .split_inclusive('\n')
                .take_while(|line| is_inside(line));
            (
                end + comments.map(str::len).sum::<usize>(),
                indent.to_owned(),
            )
        });
        let parameter = rest.iter().skip_while(|&&word| word != "[").nth(1);
        Some(Class {
            name: (*name).to_owned(),
            item_type: parameter
                .filter(|word| has_lazy_types && is_word(word))
                .map(|&word| word.to_owned()),
            methods: members.filter_map(method).collect(),
            bases: rest.iter().map(|&word| word.to_owned()).collect(),
            room,
        })
    };
    lines.iter().enumerate().filter_map(class).collect()
}

/// The first place where any import may stand.
pub(super) fn start_of_imports(text: &str) -> usize {
    let is_opening = |line: &Line| {
        line.is_from_future() || line.code.trim_end().ends_with('"') && !line.code.contains('=')
    };
    let first = lines(text).into_iter().find(|line| !is_opening(line));
    first.map_or(text.len(), |line| line.start)
}

/// The lines that have code.
fn lines(text: &str) -> Vec<Line> {
    let code = code_only(text, &[("#", "\n")]);
    let (mut lines, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, character) in code.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let end = at + character.len_utf8();
        if end == code.len() || (character == '\n' && depth == 0 && !code[..at].ends_with('\\')) {
            let code = code[start..end].to_owned();
            lines.push(Line { start, code });
            start = end;
        }
    }
    lines.retain(|line| !line.code.trim().is_empty());
    lines
}

impl Line {
    fn words(&self) -> Vec<&str> {
        tokens(&self.code)
            .into_iter()
            .map(|token| &self.code[token])
            .collect()
    }

    fn is_from_future(&self) -> bool {
        self.words().starts_with(&["from", "__future__"])
    }
}
