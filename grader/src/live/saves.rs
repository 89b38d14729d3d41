//! Noticing that a file has been saved.
//!
//! What counts is the file's text, which is looked at twice a second. Events from the system only
//! bring the next look forward. So nothing is missed where they do not come: on a mount that sends
//! none, past the watch limit, or after the folder has been replaced.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use kata_grading::Source;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::Event;

const POLL: Duration = Duration::from_millis(500);

/// An editor may take several steps to save.
const SETTLE: Duration = Duration::from_millis(15);

pub(crate) struct Saves {
    path: PathBuf,
    /// `None` if the file could not be read.
    seen: Option<Source>,
    next_look: Instant,
    watcher: Option<RecommendedWatcher>,
}

impl Saves {
    pub(crate) fn new(path: &Path, events: Sender<Event>) -> Self {
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // Each look is itself an access.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = events.send(Event::Touched);
            }
        });
        let mut saves = Self {
            path: path.to_owned(),
            seen: None,
            next_look: Instant::now() + POLL,
            watcher: watcher.ok(),
        };
        saves.listen();
        saves
    }

    /// Turns to another file. Its present text is no news.
    pub(crate) fn follow(&mut self, path: &Path) {
        path.clone_into(&mut self.path);
        self.listen();
        self.seen = Source::read(path).ok();
    }

    /// Watches the file's whole folder, because many editors save by renaming.
    fn listen(&mut self) {
        if let (Some(watcher), Some(folder)) = (&mut self.watcher, self.path.parent()) {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    pub(crate) fn until_next_look(&self) -> Duration {
        self.next_look.saturating_duration_since(Instant::now())
    }

    pub(crate) fn look_soon(&mut self) {
        self.next_look = self.next_look.min(Instant::now() + SETTLE);
    }

    /// If a look is due, tells whether the text has changed since the last.
    pub(crate) fn has_news(&mut self) -> bool {
        if !self.until_next_look().is_zero() {
            return false;
        }
        self.next_look = Instant::now() + POLL;
        let before = std::mem::replace(&mut self.seen, Source::read(&self.path).ok());
        before != self.seen
    }

    /// The text at the last look.
    pub(crate) fn seen(&self) -> Option<&Source> {
        self.seen.as_ref()
    }
}
