//! The layout of a whole screen: a heading, a page that scrolls, a text box, a notice and the keys.

use ansi_to_tui::IntoText;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Wrap};

use super::TextBox;
use crate::screen::text::inert;

/// A key, and what it does.
pub(crate) type Key = (&'static str, &'static str);

const MORE: Key = ("space", "more");

pub(crate) struct Frame<'a> {
    /// The two ends of the heading.
    pub(crate) heading: [String; 2],
    /// Lines that may be coloured. One that is too long goes on in the next.
    pub(crate) page: Vec<String>,
    pub(crate) text_box: Option<&'a TextBox>,
    pub(crate) notice: &'a str,
    pub(crate) keys: Vec<Key>,
}

impl Frame<'_> {
    /// Draws it. `scroll` is brought within the page.
    pub(super) fn render(mut self, screen: &mut ratatui::Frame<'_>, scroll: &mut usize) {
        let area = screen.area();
        let page = wrapped(self.page.join("\n").into_text().unwrap_or_default());
        let notice = wrapped(inert(self.notice).into()).yellow().bold();
        let height_of = |paragraph: &Paragraph<'_>| paragraph.line_count(area.width);
        let notice_height = if self.notice.is_empty() {
            0
        } else {
            height_of(&notice)
        };
        let page_height = height_of(&page);

        let split = |keys: &[Key]| {
            let box_height = self.text_box.map_or(0, |_| TextBox::HEIGHT);
            Layout::vertical([
                Constraint::Length(1),
                Constraint::Fill(1),
                Constraint::Length(box_height),
                Constraint::Length(notice_height as u16),
                Constraint::Length(key_lines(keys, area.width).len() as u16),
            ])
            .areas::<5>(area)
        };
        let [_, window, ..] = split(&self.keys);
        if page_height > usize::from(window.height).saturating_add(*scroll)
            && self.text_box.is_none()
        {
            self.keys.push(MORE);
        }
        let [heading, window, text_box, notice_area, keys] = split(&self.keys);
        *scroll = page_height
            .saturating_sub(window.height.into())
            .min(*scroll);

        let [left, right] = self
            .heading
            .map(|side| Line::from(format!(" {} ", inert(&side))));
        let ends = [
            Constraint::Fill(1),
            Constraint::Length(right.width() as u16),
        ];
        let [left_end, right_end] = Layout::horizontal(ends).areas(heading);
        screen.render_widget(left.reversed(), left_end);
        screen.render_widget(right.reversed(), right_end);
        screen.render_widget(
            page.scroll(((*scroll).try_into().unwrap_or(u16::MAX), 0)),
            window,
        );
        if let Some(own) = self.text_box {
            screen.render_widget(&*own.area, text_box);
        }
        screen.render_widget(notice, notice_area);
        screen.render_widget(Text::from(key_lines(&self.keys, area.width)), keys);
    }
}

fn wrapped(text: Text<'_>) -> Paragraph<'_> {
    Paragraph::new(text).wrap(Wrap { trim: false })
}

/// The keys in as many lines as they need, with none parted from what it does.
fn key_lines(keys: &[Key], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    for &(key, what) in keys {
        let own = Line::from(vec![
            " ".into(),
            key.bold().cyan(),
            format!(" {what} ").into(),
        ]);
        match lines.last_mut() {
            Some(last) if last.width() + own.width() <= usize::from(width) + 1 => last.extend(own),
            _ => lines.push(own),
        }
    }
    lines
}
