//! The marks that a page, a chat or a word processor leaves in code that is copied from it.

use super::{Cause, Mark, Sighting, Site, is_in_a_name, last_line};

const ENTITIES: [&str; 6] = ["lt", "gt", "amp", "quot", "apos", "nbsp"];
const TAGS: [&str; 14] = [
    "!doctype", "?xml", "html", "head", "body", "meta", "pre", "code", "span", "div", "br", "p",
    "font", "table",
];

const UNCLOSED_STRING: &str = "E0765";
const UNCLOSED_CHARACTER: &str = "E0762";
const UNKNOWN_VALUE: &str = "E0425";

/// The mark that caused the error at `site`.
pub(super) fn find(site: &Site<'_>) -> Option<Sighting> {
    let at_the_error = |mark| (mark, site.line);
    let (mark, line) = rich_text(site)
        .or_else(|| character(site).or_else(|| markdown(site)).map(at_the_error))
        .or_else(|| html_entity(site).or_else(|| margin(site)).map(at_the_error))
        .or_else(|| html_tag(site))
        .or_else(|| curly_closing_quote(site))?;
    Some(Sighting {
        cause: Cause::Pasted(mark),
        line,
    })
}

fn rich_text(site: &Site<'_>) -> Option<(Mark, usize)> {
    let is_rich = site.text.trim_start().starts_with(r"{\rtf");
    is_rich.then_some((Mark::RichText, 1))
}

fn character(site: &Site<'_>) -> Option<Mark> {
    // Some invisible characters are legal in a name, and make it another name.
    let is_one_name = site
        .culprit
        .chars()
        .all(|character| is_in_a_name(character) || is_invisible(character));
    if is_one_name && site.culprit.contains(is_invisible) {
        return Some(Mark::InvisibleCharacter);
    }
    if !is_unknown_token(site) {
        return None;
    }
    match site.culprit.chars().next()? {
        '\u{2018}'..='\u{201f}' | '′' | '″' | '´' | '«' | '»' => Some(Mark::CurlyQuote),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(Mark::Dash),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(Mark::NoBreakSpace),
        space if space.is_whitespace() => Some(Mark::Space),
        '\u{3001}'..='\u{301f}' | '\u{ff01}'..='\u{ff5e}' => Some(Mark::FullWidthPunctuation),
        '…' | '•' | '×' | '∗' | '≠' | '≤' | '≥' | '→' | '⇒' => Some(Mark::Symbol),
        char::REPLACEMENT_CHARACTER => Some(Mark::OtherEncoding),
        _ => None,
    }
}

fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn is_unknown_token(site: &Site<'_>) -> bool {
    site.error.message.starts_with("unknown start of token")
}

fn is_syntax(site: &Site<'_>) -> bool {
    site.error.code.is_none()
}

fn markdown(site: &Site<'_>) -> Option<Mark> {
    let is_fence = ["```", "~~~"]
        .iter()
        .any(|fence| site.onward.starts_with(fence));
    let escaped = site.onward.strip_prefix('\\').unwrap_or_default();
    if is_fence {
        Some(Mark::MarkdownFence)
    } else if is_unknown_token(site)
        && escaped.starts_with(['_', '*', '<', '>', '[', ']', '&', '#'])
    {
        Some(Mark::MarkdownEscape)
    } else {
        None
    }
}

/// The error is within the entity, or at the first half of an arrow that it ends.
fn html_entity(site: &Site<'_>) -> Option<Mark> {
    if !is_syntax(site) && !site.error.has_code(&[UNKNOWN_VALUE]) {
        return None;
    }
    let is_in_an_entity = |character: char| character.is_ascii_alphanumeric() || character == '#';
    let earlier = site.before.trim_end_matches(is_in_an_entity);
    let entered = earlier
        .ends_with('&')
        .then(|| &site.text[earlier.len() - 1..]);
    let ahead = site.onward.trim_start_matches(['-', '=']);
    let is_entity = |text: &str| {
        let name = text.strip_prefix('&').and_then(|rest| rest.split_once(';'));
        name.is_some_and(|(name, _)| {
            let is_numeric = name.starts_with('#') && name.chars().all(is_in_an_entity);
            is_numeric || ENTITIES.contains(&name)
        })
    };
    (entered.is_some_and(is_entity) || is_entity(ahead)).then_some(Mark::HtmlEntity)
}

/// A tag may read as the start of a path, so the error can come just after it, on a later line.
fn html_tag(site: &Site<'_>) -> Option<(Mark, usize)> {
    if !is_syntax(site) {
        return None;
    }
    let start = match site.onward.starts_with('<') {
        true => site.before.len(),
        false => site.before.rfind('<')?,
    };
    let (ahead_of_tag, from_tag) = site.text.split_at(start);
    let (tag, _) = from_tag[1..].split_once('>')?;
    let past_tag = site.before.get(start + tag.len() + 2..).unwrap_or_default();
    let name = tag.trim_matches('/').split_whitespace().next()?;
    let is_tag = TAGS.iter().any(|known| known.eq_ignore_ascii_case(name));
    // `Stack<P>` and `Box<Table>` are Rust.
    let is_generic = ahead_of_tag.ends_with(is_in_a_name) && name.starts_with(char::is_uppercase);
    let is_commented = last_line(ahead_of_tag).contains("//");
    let line = ahead_of_tag.matches('\n').count() + 1;
    (is_tag && !is_generic && !is_commented && past_tag.trim().is_empty())
        .then_some((Mark::HtmlTag, line))
}

/// What a listing, a diff or a quoted mail puts in front of every line.
fn margin(site: &Site<'_>) -> Option<Mark> {
    if !is_syntax(site) || !site.starts_its_line() {
        return None;
    }
    let mut lines = site
        .onward
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let first = lines.next()?;
    // A number may be on a line of its own, above its code.
    let next: Vec<&str> = lines.take(2).collect();
    if let Some(number) = leading_number(first) {
        let counts_on = |line: &&str| leading_number(line) == number.checked_add(1);
        return next.iter().any(counts_on).then_some(Mark::LineNumber);
    }
    let mark = first
        .chars()
        .next()
        .filter(|mark| ['>', '+'].contains(mark))?;
    let is_repeated = next.len() == 2 && next.iter().all(|line| line.starts_with(mark));
    is_repeated.then_some(Mark::Margin)
}

fn leading_number(line: &str) -> Option<u32> {
    line.split(|character: char| !character.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// A literal that opens with a straight quote and closes with a curly one runs on. Every later
/// quote then pairs with the wrong partner, so the error may come many lines further down.
fn curly_closing_quote(site: &Site<'_>) -> Option<(Mark, usize)> {
    let (straight, curly) = match site.error.code.as_deref()? {
        UNCLOSED_STRING => ('"', ['“', '”']),
        UNCLOSED_CHARACTER => ('\'', ['‘', '’']),
        _ => return None,
    };
    let is_left_open = |line: &str| {
        let code = line.split("//").next().unwrap_or_default();
        let last_piece = code.rsplit(straight).next().unwrap_or_default();
        code.matches(straight).count() % 2 == 1 && last_piece.contains(curly)
    };
    let index = site.text.lines().take(site.line).position(is_left_open)?;
    Some((Mark::CurlyQuote, index + 1))
}
