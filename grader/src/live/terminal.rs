//! A whole-screen display. The terminal is restored when it is dropped, and on a panic.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::{panic, thread};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style};

use super::Event;

/// Something that the user did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Input {
    Key(KeyCode),
    Resize,
    /// Ctrl-C, a signal, or the terminal going away.
    Quit,
}

impl Input {
    /// How many lines it scrolls by, if it is a key for that.
    pub(crate) fn scrolling(self, height: usize) -> Option<isize> {
        let page = height.saturating_sub(6).max(1).cast_signed();
        match self {
            Self::Key(KeyCode::Up | KeyCode::Char('k')) => Some(-1),
            Self::Key(KeyCode::Down | KeyCode::Char('j')) => Some(1),
            Self::Key(KeyCode::PageUp) => Some(-page),
            Self::Key(KeyCode::PageDown | KeyCode::Char(' ')) => Some(page),
            _ => None,
        }
    }
}

/// The terminal, taken over.
pub(crate) struct Terminal(());

impl Terminal {
    /// Takes the terminal over. From now on another thread passes the user's input to `events`.
    pub(crate) fn open(events: Sender<Event>) -> Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // The screen is gone, so no other thread may carry on.
            std::process::exit(101);
        }));
        terminal::enable_raw_mode()?;
        let opened = Self(());
        // A line that is too long is clipped, so a table keeps its shape in a narrow window.
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        thread::spawn(move || {
            let send = |input| _ = events.send(Event::Input(input));
            while let Ok(event) = event::read() {
                input(&event).into_iter().for_each(send);
            }
            send(Input::Quit);
        });
        Ok(opened)
    }

    /// Its columns and lines.
    pub(crate) fn size(&self) -> (usize, usize) {
        let size = terminal::size()
            .ok()
            .filter(|&(columns, lines)| columns > 0 && lines > 0);
        size.map_or((80, 24), |(columns, lines)| (columns.into(), lines.into()))
    }

    /// Replaces what is shown, in one write so that it does not flicker.
    pub(crate) fn draw(&self, lines: &[String]) -> Result<()> {
        let mut frame = Vec::new();
        for row in 0..self.size().1 {
            let line = style::Print(lines.get(row).map_or("", |line| line));
            queue!(
                frame,
                cursor::MoveTo(0, row as u16),
                Clear(ClearType::CurrentLine),
                line
            )?;
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        Ok(stdout.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Nothing more can be done for a terminal that does not respond.
fn restore() {
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

fn input(event: &event::Event) -> Option<Input> {
    if matches!(event, event::Event::Resize(..)) {
        return Some(Input::Resize);
    }
    let key = event
        .as_key_event()
        .filter(|key| key.kind != KeyEventKind::Release)?;
    match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Some(Input::Quit),
        (KeyModifiers::CONTROL, _) => None,
        (_, code) => Some(Input::Key(code)),
    }
}
