//! Compile errors, shown as `javac` would show them for the learner's own file.

use anyhow::Result;

use crate::Hosted;

/// `fields` has each error's place, counted in UTF-16 units, and then its message.
pub(super) fn render(fields: &[&str], answer: &Hosted<'_>) -> Result<Vec<String>> {
    let units: Vec<u16> = answer.text.encode_utf16().collect();
    let render = |[place, message]: &[&str; 2]| {
        let (before, after) = units.split_at(units.len().min(place.parse()?));
        let [before, after] = [before, after].map(String::from_utf16_lossy);
        let number = before.matches('\n').count() + 1;
        let start = before.rsplit('\n').next().unwrap_or_default();
        let end = after.lines().next().unwrap_or_default();
        let indent = start.replace(|character| character != '\t', " ");

        let message = message.replace("java.lang.", "");
        let mut lines = message.lines();
        let (file, summary) = (answer.file_name, lines.next().unwrap_or_default());
        let details: String = lines.flat_map(|line| [line, "\n"]).collect();
        Ok(format!(
            "{file}:{number}: error: {summary}\n{start}{end}\n{indent}^\n{details}"
        ))
    };
    fields.as_chunks().0.iter().map(render).collect()
}
