//! A cap on the answer's heap that works the same way on every system.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::limits::MEMORY_LIMIT;

#[global_allocator]
static HEAP: Capped = Capped {
    left: AtomicIsize::new(MEMORY_LIMIT as isize),
};

struct Capped {
    left: AtomicIsize,
}

// SAFETY: every block comes from `System` and goes back to it with the same layout.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size = layout.size() as isize;
        if self.left.fetch_sub(size, Relaxed) < size {
            self.left.fetch_add(size, Relaxed);
            return ptr::null_mut();
        }
        // SAFETY: the caller has promised what `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.left.fetch_add(layout.size() as isize, Relaxed);
        // SAFETY: the caller has promised what `System` asks for.
        unsafe { System.dealloc(block, layout) }
    }
}
