//! A whole-screen display. The terminal is restored when it is dropped, and on a panic.

use std::io::{self, BufWriter, Stdout};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{panic, thread};

use anyhow::Result;
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::{Event, Frame};

/// Nobody types this fast.
const RUSH: Duration = Duration::from_millis(3);

/// Something that the user did.
#[derive(Clone, PartialEq)]
pub(crate) enum Input {
    Key(KeyEvent),
    Paste(String),
    /// Enter, with more straight after it. That is how a paste comes from a terminal that does not
    /// mark one.
    LineBreak,
    Resize,
    /// Ctrl-C, a signal, or the terminal going away.
    Quit,
}

impl Input {
    /// The key that it is where nothing is being typed. A paste is never one.
    pub(crate) fn key(&self) -> Option<KeyCode> {
        match self {
            Self::Key(key) if key.modifiers != KeyModifiers::CONTROL => Some(key.code),
            Self::LineBreak => Some(KeyCode::Enter),
            _ => None,
        }
    }

    /// How many lines it scrolls by, if it is a key for that.
    pub(crate) fn scrolling(&self) -> Option<isize> {
        let page = size().height.saturating_sub(6).max(1) as isize;
        match self.key()? {
            KeyCode::Up | KeyCode::Char('k') => Some(-1),
            KeyCode::Down | KeyCode::Char('j') => Some(1),
            KeyCode::PageUp => Some(-page),
            KeyCode::PageDown | KeyCode::Char(' ') => Some(page),
            _ => None,
        }
    }
}

/// The terminal, taken over.
pub(crate) struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    area: Rect,
}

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
        let (area, backend) = (size(), CrosstermBackend::new(BufWriter::new(io::stdout())));
        let viewport = Viewport::Fixed(area);
        let screen = ratatui::Terminal::with_options(backend, TerminalOptions { viewport })?;
        terminal::enable_raw_mode()?;
        let opened = Self { screen, area };
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        // An old Windows console has no such thing.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        thread::spawn(move || {
            let send = |input| _ = events.send(Event::Input(input));
            while let Ok(event) = event::read() {
                input(event).into_iter().for_each(send);
            }
            send(Input::Quit);
        });
        Ok(opened)
    }

    /// Its columns and lines.
    pub(crate) fn size(&self) -> (usize, usize) {
        let area = size();
        (area.width.into(), area.height.into())
    }

    /// Shows `frame`, with its page moved up by `scroll` lines.
    pub(crate) fn draw(&mut self, frame: Frame<'_>, scroll: &mut usize) -> Result<()> {
        let area = size();
        if area != std::mem::replace(&mut self.area, area) {
            self.screen.resize(area)?;
        }
        self.screen.draw(|screen| frame.render(screen, scroll))?;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Some terminals do not tell.
fn size() -> Rect {
    let told = terminal::size().ok();
    let told = told.filter(|&(columns, lines)| columns > 0 && lines > 0);
    let (columns, lines) = told.unwrap_or((80, 24));
    Rect::new(0, 0, columns, lines)
}

/// Nothing more can be done for a terminal that does not respond.
fn restore() {
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

fn input(event: event::Event) -> Option<Input> {
    let key = match event {
        event::Event::Resize(..) => return Some(Input::Resize),
        event::Event::Paste(text) => return Some(Input::Paste(text)),
        event::Event::Key(key) if key.kind != KeyEventKind::Release => key,
        _ => return None,
    };
    Some(match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Input::Quit,
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => Input::LineBreak,
        // Windows follows every press with its release.
        (_, KeyCode::Enter) if cfg!(unix) && event::poll(RUSH).unwrap_or(false) => Input::LineBreak,
        _ => Input::Key(key),
    })
}
