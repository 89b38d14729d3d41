//! A place to type a few lines.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::widgets::Block;
use ratatui_textarea::{TextArea, WrapMode};

use super::Input;
use crate::screen::text::inert;

#[derive(Clone)]
pub(crate) struct TextBox {
    pub(super) area: Box<TextArea<'static>>,
}

impl TextBox {
    pub(super) const HEIGHT: u16 = 6;

    pub(crate) fn new() -> Self {
        let mut area = TextArea::default();
        area.set_block(Block::bordered());
        area.set_cursor_line_style(Style::default());
        area.set_wrap_mode(WrapMode::WordOrGlyph);
        Self { area: area.into() }
    }

    /// Takes in `input`, unless it is Enter or Esc. Those are for the caller, so they are returned.
    pub(crate) fn take(&mut self, input: &Input) -> Option<KeyCode> {
        match input {
            Input::Key(key) if matches!(key.code, KeyCode::Enter | KeyCode::Esc) => {
                return Some(key.code);
            }
            Input::Key(key) => _ = self.area.input(*key),
            Input::LineBreak => self.area.insert_newline(),
            Input::Paste(text) => {
                // Terminals send a pasted line's end as a carriage return.
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.area.insert_str(inert(&text));
            }
            Input::Resize | Input::Quit => {}
        }
        None
    }

    pub(crate) fn text(&self) -> String {
        self.area.lines().join("\n").trim().to_owned()
    }
}
