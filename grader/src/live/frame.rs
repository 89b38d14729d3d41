//! The layout of a whole screen: a heading, a page that scrolls, a notice and the keys.

use colored::Colorize;

use crate::screen::text::{inert, wrap};

pub(crate) struct Frame<'a> {
    /// The two ends of the heading.
    pub(crate) heading: [String; 2],
    pub(crate) page: Vec<String>,
    pub(crate) notice: &'a str,
    /// Each key, with what it does.
    pub(crate) keys: Vec<(&'a str, &'a str)>,
}

impl Frame<'_> {
    /// The lines for a terminal of this size. `scroll` is brought within the page.
    pub(crate) fn lines(
        mut self,
        (width, height): (usize, usize),
        scroll: &mut usize,
    ) -> Vec<String> {
        let notice = if self.notice.is_empty() {
            Vec::new()
        } else {
            wrap(self.notice, width.max(20))
        };
        let window = height.saturating_sub(2 + notice.len()).max(1);
        *scroll = self.page.len().saturating_sub(window).min(*scroll);
        if *scroll + window < self.page.len() {
            self.keys.push(("space", "more"));
        }

        let [left, right] = self.heading.map(|side| inert(&side));
        let space = width.saturating_sub(right.len() + 2);
        let mut lines = vec![
            format!(" {left:space$.space$}{right} ")
                .reversed()
                .to_string(),
        ];
        lines.extend(self.page.into_iter().skip(*scroll).take(window));
        lines.resize(1 + window, String::new());
        lines.extend(notice.iter().map(|line| line.yellow().bold().to_string()));
        let key = |(key, what): &(&str, &str)| format!(" {} {what} ", key.bold().cyan());
        lines.push(self.keys.iter().map(key).collect());
        lines
    }
}
