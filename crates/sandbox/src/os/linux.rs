//! The restraints that Linux offers beyond a process group.

use std::collections::BTreeMap;
use std::ffi::c_long;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{fs, io};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, setrlimit, waitid,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, SeccompRule};

use crate::limits;

/// Caps the process's memory and files, ties its life to the thread that starts it, and keeps its
/// children in its group.
#[allow(unsafe_code)]
pub(super) fn restrain(command: &mut Command) {
    let stay_in_group = deny(&[libc::SYS_setsid, libc::SYS_setpgid]);
    let restrain = move || {
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        lower(Resource::Core, 0)?;
        lower(Resource::As, limits::ADDRESS_SPACE)?;
        lower(Resource::Fsize, limits::WRITTEN_FILE_SIZE)?;
        if let Some(filter) = &stay_in_group {
            // A learner's own answer is still graded where the kernel has no seccomp.
            let _ = seccompiler::apply_filter(filter);
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(restrain) };
}

#[allow(unsafe_code)]
pub(super) fn cap_memory(command: &mut Command, bytes: u64) {
    // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(move || lower(Resource::Data, bytes)) };
}

/// A process keeps its name until it is reaped, so this waits for its end without reaping it.
pub(super) fn name_at_death(id: u32) -> Option<String> {
    let process = WaitId::Pid(Pid::from_raw(id.try_into().ok()?)?);
    waitid(process, WaitIdOptions::EXITED | WaitIdOptions::NOWAIT).ok()?;
    let name = fs::read(format!("/proc/{id}/comm")).ok()?;
    Some(String::from_utf8_lossy(name.trim_ascii_end()).into_owned())
}

pub(super) fn lower(resource: Resource, limit: u64) -> io::Result<()> {
    let limit = Some(limit.min(getrlimit(resource).maximum.unwrap_or(limit)));
    let (current, maximum) = (limit, limit);
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// A filter that fails these system calls.
pub(super) fn deny(calls: &[c_long]) -> Option<BpfProgram> {
    let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
    compile_filter(
        rules,
        SeccompAction::Errno(libc::EPERM as u32),
        SeccompAction::Allow,
    )
}

/// A filter that does one thing with the calls that match `rules`, and another with the rest.
/// `None` on a processor that seccompiler does not know.
pub(super) fn compile_filter(
    rules: BTreeMap<c_long, Vec<SeccompRule>>,
    matched: SeccompAction,
    otherwise: SeccompAction,
) -> Option<BpfProgram> {
    #[allow(
        clippy::useless_conversion,
        reason = "`c_long` is `i32` on 32-bit systems"
    )]
    let rules = rules
        .into_iter()
        .map(|(call, rules)| (i64::from(call), rules));
    let processor = std::env::consts::ARCH.try_into().ok()?;
    let filter = SeccompFilter::new(rules.collect(), otherwise, matched, processor);
    filter.ok()?.try_into().ok()
}
