//! Enforcing [`Rights`] with Landlock, seccomp and rlimits.

use std::collections::BTreeMap;
use std::ffi::c_long;
use std::fs::Permissions;
use std::ops::Range;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, lchown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::process::Resource;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompRule,
};

use super::linux::{compile_filter, deny, lower};
use crate::confinement::SYSTEM_FILES;
use crate::{Confinement, Rights, Role, limits};

/// Older kernels enforce as much of this version as they know.
const LANDLOCK: ABI = ABI::V6;

/// The ids that Linux systems set aside for users who last only as long as a process.
const PASSING_USERS: Range<u32> = 61_184..65_520;

/// All that an answer needs: memory, threads' bookkeeping, time, and the files that are open.
///
/// Seccompiler knows only 64-bit processors, so on the others no filter is made from this.
const ANSWER_CALLS: &[c_long] = &[
    libc::SYS_brk,
    libc::SYS_clock_gettime,
    libc::SYS_clock_nanosleep,
    libc::SYS_close,
    libc::SYS_dup3,
    libc::SYS_execve,
    libc::SYS_exit,
    libc::SYS_exit_group,
    libc::SYS_fstat,
    libc::SYS_futex,
    libc::SYS_getpid,
    libc::SYS_getrandom,
    libc::SYS_gettid,
    libc::SYS_lseek,
    libc::SYS_madvise,
    #[cfg(target_pointer_width = "64")]
    libc::SYS_mmap,
    libc::SYS_mprotect,
    libc::SYS_mremap,
    libc::SYS_munmap,
    libc::SYS_nanosleep,
    #[cfg(target_pointer_width = "64")]
    libc::SYS_newfstatat,
    libc::SYS_pipe2,
    libc::SYS_ppoll,
    libc::SYS_pread64,
    libc::SYS_read,
    libc::SYS_readv,
    libc::SYS_restart_syscall,
    libc::SYS_rseq,
    libc::SYS_rt_sigaction,
    libc::SYS_rt_sigprocmask,
    libc::SYS_rt_sigreturn,
    libc::SYS_sched_getaffinity,
    libc::SYS_sched_yield,
    libc::SYS_set_robust_list,
    libc::SYS_set_tid_address,
    libc::SYS_sigaltstack,
    libc::SYS_write,
    libc::SYS_writev,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_dup2,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_poll,
];

/// What an interpreter or a virtual machine needs as well. These only ask, and change nothing.
const INTERPRETER_CALLS: &[c_long] = &[
    libc::SYS_clock_getres,
    libc::SYS_faccessat,
    libc::SYS_getcwd,
    libc::SYS_getdents64,
    libc::SYS_getegid,
    libc::SYS_geteuid,
    libc::SYS_getgid,
    libc::SYS_getrusage,
    libc::SYS_gettimeofday,
    libc::SYS_getuid,
    libc::SYS_readlinkat,
    libc::SYS_statx,
    libc::SYS_sysinfo,
    libc::SYS_uname,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_access,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lstat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_readlink,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_stat,
];

/// The compiler runs none of the answer's code, so it is denied only these.
const NOT_FOR_THE_COMPILER: &[c_long] =
    &[libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_ptrace];

pub(super) fn missing_for(confinement: Confinement) -> Option<&'static str> {
    let landlock = || {
        let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        ruleset.handle_access(AccessFs::from_all(ABI::V1))?.create()
    };
    // A filter binds only the thread that applies it.
    let seccomp = || {
        deny(&[libc::SYS_ptrace]).is_some_and(|filter| seccompiler::apply_filter(&filter).is_ok())
    };
    match confinement {
        Confinement::Landlock if landlock().is_err() => {
            Some("this kernel has no Landlock, or has it turned off")
        }
        Confinement::Account if !rustix::process::geteuid().is_root() => {
            Some("only root can run it as another user")
        }
        _ if !std::thread::spawn(seccomp).join().unwrap_or(false) => {
            Some("seccomp filters are not available")
        }
        _ => None,
    }
}

