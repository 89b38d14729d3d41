//! Reading what a group of processes has been doing from `/proc`. See `proc_pid_stat(5)`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Activity;

/// Where `utime`, `stime`, `cutime` and `cstime` are among the fields that follow the name.
const PROCESSOR_TIMES: std::ops::Range<usize> = 11..15;

/// Running or ready to, waiting for a disk, stopped, and stopped by a debugger.
const AWAKE: [&str; 4] = ["R", "D", "T", "t"];

/// `None` if the group has gone, or there is no `/proc`.
pub(super) fn of_group(group: u32) -> Option<Activity> {
    let members: Vec<_> = folders(Path::new("/proc"))
        .filter(|process| group_of(process) == Some(group))
        .collect();
    of_processes(&members)
}

/// Likewise for one process.
pub(super) fn of_process(id: u32) -> Option<Activity> {
    of_processes(&[format!("/proc/{id}").into()])
}

fn of_processes(members: &[PathBuf]) -> Option<Activity> {
    let threads: Vec<_> = members
        .iter()
        .flat_map(|process| folders(&process.join("task")))
        .collect();
    (!threads.is_empty()).then(|| Activity {
        is_asleep: !threads.iter().any(|thread| is_awake(thread)),
        ran: members.iter().filter_map(|process| time_run(process)).sum(),
        queued: threads
            .iter()
            .filter_map(|thread| time_queued(thread))
            .sum(),
    })
}

fn folders(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// This is asked of every process on the machine, so it opens no file.
#[allow(unsafe_code)]
fn group_of(process: &Path) -> Option<u32> {
    let id = process.file_name()?.to_str()?.parse().ok()?;
    // SAFETY: the call takes only a number, and changes nothing.
    unsafe { libc::getpgid(id) }.try_into().ok()
}

fn is_awake(thread: &Path) -> bool {
    stat(thread).is_some_and(|fields| AWAKE.iter().any(|state| fields.starts_with(state)))
}

/// This includes the threads and children that have ended.
fn time_run(process: &Path) -> Option<Duration> {
    let stat = stat(process)?;
    let fields: Vec<&str> = stat.split(' ').collect();
    let times = fields.get(PROCESSOR_TIMES)?.iter();
    let ticks: u64 = times.filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(
        ticks * 1000 / rustix::param::clock_ticks_per_second(),
    ))
}

fn time_queued(thread: &Path) -> Option<Duration> {
    let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
    let nanoseconds = figures.split(' ').nth(1)?.parse().ok()?;
    Some(Duration::from_nanos(nanoseconds))
}

/// The fields of `stat` that follow the name, which may itself hold any bytes.
fn stat(folder: &Path) -> Option<String> {
    let bytes = fs::read(folder.join("stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    Some(text.rsplit_once(") ")?.1.to_owned())
}
