//! The names that an answer declares.
//!
//! They are read word by word, with no parsing and no recursion. So no text can overflow the stack,
//! and one with a syntax error still has an outline.

use kata_catalog::Language;

/// The types and methods of a text.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    types: Vec<&'a str>,
    blocks: Vec<Block<'a>>,
    /// Whether a later block may lie within an earlier one, whose methods then go on after it.
    has_nesting: bool,
}

/// An `impl` block or a class, and whatever follows it up to the next.
struct Block<'a> {
    /// The words between `impl` and the brace, or the class's name.
    heading: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(text: &'a str, language: Language) -> Self {
        match language {
            Language::Rust => Self::of_impls(words(text, language)),
            Language::Python | Language::Java => Self::of_classes(words(text, language)),
        }
    }

    fn of_impls(mut words: impl Iterator<Item = &'a str>) -> Self {
        let (mut outline, mut previous) = (Self::default(), "}");
        while let Some(word) = words.next() {
            match (previous, word, outline.blocks.last_mut()) {
                ("struct" | "enum" | "type", name, _) => outline.types.push(name),
                ("fn", name, Some(block)) => block.functions.push(name),
                // Anywhere else, it is part of a type.
                ("{" | "}" | ";" | "]", "impl", _) => outline.blocks.push(Block {
                    heading: words.by_ref().take_while(|&word| word != "{").collect(),
                    functions: Vec::new(),
                }),
                _ => {}
            }
            previous = word;
        }
        outline
    }

    fn of_classes(words: impl Iterator<Item = &'a str>) -> Self {
        let (mut outline, mut before) = (Self::default(), ["", ""]);
        for word in words {
            match (before, word, outline.blocks.last_mut()) {
                ([_, "class"], name, _) => {
                    outline.types.push(name);
                    outline.blocks.push(Block {
                        heading: vec![name],
                        functions: Vec::new(),
                    });
                }
                // After a dot, it is a call.
                ([mark, name], "(", Some(block)) if mark != "." => block.functions.push(name),
                _ => {}
            }
            before = [before[1], word];
        }
        outline.has_nesting = true;
        outline
    }

    pub(crate) fn has_type(&self, name: &str) -> bool {
        self.types.contains(&name)
    }

    pub(crate) fn has_function(&self, name: &str) -> bool {
        let mut blocks = self.blocks.iter();
        blocks.any(|block| block.functions.contains(&name))
    }

    pub(crate) fn has_method(&self, type_name: &str, name: &str) -> bool {
        let mut is_within = false;
        self.blocks.iter().any(|block| {
            is_within = block.heading.contains(&type_name) || (is_within && self.has_nesting);
            is_within && block.functions.contains(&name)
        })
    }
}

/// The names and marks of `text`, without its spaces, comments and strings.
fn words(mut text: &str, language: Language) -> impl Iterator<Item = &str> {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    std::iter::from_fn(move || {
        loop {
            text = text
                .trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
            if let Some(rest) = after_comment_or_string(text, language) {
                text = rest;
                continue;
            }
            let name_len = text.len() - text.trim_start_matches(is_in_a_name).len();
            let word;
            (word, text) = text.split_at(name_len.max(text.chars().next()?.len_utf8()));
            return Some(word);
        }
    })
}

/// What follows the comment or the string that `text` begins with, if it begins with one.
fn after_comment_or_string(text: &str, language: Language) -> Option<&str> {
    use Language::{Java, Python, Rust};
    let after = |start: usize, end: &str| text[start..].split_once(end).map_or("", |parts| parts.1);
    Some(match (language, text.as_bytes()) {
        (Python, [b'#', ..]) | (Rust | Java, [b'/', b'/', ..]) => after(1, "\n"),
        (Rust, [b'/', b'*', ..]) => after_block_comment(&text[2..]),
        (Java, [b'/', b'*', ..]) => after(2, "*/"),
        (Rust, [b'\'', b'"', b'\'', ..] | [b'\\', b'"', b'\'', ..]) => &text[3..],
        (Rust, [b'r', b'"', ..]) => after(2, "\""),
        (Rust, [b'r', b'#', b'"', ..]) => after(3, "\"#"),
        (Python | Java, [b'"', b'"', b'"', ..]) | (Python, [b'\'', b'\'', b'\'', ..]) => {
            after(3, &text[..3])
        }
        (Python | Java, [b'\'', ..]) => after_quote(&text[1..], '\''),
        (_, [b'"', ..]) => after_quote(&text[1..], '"'),
        _ => return None,
    })
}

fn after_quote(inside: &str, quote: char) -> &str {
    let mut letters = inside.chars();
    while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
        if letter == '\\' {
            letters.next();
        }
    }
    letters.as_str()
}

/// In Rust such comments nest: one that is wrapped round an old attempt often holds LeetCode's own.
fn after_block_comment(inside: &str) -> &str {
    let (mut depth, mut at) = (1, 0);
    while depth > 0 {
        (depth, at) = match inside.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            [_, ..] => (depth, at + 1),
            [] => break,
        };
    }
    &inside[at..]
}
