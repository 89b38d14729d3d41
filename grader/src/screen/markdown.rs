//! Markdown for a terminal: headings, paragraphs, lists, emphasis and code.

use std::mem;

use colored::{ColoredString, Colorize};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::text::{self, inert};

pub(crate) fn render(markdown: &str, width: usize) -> Vec<String> {
    let mut page = Page {
        width,
        ..Page::default()
    };
    Parser::new(&inert(markdown)).for_each(|event| page.take(event));
    page.lines.pop_if(|line| line.is_empty());
    page.lines
}

#[derive(Default)]
struct Page {
    width: usize,
    lines: Vec<String>,
    /// The text that is still to be broken into lines, and what it hangs from.
    block: String,
    label: String,
    is_emphasised: bool,
    /// The next number in each list that is open. One with bullets has none.
    lists: Vec<Option<u64>>,
}

impl Page {
    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) if self.is_emphasised => {
                self.block += &styled(&inert(&text), |text| text.bold());
            }
            Event::Text(text) | Event::InlineHtml(text) => self.block += &inert(&text),
            Event::Code(code) => self.block += &code_span(&code),
            Event::SoftBreak => self.block.push(' '),
            Event::HardBreak => self.block.push('\n'),
            Event::Start(tag) => self.start(&tag),
            Event::End(tag) => self.end(tag),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag<'_>) {
        match *tag {
            Tag::Emphasis | Tag::Strong | Tag::Heading { .. } => self.is_emphasised = true,
            Tag::CodeBlock(_) => self.flush(),
            Tag::List(first) => {
                self.flush();
                self.lists.push(first);
            }
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len());
                self.label = match self.lists.last_mut() {
                    Some(Some(number)) => {
                        format!("{indent}{}. ", mem::replace(number, *number + 1))
                    }
                    _ => format!("{indent}- "),
                };
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => self.is_emphasised = false,
            TagEnd::Heading(_) => {
                self.is_emphasised = false;
                self.flush();
            }
            TagEnd::Paragraph => {
                self.flush();
                self.leave_a_gap();
            }
            TagEnd::CodeBlock => {
                let code = mem::take(&mut self.block);
                let lines = code.lines().map(|line| format!("    {}", line.cyan()));
                self.lines.extend(lines);
                self.leave_a_gap();
            }
            TagEnd::Item => self.flush(),
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.label.clear();
                    self.leave_a_gap();
                }
            }
            _ => {}
        }
    }

    /// Breaks the block into lines. Any more of the same item lines up under them.
    fn flush(&mut self) {
        if !self.block.is_empty() {
            let block = mem::take(&mut self.block);
            self.lines
                .extend(text::fill(&block, self.width, &self.label));
            self.label = " ".repeat(self.label.len());
        }
    }

    fn leave_a_gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }
}

/// Without colour, the backticks stay.
fn code_span(code: &str) -> String {
    match styled(code, |text| text.cyan()) {
        plain if plain == code => format!("`{code}`"),
        coloured => coloured,
    }
}

/// Each word is styled apart, so that a line may break between them.
fn styled(text: &str, style: fn(&str) -> ColoredString) -> String {
    let words: Vec<_> = text
        .split(' ')
        .map(|word| style(word).to_string())
        .collect();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::paragraphs("One\nline.\n\nTwo.", "One line.\n\nTwo.")]
    #[case::link("See [this](page.md) first.", "See this first.")]
    #[case::hard_break("One  \ntwo", "One\ntwo")]
    #[case::numbers("1. Push\n2. Pop\n\nDone.", "  1. Push\n  2. Pop\n\nDone.")]
    #[case::nested("- Push\n  - twice\n- Pop", "  - Push\n    - twice\n  - Pop")]
    #[case::spaced("- Push\n\n  Twice.\n\n- Pop", "  - Push\n\n    Twice.\n\n  - Pop")]
    fn an_authors_markdown_keeps_its_shape(#[case] markdown: &str, #[case] shown: &str) {
        assert_eq!(super::render(markdown, 80).join("\n"), shown);
    }
}
