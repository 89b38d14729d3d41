//! Finds the items that an answer keeps on the heap, outside the kit's containers.
//!
//! An item that is `Copy` leaves no trace when it is copied into a `Vec`. So for one short trace
//! the grader gives items values that nothing else has, and the heap is searched for them.

#![allow(unsafe_code)]

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kata_protocol::SURVEYED_VALUES;

/// Any further blocks are not searched.
const MOST_BLOCKS: usize = 1024;

static IS_ON: AtomicBool = AtomicBool::new(false);

/// An allocator cannot allocate, so this has a fixed size.
static BLOCKS: Mutex<[Option<Block>; MOST_BLOCKS]> = Mutex::new([None; MOST_BLOCKS]);

#[derive(Clone, Copy)]
struct Block {
    address: usize,
    size: usize,
    is_the_kits: bool,
}

fn blocks() -> MutexGuard<'static, [Option<Block>; MOST_BLOCKS]> {
    BLOCKS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn begin() {
    blocks().fill(None);
    IS_ON.store(true, Relaxed);
}

#[inline]
pub(super) fn is_on() -> bool {
    IS_ON.load(Relaxed)
}

/// Notes a block that has been allocated, and zeroed.
#[cold]
pub(super) fn add(block: *mut u8, size: usize, is_the_kits: bool) {
    if let Some(vacant) = blocks().iter_mut().find(|slot| slot.is_none()) {
        let address = block.expose_provenance();
        *vacant = Some(Block {
            address,
            size,
            is_the_kits,
        });
    }
}

/// Forgets a block that is about to be freed.
#[cold]
pub(super) fn remove(block: *mut u8) {
    for slot in blocks().iter_mut() {
        slot.take_if(|known| known.address == block.addr());
    }
}

/// Ends the survey, and counts the items that are kept in a collection of the answer's own, or are
/// in a block of its own as well as in a container. A box for each item is neither.
pub(super) fn finish() -> u32 {
    IS_ON.store(false, Relaxed);
    let (mut in_containers, mut in_own_blocks, mut in_collections) = (0_u64, 0, 0);
    for block in blocks().iter().flatten() {
        let items = block.items();
        if block.is_the_kits {
            in_containers |= items;
        } else if items.count_ones() > 2 {
            in_collections |= items;
        } else {
            in_own_blocks |= items;
        }
    }
    (in_collections | (in_own_blocks & in_containers)).count_ones()
}

impl Block {
    /// A bit for each of the surveyed values that it holds.
    fn items(&self) -> u64 {
        let words = std::ptr::with_exposed_provenance::<i32>(self.address);
        let word = |index| {
            // SAFETY: the block is live, and was zeroed when it was allocated. The read is volatile,
            // so that the compiler assumes nothing about padding.
            unsafe { words.add(index).read_volatile() }
        };
        let len = if words.is_aligned() {
            self.size / size_of::<i32>()
        } else {
            0
        };
        let values = (0..len).map(word).map(i64::from);
        let surveyed = values.filter(|value| SURVEYED_VALUES.contains(value));
        surveyed.fold(0, |items, value| {
            items | 1 << (value - SURVEYED_VALUES.start)
        })
    }
}
