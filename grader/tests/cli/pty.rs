//! Driving `kata` in a pseudo-terminal.

use std::fmt::Write as _;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::{Folder, cache};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's settings before `kata` started.
    settings: String,
}

impl Pty {
    /// Starts `kata` in a terminal of 80 columns and 24 lines.
    pub(crate) fn start(folder: &Folder, arguments: &[&str]) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize::default())
            .unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_kata"));
        command.args(arguments);
        command.cwd(folder.path(""));
        command.env("KATA_CACHE_DIR", cache());
        command.env("CLICOLOR_FORCE", "1");
        command.env_remove("NO_COLOR");

        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(len @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..len].to_vec()).is_ok()
            {}
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: blank_screen(24, 80),
            settings,
        }
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) {
        self.parser = blank_screen(rows, cols);
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
    }

    /// Waits until the screen shows all of `parts`.
    #[track_caller]
    pub(crate) fn expect(&mut self, parts: &[&str]) {
        // A screen with a clock never falls silent.
        let start = Instant::now();
        while !parts.iter().all(|part| self.text().contains(part)) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if start.elapsed() < PATIENCE => self.parser.process(&bytes),
                _ => panic!("no {parts:?} in:\n{}", self.text()),
            }
        }
    }

    pub(crate) fn text(&self) -> String {
        self.parser.screen().contents()
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Waits for `kata` to exit with 0, and to leave the terminal as it found it.
    pub(crate) fn expect_clean_exit(&mut self) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(self.child.wait().unwrap().success());
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
    }

    /// The screen as an SVG image.
    pub(crate) fn picture(&self) -> String {
        const COLOURS: [&str; 7] = [
            "#e6edf3", "#ff7b72", "#7ee787", "#e3b341", "#79c0ff", "#d2a8ff", "#76e3ea",
        ];
        let screen = self.parser.screen();
        let mut svg = String::from(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-12 -12 744 480\" width=\"744\" \
             font-family=\"monospace\" font-size=\"15\">\n\
             <rect x=\"-12\" y=\"-12\" width=\"744\" height=\"480\" rx=\"8\" fill=\"#161b22\"/>\n",
        );
        for row in 0..24 {
            let cells: Vec<_> = (0..80)
                .map(|column| (column, screen.cell(row, column).unwrap()))
                .collect();
            let top = row * 19;
            if cells[0].1.inverse() {
                writeln!(
                    svg,
                    r##"<rect y="{top}" width="720" height="19" fill="#3d444d"/>"##
                )
                .unwrap();
            }
            let is_blank = |cell: &vt100::Cell| cell.contents().trim().is_empty();
            let style =
                |cell: &vt100::Cell| (is_blank(cell), cell.fgcolor(), cell.bold(), cell.dim());
            for word in cells.chunk_by(|a, b| style(a.1) == style(b.1)) {
                let (colour, bold) = match style(word[0].1) {
                    (true, ..) => continue,
                    (_, vt100::Color::Idx(index), bold, _) => {
                        (COLOURS[usize::from(index) % 7], bold)
                    }
                    (_, _, bold, true) => ("#9198a1", bold),
                    (_, _, bold, false) => (COLOURS[0], bold),
                };
                let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                let (x, y) = (word[0].0 * 9, top + 14);
                let weight = if bold { r#" font-weight="bold""# } else { "" };
                writeln!(
                    svg,
                    r#"<text x="{x}" y="{y}" fill="{colour}"{weight}>{text}</text>"#
                )
                .unwrap();
            }
        }
        svg + "</svg>\n"
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

fn blank_screen(rows: u16, cols: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0)
}
