//! The names that an answer declares.
//!
//! They are read word by word, with no parsing and no recursion. So no text can overflow the stack,
//! and one with a syntax error still has an outline.

/// The types and methods of a text.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    types: Vec<&'a str>,
    blocks: Vec<Block<'a>>,
}

/// An `impl` block, and whatever follows it up to the next.
struct Block<'a> {
    /// The words between `impl` and the brace.
    heading: Vec<&'a str>,
    functions: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub(crate) fn of(text: &'a str) -> Self {
        let (mut outline, mut words, mut previous) = (Self::default(), words(text), "}");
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

    pub(crate) fn has_type(&self, name: &str) -> bool {
        self.types.contains(&name)
    }

    pub(crate) fn has_method(&self, type_name: &str, name: &str) -> bool {
        let mut blocks = self.blocks.iter();
        blocks.any(|block| block.heading.contains(&type_name) && block.functions.contains(&name))
    }
}

/// The names and marks of `text`, without its spaces, comments and strings.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    std::iter::from_fn(move || {
        loop {
            text = text
                .trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
            if let Some(rest) = after_comment_or_string(text) {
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
fn after_comment_or_string(text: &str) -> Option<&str> {
    let after = |start: usize, end: &str| text[start..].split_once(end).map_or("", |parts| parts.1);
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(after(2, "\n")),
        [b'/', b'*', ..] => Some(after_block_comment(&text[2..])),
        [b'\'', b'"', b'\'', ..] | [b'\\', b'"', b'\'', ..] => Some(&text[3..]),
        [b'r', b'"', ..] => Some(after(2, "\"")),
        [b'r', b'#', b'"', ..] => Some(after(3, "\"#")),
        [b'"', ..] => {
            let mut letters = text[1..].chars();
            while let Some(letter) = letters.next().filter(|&letter| letter != '"') {
                if letter == '\\' {
                    letters.next();
                }
            }
            Some(letters.as_str())
        }
        _ => None,
    }
}

/// Such comments nest: one that is wrapped round an old attempt often holds LeetCode's own.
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
