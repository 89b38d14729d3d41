//! The answer's heap: a cap that works the same way on every system, and a count of what is held.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{steps, survey};
use crate::limits::MEMORY_LIMIT;

static HELD: AtomicIsize = AtomicIsize::new(0);

#[global_allocator]
static HEAP: Capped = Capped;

struct Capped;

/// The bytes that the process holds.
pub(super) fn held() -> i64 {
    HELD.load(Relaxed) as i64
}

/// Adds `bytes` to what is held, unless that would pass the limit.
fn reserve(bytes: isize) -> bool {
    let fits = HELD.fetch_add(bytes, Relaxed).saturating_add(bytes) <= MEMORY_LIMIT as isize;
    if !fits {
        HELD.fetch_sub(bytes, Relaxed);
    }
    fits
}

// SAFETY: every block comes from `System` and goes back to it with the same layout.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !reserve(layout.size() as isize) {
            return ptr::null_mut();
        }
        // It is about to be filled, perhaps by code in `std` that takes no steps.
        steps::charge_for(layout.size());
        if survey::is_on() {
            // SAFETY: the caller has promised what `System` asks for.
            let block = unsafe { System.alloc_zeroed(layout) };
            if !block.is_null() {
                survey::add(block, layout.size(), steps::is_free());
            }
            return block;
        }
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size() as isize, Relaxed);
        if survey::is_on() {
            survey::remove(block);
        }
        // SAFETY: the caller has promised what `System` asks for.
        unsafe { System.dealloc(block, layout) }
    }

    /// This takes no steps: a `Vec` that doubles has paid for it, and it is often done in place.
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if survey::is_on() {
            // SAFETY: the caller has promised a live block, and a size that suits its alignment.
            return unsafe {
                let new = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !new.is_null() {
                    new.copy_from_nonoverlapping(block, size.min(layout.size()));
                    self.dealloc(block, layout);
                }
                new
            };
        }
        if !reserve(size as isize - layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: the caller has promised what `System` asks for.
        unsafe { System.realloc(block, layout, size) }
    }
}
