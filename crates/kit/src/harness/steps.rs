//! Counts *steps*: all the work that an answer does, in a unit that is the same on every run.
//!
//! The compiler makes each basic block of the answer call in here, and that includes the generic
//! code of `std`. Bulk copies and new memory are no blocks, so they count by their size.

#![allow(unsafe_code)]

use std::ptr;

/// Copying, comparing or asking for this many bytes is one step.
const BYTES_PER_STEP: usize = 4;

/// Not atomic, because a `const fn` may have a `debug_assert!`, which must reach it. The harness
/// runs one thread at a time.
static mut TALLY: Tally = Tally {
    steps: 0,
    excused: 0,
    free_since: 0,
    free_depth: 0,
    lowest_address: usize::MAX,
    is_summed: false,
};

#[derive(Clone, Copy)]
struct Tally {
    steps: u64,
    /// How many of those were free.
    excused: u64,
    free_since: u64,
    /// How many stretches of free work have begun, each inside the last.
    free_depth: u32,
    /// How far down the call stack has grown.
    lowest_address: usize,
    /// Whether events only count as a step each, and are not sent.
    is_summed: bool,
}

/// Reads or changes the tally.
macro_rules! tally {
    (|$tally:ident| $action:expr) => {{
        let pointer = &raw mut TALLY;
        // SAFETY: one thread runs at a time, and no action calls anything that could come back here.
        let $tally = unsafe { &mut *pointer };
        $action
    }};
}

#[unsafe(no_mangle)]
extern "C" fn __sanitizer_cov_trace_pc() {
    let local = 0_u8;
    let address = ptr::from_ref(&local).addr();
    tally!(|tally| {
        tally.steps += 1;
        if address < tally.lowest_address {
            rarely();
            tally.lowest_address = address;
        }
    });
}

/// Keeps the branch that calls it off the straight path. Above, that saves a tenth of a long run.
#[cold]
fn rarely() {}

#[inline]
pub(super) fn charge_for(bytes: usize) {
    tally!(|tally| tally.steps += (bytes / BYTES_PER_STEP) as u64);
}

/// The steps so far: all of them, and those that were not free.
#[inline]
pub(super) fn so_far() -> (u64, u64) {
    tally!(|tally| (tally.steps, tally.steps.wrapping_sub(tally.excused)))
}

/// Begins some work that is free: printing, a `debug_assert!`, or the kit's own.
#[inline]
pub const fn begin_free_work() {
    tally!(|tally| {
        if tally.free_depth == 0 {
            tally.free_since = tally.steps;
        }
        tally.free_depth += 1;
    });
}

/// Ends it.
#[inline]
pub const fn end_free_work() {
    tally!(|tally| {
        if tally.free_depth == 1 {
            tally.excused += tally.steps.saturating_sub(tally.free_since);
        }
        tally.free_depth = tally.free_depth.saturating_sub(1);
    });
}

/// Ends any free work that a panic or an early return has left open.
#[inline]
pub(super) fn end_all_free_work() {
    tally!(|tally| tally.free_depth = 0);
}

#[inline]
pub(super) fn is_free() -> bool {
    tally!(|tally| tally.free_depth > 0)
}

/// Whether a `debug_assert!` is to be checked. On the longest traces, a thorough one would take
/// all the answer's time.
pub const fn checks_assertions() -> bool {
    tally!(|tally| !tally.is_summed)
}

pub(super) fn set_summed(is_summed: bool) {
    tally!(|tally| tally.is_summed = is_summed);
}

/// Counts an event as a step, and tells whether it is also to be sent.
#[inline(always)]
pub(crate) fn count_event() -> bool {
    tally!(|tally| {
        tally.steps += 1;
        !tally.is_summed
    })
}

/// How many bytes below its caller the call stack has reached, since this was last called.
#[inline(never)]
pub(super) fn take_depth() -> u64 {
    let local = 0_u8;
    let lowest = tally!(|tally| std::mem::replace(&mut tally.lowest_address, usize::MAX));
    ptr::from_ref(&local).addr().saturating_sub(lowest) as u64
}

/// Stands in for [`std::debug_assert`].
#[doc(hidden)]
#[macro_export]
macro_rules! debug_assert {
    ($($claim:tt)*) => { $crate::assert_for_free!(::std::assert!($($claim)*)) };
}

/// Stands in for [`std::debug_assert_eq`].
#[doc(hidden)]
#[macro_export]
macro_rules! debug_assert_eq {
    ($($claim:tt)*) => { $crate::assert_for_free!(::std::assert_eq!($($claim)*)) };
}

/// Stands in for [`std::debug_assert_ne`].
#[doc(hidden)]
#[macro_export]
macro_rules! debug_assert_ne {
    ($($claim:tt)*) => { $crate::assert_for_free!(::std::assert_ne!($($claim)*)) };
}

/// What the three have in common.
#[doc(hidden)]
#[macro_export]
macro_rules! assert_for_free {
    ($assertion:expr) => {
        if $crate::harness::checks_assertions() {
            $crate::harness::begin_free_work();
            $assertion;
            $crate::harness::end_free_work();
        }
    };
}

/// The linker sends the answer's calls of these functions here.
#[cfg(target_os = "linux")]
mod intercepted {
    use std::ffi::{c_int, c_uint, c_void};

    macro_rules! charged {
        ($($wrapper:ident => $real:ident($first:ty, $second:ty) -> $result:ty;)+) => {$(
            unsafe extern "C" {
                fn $real(first: $first, second: $second, len: usize) -> $result;
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn $wrapper(first: $first, second: $second, len: usize) -> $result {
                super::charge_for(len);
                // SAFETY: the caller has promised what the real function asks for.
                unsafe { $real(first, second, len) }
            }
        )+};
    }

    charged! {
        __wrap_memcpy => __real_memcpy(*mut c_void, *const c_void) -> *mut c_void;
        __wrap_memmove => __real_memmove(*mut c_void, *const c_void) -> *mut c_void;
        __wrap_memset => __real_memset(*mut c_void, c_int) -> *mut c_void;
        __wrap_memcmp => __real_memcmp(*const c_void, *const c_void) -> c_int;
    }

    /// Gives a `HashMap` the same seed, and so the same steps, on every run.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn getrandom(buffer: *mut u8, len: usize, _flags: c_uint) -> isize {
        // SAFETY: the caller has promised room for `len` bytes.
        unsafe { buffer.write_bytes(0x5e, len) };
        len as isize
    }
}
