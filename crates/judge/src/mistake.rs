//! The named causes of failure.

/// The id of a named cause of failure. Scripts depend on these.
///
/// A kata may have any. Its lesson and its class are in the catalog. These are the ones that the
/// judge can name without being told how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake(pub &'static str);

impl Mistake {
    pub(crate) const COSTLY_ENQUEUE: Self = Self("costly-enqueue");
    pub(crate) const DEADLOCK: Self = Self("deadlock");
    pub(crate) const EAGER_TRANSFER: Self = Self("eager-transfer");
    pub(crate) const EMPTY_ONE_STACK: Self = Self("empty-one-stack");
    pub(crate) const EMPTY_PANIC: Self = Self("empty-panic");
    pub(crate) const EXTRA_MOVES: Self = Self("extra-moves");
    pub(crate) const ILLEGAL_ACCESS: Self = Self("illegal-access");
    pub(crate) const INVALID_TRACE: Self = Self("invalid-trace");
    pub(crate) const LEAKS_NODES: Self = Self("leaks-nodes");
    pub(crate) const LOCK_PER_ITEM: Self = Self("lock-per-item");
    pub(crate) const NO_REVERSAL: Self = Self("no-reversal");
    pub(crate) const PARTIAL_TRANSFER: Self = Self("partial-transfer");
    pub(crate) const PEEK_REMOVES: Self = Self("peek-removes");
    pub(crate) const PEEK_SKIPS_TRANSFER: Self = Self("peek-skips-transfer");
    pub(crate) const POUR_BACK: Self = Self("pour-back");
    pub(crate) const RACY_TRANSFER: Self = Self("racy-transfer");
    pub(crate) const RECURSIVE_DROP: Self = Self("recursive-drop");
    pub(crate) const REPEATED_REVERSAL: Self = Self("repeated-reversal");
    pub(crate) const ROTATION_COUNT: Self = Self("rotation-count");
    pub(crate) const SHARED_STATE: Self = Self("shared-state");
    pub(crate) const SIZE_ONE_STACK: Self = Self("size-one-stack");
    pub(crate) const STALE_FRONT: Self = Self("stale-front");
    pub(crate) const TOO_SLOW: Self = Self("too-slow");
    pub(crate) const UNLOCKED_ACCESS: Self = Self("unlocked-access");
    pub(crate) const UNTESTED_FAULT: Self = Self("untested-fault");
    pub(crate) const WRONG_CONTAINER: Self = Self("wrong-container");
}