/// If any restraint cannot be applied, the process does not start.
#[allow(unsafe_code)]
pub(super) fn confine(command: &mut Command, rights: &Rights) -> io::Result<()> {
    let filter = match rights.role {
        Role::Compiler => deny(NOT_FOR_THE_COMPILER),
        Role::Answer => answer_filter(&[]),
        Role::Interpreter => answer_filter(INTERPRETER_CALLS),
    };
    let filter = filter.ok_or_else(|| io::Error::other("seccomp does not know this processor"))?;
    let mut ruleset = None;
    if rights.confinement == Confinement::Account {
        let user = hand_over(&rights.scratch)?;
        command.uid(user).gid(user);
    } else {
        ruleset = Some(files(rights).map_err(io::Error::other)?);
    }
    let is_capped = rights.role != Role::Compiler || rights.confinement == Confinement::Account;

    let confine = move || {
        if is_capped {
            lower(Resource::Data, limits::CONFINED_DATA)?;
        }
        // The grader's own files close on exec. This covers any that its shell passed down.
        // SAFETY: the call takes only numbers, and closes nothing before the exec.
        unsafe {
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            )
        };
        match ruleset.take().map(RulesetCreated::restrict_self) {
            Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => {}
            Some(_) => return Err(io::ErrorKind::PermissionDenied.into()),
            None => {}
        }
        seccompiler::apply_filter(&filter).map_err(|_| io::ErrorKind::PermissionDenied.into())
    };
    // SAFETY: the closure only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(confine) };
    Ok(())
}

/// Gives `scratch` to a user of its own, and returns that user. An answer runs beside its kata's
/// solution, and as the same user it could read that one's files and memory.
fn hand_over(scratch: &Path) -> io::Result<u32> {
    static UNUSED: Mutex<u32> = Mutex::new(0);
    let mut unused = UNUSED.lock().unwrap_or_else(PoisonError::into_inner);
    let mut user = scratch.metadata()?.uid();
    if !PASSING_USERS.contains(&user) {
        user = PASSING_USERS.start + *unused;
        *unused = (*unused + 1) % (PASSING_USERS.end - PASSING_USERS.start);
    }
    fs::set_permissions(scratch, Permissions::from_mode(0o700))?;
    chown(scratch, Some(user), Some(user))?;
    for file in fs::read_dir(scratch)? {
        lchown(file?.path(), Some(user), Some(user))?;
    }
    Ok(user)
}

fn files(rights: &Rights) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    let own = [&rights.scratch, Path::new("/dev/null")];
    Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(&rights.readable, read))?
        .add_rules(path_beneath_rules(
            own,
            if rights.role == Role::Compiler {
                all
            } else {
                read
            },
        ))
}

/// Every call that is not listed fails as if the kernel lacked it, which the C library takes in
/// its stride.
fn answer_filter(more_calls: &[c_long]) -> Option<BpfProgram> {
    let has = |argument, mask: i32, value: i32| {
        let test = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64).ok()
    };
    let only_if = |argument, mask, value| SeccompRule::new(vec![has(argument, mask, value)?]).ok();
    let closes_on_exec = vec![has(1, !0, libc::F_SETFD)?, has(2, !0, libc::FD_CLOEXEC)?];
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0);
    let reads_only = SeccompRule::new(vec![no_new_limit.ok()?]).ok()?;
    let mut calls: BTreeMap<_, _> = ANSWER_CALLS
        .iter()
        .chain(more_calls)
        .map(|&call| (call, Vec::new()))
        .collect();
    let writes = libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC;
    calls.extend([
        (libc::SYS_openat, vec![only_if(2, writes, libc::O_RDONLY)?]),
        (
            libc::SYS_clone,
            vec![only_if(0, libc::CLONE_THREAD, libc::CLONE_THREAD)?],
        ),
        (
            libc::SYS_fcntl,
            vec![
                only_if(1, !0, libc::F_DUPFD_CLOEXEC)?,
                only_if(1, !0, libc::F_GETFD)?,
                SeccompRule::new(closes_on_exec).ok()?,
            ],
        ),
        // This too marks a file as one to close on exec. Python does so, one way or the other.
        (libc::SYS_ioctl, vec![only_if(1, !0, libc::FIOCLEX as i32)?]),
        // Root could raise its limits again, so they may only be read.
        (libc::SYS_prlimit64, vec![reads_only]),
    ]);
    compile_filter(
        calls,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
    )
}
