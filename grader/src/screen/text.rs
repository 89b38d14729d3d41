//! Small pieces of layout.

use textwrap::core::display_width;

/// `text` with every character that could command a terminal written out as an escape.
pub(crate) fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        match character {
            '\n' => safe.push('\n'),
            '\t' => safe.push_str("    "),
            // These reorder the text around them.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.extend(character.escape_unicode());
            }
            _ if character.is_control() => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}

/// `text`, made inert and broken at spaces. A long word, such as a path, stays whole.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    fill(&inert(text), width, "")
}

/// Our own `text`, which may be coloured, broken at spaces and hung from `label`.
pub(crate) fn fill(text: &str, width: usize, label: &str) -> Vec<String> {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(width)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}

/// `sections` with a blank line between those that are not empty.
pub(crate) fn join(sections: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let sections: Vec<_> = sections
        .into_iter()
        .filter(|section| !section.is_empty())
        .collect();
    sections.join(&String::new())
}

/// `rows` with their cells lined up.
pub(crate) fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| display_width(cell)).max().unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(width).collect();
    let line = |row: &Vec<String>| {
        let pad = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 3 - display_width(cell)))
        };
        let cells: String = row.iter().zip(&widths).map(pad).collect();
        format!("  {}", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

/// `cells` in as few lines as `width` allows, to be read down one column and then the next.
pub(crate) fn columns(cells: &[String], width: usize) -> Vec<String> {
    let with_height = |height: usize| {
        let row = |first| cells[first..].iter().step_by(height).cloned().collect();
        table(&(0..height).map(row).collect::<Vec<_>>())
    };
    let fits = |lines: &Vec<String>| lines.iter().all(|line| display_width(line) <= width);
    let shortest = (1..cells.len()).map(with_height).find(fits);
    shortest.unwrap_or_else(|| with_height(cells.len()))
}

/// "1 move", "2 moves".
pub(crate) fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}
