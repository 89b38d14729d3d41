//! The little Markdown that tasks and hints use: headings, paragraphs, lists, emphasis and code.

use colored::{ColoredString, Colorize};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::text::{self, inert};

pub(crate) fn render(markdown: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut block = String::new();
    let mut emphasised = false;
    for event in Parser::new(&inert(markdown)) {
        match event {
            Event::Text(text) if emphasised => block += &styled(&inert(&text), |text| text.bold()),
            Event::Text(text) | Event::InlineHtml(text) => block += &inert(&text),
            Event::Code(code) => block += &code_span(&code),
            Event::SoftBreak => block.push(' '),
            Event::Start(Tag::Emphasis | Tag::Strong | Tag::Heading { .. }) => emphasised = true,
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => emphasised = false,
            Event::End(TagEnd::Heading(_)) => {
                emphasised = false;
                lines.push(std::mem::take(&mut block));
            }
            Event::End(end) => {
                let block = std::mem::take(&mut block);
                lines.extend(match end {
                    TagEnd::Item => text::fill(&block, width, "  - "),
                    TagEnd::CodeBlock => block
                        .lines()
                        .map(|line| format!("    {}", line.cyan()))
                        .collect(),
                    TagEnd::List(_) => Vec::new(),
                    _ => text::fill(&block, width, ""),
                });
                if end != TagEnd::Item {
                    lines.push(String::new());
                }
            }
            _ => {}
        }
    }
    lines.pop();
    lines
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
