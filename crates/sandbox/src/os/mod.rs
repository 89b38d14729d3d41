//! All that differs between Linux, macOS and Windows.

#[cfg(target_os = "linux")]
mod activity;
#[cfg_attr(unix, path = "channel_unix.rs")]
#[cfg_attr(windows, path = "channel_windows.rs")]
pub(crate) mod channel;
#[cfg(target_os = "linux")]
mod confine;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "signals_unix.rs")]
#[cfg_attr(windows, path = "signals_windows.rs")]
pub(crate) mod signals;

use std::env;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{Confinement, Rights};

/// What this system lacks for `confinement`.
pub(crate) fn missing_for(confinement: Confinement) -> Option<&'static str> {
    match confinement {
        Confinement::None => None,
        #[cfg(target_os = "linux")]
        _ => confine::missing_for(confinement),
        #[cfg(not(target_os = "linux"))]
        _ => Some("that needs Linux, with Landlock and seccomp"),
    }
}

/// The file of the running program. On Linux this path holds even after an upgrade has replaced it.
pub fn own_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") {
        Ok("/proc/self/exe".into())
    } else {
        env::current_exe()
    }
}

/// Whether a process ended by the signal that cannot be caught.
#[cfg_attr(windows, allow(unused_variables))]
pub fn was_killed(status: ExitStatus) -> bool {
    #[cfg(unix)]
    return std::os::unix::process::ExitStatusExt::signal(&status) == Some(9);
    #[cfg(windows)]
    return false;
}

/// The name of the program that a dying process ran last, where the system tells it.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn name_at_death(id: u32) -> Option<String> {
    #[cfg(target_os = "linux")]
    return linux::name_at_death(id);
    #[cfg(not(target_os = "linux"))]
    return None;
}

/// What a group of processes is doing, and has done so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Activity {
    /// Whether every thread is idle by its own choice: none is running, ready to run or stopped.
    pub(crate) is_asleep: bool,
    /// Time on a processor.
    pub(crate) ran: Duration,
    /// Time in line for a processor.
    pub(crate) queued: Duration,
}

/// The activity of the group that the process `id` leads, where the system tells it.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn activity(id: u32) -> Option<Activity> {
    #[cfg(target_os = "linux")]
    return activity::of_group(id);
    #[cfg(not(target_os = "linux"))]
    return None;
}

/// The activity of that process alone. It is quicker, since no other has to be looked at.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn own_activity(id: u32) -> Option<Activity> {
    #[cfg(target_os = "linux")]
    return activity::of_process(id);
    #[cfg(not(target_os = "linux"))]
    return None;
}

/// Starts a process in a group that can be killed as one, and with no more than its `rights`.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn spawn_group(
    command: Command,
    rights: Option<Rights>,
) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(target_os = "linux")]
    {
        linux::restrain(command.command_mut());
        if let Some(rights) = rights.filter(|rights| rights.confinement != Confinement::None) {
            confine::confine(command.command_mut(), &rights)?;
        }
    }
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// Deals with what is left of a group whose first process has done its work.
///
/// On Windows it lives on, because MSVC's linkers share their helpers, and another may be at work.
pub(crate) fn dismiss_helpers(group: &mut dyn ChildWrapper) {
    if cfg!(unix) {
        // This fails if nothing is left.
        let _ = group.start_kill();
    }
}

/// Leaves a compiler only the variables that it needs to find a linker.
pub fn set_compiler_environment(command: &mut Command, scratch: &Path) {
    // On Windows, the search for Visual Studio reads too many variables to list.
    if !cfg!(windows) {
        let is_needed = |name: &OsStr| {
            let name = name.to_string_lossy();
            ["PATH", "SDKROOT", "DEVELOPER_DIR"].contains(&&*name) || name.starts_with("NIX_")
        };
        command.env_clear();
        command.envs(env::vars_os().filter(|(name, _)| is_needed(name)));
    }
    command.env("LC_ALL", "C").env("TMPDIR", scratch);
}

/// Caps the private memory of a program that cannot do so itself, where the system can.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn cap_memory(command: &mut Command, bytes: usize) {
    #[cfg(target_os = "linux")]
    linux::cap_memory(command, bytes as u64);
}

/// Leaves an answer only the variables that it needs to load the shared libraries in `libraries`.
pub fn set_answer_environment(command: &mut Command, libraries: &Path) {
    command.env_clear();
    if cfg!(windows) {
        command.envs(env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("PATH", libraries);
    } else if cfg!(target_os = "macos") {
        command.env("DYLD_LIBRARY_PATH", libraries);
    } else {
        command.env("LD_LIBRARY_PATH", libraries);
    }
}
