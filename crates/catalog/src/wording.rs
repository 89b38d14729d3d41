//! One text serves every language: a task, a hint, a lesson or a comment in a skeleton.
//!
//! It is written for Rust. For another language, the names in its code are changed to match, and
//! so are the comments in its pseudocode. Whatever else must differ is written as a *choice*:
//!
//! ```text
//! Keep them in a {{rust: `Vec` | else: list}}. {{java: Mind the boxing.}}
//! ```

use kata_judge::{Method, Tag};

use crate::{Kata, Language};

const FENCE: &str = "```";

impl Kata {
    /// The Markdown `text`, for someone who writes this kata's language.
    pub fn word(&self, text: &str) -> String {
        let (mut worded, mut rest) = (String::new(), text);
        while let Some((before, choice, after)) = next_choice(rest) {
            self.add_shared(&mut worded, before);
            match choose(&choice, self.language) {
                Some(chosen) => worded += chosen,
                None if worded.ends_with(' ') => _ = worded.pop(),
                None => {}
            }
            rest = after;
        }
        self.add_shared(&mut worded, rest);
        worded
    }

    /// Adds `text`, which has no choices, to what has been `worded` so far.
    fn add_shared(&self, worded: &mut String, text: &str) {
        if self.language == Language::Rust {
            return worded.push_str(text);
        }
        for (index, part) in text.split(FENCE).enumerate() {
            if index > 0 {
                worded.push_str(FENCE);
            }
            if worded.matches(FENCE).count() % 2 == 1 {
                worded.push_str(&self.pseudocode(part));
            } else {
                self.add_prose(worded, part);
            }
        }
    }

    fn add_prose(&self, worded: &mut String, mut text: &str) {
        while let Some((before, rest)) = text.split_once('`')
            && let Some((code, after)) = rest.split_once('`')
        {
            worded.push_str(before);
            if code == "new" && self.language == Language::Java {
                let so_far = worded.trim_end_matches(' ');
                let is_first = so_far.is_empty() || so_far.ends_with(['.', '?', '\n']);
                worded.push_str(if is_first { "The" } else { "the" });
                worded.push_str(" constructor");
            } else {
                worded.push_str(&format!("`{}`", self.code(code)));
            }
            text = after;
        }
        worded.push_str(text);
    }

    /// What is shown for `code` that stands in a sentence.
    fn code(&self, code: &str) -> String {
        if let Some(value) = code
            .strip_prefix("Some(")
            .and_then(|code| code.strip_suffix(')'))
        {
            return value.to_owned();
        }
        let (name, rest) = code.split_at(code.find(ends_a_word).unwrap_or(code.len()));
        let is_signature = rest.starts_with('(') && (rest.contains(':') || rest.contains("->"));
        let method = self.rules.methods.own().find(|method| method.name == name);
        let same = match (name, method, self.language) {
            (_, Some(method), _) if is_signature => return self.signature(Some(method)),
            (_, Some(method), _) if rest.is_empty() => &self.names_of(method)[0],
            (_, Some(method), _) => &self.spoken_name(method),
            ("new", ..) if is_signature => return self.signature(None),
            ("new", _, Language::Python) if rest.is_empty() => "__init__",
            ("new" | "Self", ..) if !rest.starts_with(' ') => &self.type_name,
            ("todo", ..) if rest == "!()" => return self.language.unfinished().to_owned(),
            ("None", _, Language::Java) => "null",
            ("true", _, Language::Python) => "True",
            ("false", _, Language::Python) => "False",
            _ => name,
        };
        format!("{same}{}", self.respell(rest))
    }

    fn pseudocode(&self, code: &str) -> String {
        let code = self.respell(code);
        match self.language {
            Language::Python => code.replace("// ", "# "),
            _ => code,
        }
    }

    /// Renames the methods in `code` whose names could be nothing else, such as `get_min`.
    fn respell(&self, code: &str) -> String {
        let respelt = |piece: &str| {
            let word = piece.trim_end_matches(ends_a_word);
            let mut methods = self.rules.methods.own();
            match methods.find(|method| method.name == word && word.contains('_')) {
                Some(method) => piece.replacen(word, &self.spoken_name(method), 1),
                None => piece.to_owned(),
            }
        };
        code.split_inclusive(ends_a_word).map(respelt).collect()
    }

    /// What traces and reports call `method`. Nobody calls Python's `__len__` by that name.
    pub fn spoken_name(&self, method: &Method) -> String {
        let is_special = method.tag == Some(Tag::Len) && self.language == Language::Python;
        self.names_of(method).swap_remove(usize::from(is_special))
    }
}

/// The texts to choose from, each after its label.
type Choice<'a> = Vec<(&'a str, &'a str)>;

/// What comes before the first choice in `text`, that choice, and what comes after it.
fn next_choice(text: &str) -> Option<(&str, Choice<'_>, &str)> {
    text.match_indices("{{").find_map(|(start, _)| {
        let (inside, after) = text[start + 2..].split_once("}}")?;
        let choice: Option<_> = inside.split(" | ").map(labelled).collect();
        Some((&text[..start], choice?, after))
    })
}

fn labelled(text: &str) -> Option<(&str, &str)> {
    let is_a_label = |label| label == "else" || Language::ALL.map(Language::id).contains(&label);
    text.split_once(": ")
        .filter(|&(label, _)| is_a_label(label))
}

fn choose<'a>(choice: &Choice<'a>, language: Language) -> Option<&'a str> {
    let under = |wanted| choice.iter().find(|&&(label, _)| label == wanted);
    under(language.id())
        .or(under("else"))
        .map(|&(_, text)| text)
}

fn ends_a_word(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worded(kata: &str, text: &str) -> [String; 3] {
        let kata = crate::find(kata).unwrap();
        Language::ALL.map(|language| kata.in_language(language).unwrap().word(text))
    }

    #[test]
    fn each_language_gets_its_own_part_of_a_choice() {
        let text = "A {{rust: `Vec` || b | else: list}}. {{java: Mind `len`.}}";
        let expected = ["A `Vec` || b.", "A list.", "A list. Mind `len`."];
        assert_eq!(worded("size", text), expected);
    }

    #[test]
    fn other_braces_and_stray_marks_are_left_alone() {
        let text = "{{a | b}} {{rust: a | b}} {{java: ` é";
        assert_eq!(worded("size", text), [text; 3]);
    }

    #[test]
    fn code_in_a_sentence_takes_the_names_of_the_language() {
        let text = "`new` first. After `new`, `len`, `is_empty`: `None`, `Some(1)`, `true`.";
        let expected = [
            text,
            "`__init__` first. After `__init__`, `__len__`, `is_empty`: `None`, `1`, `True`.",
            "The constructor first. After the constructor, `size`, `isEmpty`: `null`, `1`, `true`.",
        ];
        assert_eq!(worded("empty-handling", text), expected);
    }

    #[test]
    fn a_signature_is_declared_as_the_language_would() {
        let text = "`new(k: i32)`, `en_queue(value: i32) -> bool`";
        let expected = [
            text,
            "`__init__(self, k: int) -> None`, `enQueue(self, value: int) -> bool`",
            "`MyCircularQueue(int k)`, `boolean enQueue(int value)`",
        ];
        assert_eq!(worded("leetcode-622", text), expected);
    }

    #[test]
    fn pseudocode_keeps_its_variables() {
        let [_, python, java] = worded("leetcode-622", "```\n// de_queue: front + 1\n```");
        assert_eq!(python, "```\n# deQueue: front + 1\n```");
        assert_eq!(java, "```\n// deQueue: front + 1\n```");
    }
}
