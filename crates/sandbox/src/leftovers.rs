//! The processes and scratch folders that exist now, so that an interrupt can clear them away.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, RwLock};
use std::{fs, mem};

use process_wrap::std::ChildWrapper;

/// A process that was killed may still finish making a file, which fails a removal.
const REMOVALS: usize = 5;

/// Shared by every thread that is making or ending a leftover. An interrupt takes it for good.
static GATE: RwLock<()> = RwLock::new(());

static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    groups: BTreeMap::new(),
    folders: BTreeSet::new(),
});

/// What would be left behind if the program ended now.
pub(crate) struct Leftovers {
    /// Each group of processes, by the id of its first.
    pub(crate) groups: BTreeMap<u32, Box<dyn ChildWrapper>>,
    pub(crate) folders: BTreeSet<PathBuf>,
}

/// Does `work` whole before an interrupt, or not at all. Calls must not be nested.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _pass = GATE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// The same, while no other thread is starting a process.
pub(crate) fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _gate = GATE.write().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Changes the list.
pub(crate) fn edit<T>(change: impl FnOnce(&mut Leftovers) -> T) -> T {
    change(&mut LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Kills every process and removes every folder. The program must then end.
///
/// Other threads wait for ever at their next [`uninterrupted`] step. So none starts anything new,
/// and none takes the death of its process for a verdict.
pub(crate) fn clear_away() {
    mem::forget(GATE.write());
    edit(|leftovers| {
        for group in leftovers.groups.values_mut() {
            // Nothing more can be done about one that will not end.
            let _ = group.kill();
        }
        leftovers.folders.iter().for_each(|folder| remove(folder));
    });
}

/// Removes `folder`, if that can be done.
pub(crate) fn remove(folder: &Path) {
    let _ = (0..REMOVALS).find(|_| fs::remove_dir_all(folder).is_ok());
}
