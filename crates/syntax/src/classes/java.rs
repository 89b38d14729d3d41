//! Finding the classes in Java, by their braces.

use super::{Class, code_only, indentation, is_word, tokens};

const COMMENTS: [(&str, &str); 2] = [("//", "\n"), ("/*", "*/")];

pub(super) fn classes(text: &str) -> Vec<Class> {
    let code = code_only(text, &COMMENTS);
    let places = tokens(&code);
    let words: Vec<_> = places.iter().map(|place| &code[place.clone()]).collect();
    let class = |start: usize| {
        let ["class", name, ..] = words[start..] else {
            return None;
        };
        let name = Some(name).filter(|name| is_word(name))?;
        let open = start + words[start..].iter().position(|&word| word == "{")?;
        let header = &words[start + 2..open];
        let (methods, close) = methods(&words[open..]);
        let line_start = |index: usize| {
            text[..places[index].start]
                .rfind('\n')
                .map_or(0, |end| end + 1)
        };
        // While a brace is missing, only the start of the class is sure to be inside it.
        let at = close.map_or(places[open].end, |close| {
            let (line, brace) = (line_start(open + close), places[open + close].start);
            if text[line..brace].trim().is_empty() {
                line
            } else {
                brace
            }
        });
        let first_member = (open + 1 < words.len()).then(|| line_start(open + 1));
        let indent = first_member.map(|line| indentation(&text[line..]));
        let indent = indent.filter(|indent| !indent.is_empty()).unwrap_or("    ");
        Some(Class {
            name: name.to_owned(),
            item_type: match header {
                ["<", item, ..] => Some((*item).to_owned()),
                _ => None,
            },
            methods,
            bases: header.iter().map(|&word| word.to_owned()).collect(),
            room: Some((at, indent.to_owned())),
        })
    };
    (0..words.len()).filter_map(class).collect()
}

/// The methods of the class whose body `words` begin with, and which word closes it.
fn methods(words: &[&str]) -> (Vec<String>, Option<usize>) {
    let (mut methods, mut depth) = (Vec::new(), 0);
    let ends_a_type =
        |word| word != "new" && word != "return" && (is_word(word) || word == ">" || word == "]");
    // Each method's depth is kept, since a missing brace makes the later ones look nested.
    for index in 0..words.len() {
        match words[index..] {
            ["{", ..] => depth += 1,
            ["}", ..] if depth == 1 => {
                let own = methods.into_iter().filter(|&(_, depth)| depth == 1);
                return (own.map(|(name, _)| name).collect(), Some(index));
            }
            ["}", ..] => depth -= 1,
            [kind, name, "(", ..] if ends_a_type(kind) && is_word(name) => {
                methods.push((name.to_owned(), depth));
            }
            _ => {}
        }
    }
    (methods.into_iter().map(|(name, _)| name).collect(), None)
}

/// The first place where an import may stand, below any heading.
pub(super) fn start_of_imports(text: &str) -> usize {
    let code = code_only(text, &COMMENTS);
    match code
        .find(';')
        .filter(|_| code.trim_start().starts_with("package "))
    {
        Some(end) => code[end..]
            .find('\n')
            .map_or(end + 1, |rest| end + rest + 1),
        None => {
            let is_heading = |line: &&str| line.starts_with("//") || line.trim().is_empty();
            text.split_inclusive('\n')
                .take_while(is_heading)
                .map(str::len)
                .sum()
        }
    }
}
