//! The named causes of failure.

use serde::de::{Deserialize, Deserializer, Error};

/// A named cause of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in reports. Scripts depend on these.
    pub id: &'static str,
    /// What the learner did, in one sentence.
    pub lesson: &'static str,
}

impl<'de> Deserialize<'de> for Mistake {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        let mistake = Self::ALL.iter().find(|mistake| mistake.id == id);
        mistake
            .copied()
            .ok_or_else(|| D::Error::custom(format!("no mistake is called `{id}`")))
    }
}

macro_rules! mistakes {
    ($($name:ident = $id:literal, $lesson:literal;)+) => {
        impl Mistake {
            $(
                #[doc = $lesson]
                pub const $name: Self = Self { id: $id, lesson: $lesson };
            )+

            /// Every mistake that the judge can name.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

mistakes! {
    EAGER_TRANSFER = "eager-transfer",
        "You moved items onto the outbox while it still held older ones.";
    PARTIAL_TRANSFER = "partial-transfer",
        "Your transfer stopped with older items still in the inbox.";
    NO_REVERSAL = "no-reversal",
        "You served the newest item: it was never poured, so the order never reversed.";
    POUR_BACK = "pour-back",
        "The replies are right, but items cross between the stacks again and again.";
    COSTLY_ENQUEUE = "costly-enqueue",
        "The replies are right, but adding one item moves the whole queue.";
    PEEK_REMOVES = "peek-removes",
        "Looking at an item removed it, and it never came out again.";
    PEEK_SKIPS_TRANSFER = "peek-skips-transfer",
        "You peeked at an empty outbox while items waited in the inbox.";
    SIZE_ONE_STACK = "size-one-stack",
        "You counted one stack, but the items are spread over both.";
    EMPTY_ONE_STACK = "empty-one-stack",
        "You said that the queue was empty while one stack still held items.";
    EMPTY_PANIC = "empty-panic",
        "Your answer panicked because it was empty, which is no error here.";
    ROTATION_COUNT = "rotation-count",
        "You rotated the queue too few or too many times.";
    WRONG_CONTAINER = "wrong-container",
        "The items are not kept where this kata asks you to keep them.";
    ILLEGAL_ACCESS = "illegal-access",
        "You reached past the end of a container that you are allowed to use.";
    EXTRA_MOVES = "extra-moves",
        "The replies are right, but some items make more moves than they need to.";
    NO_WRAP_AROUND = "no-wrap-around",
        "An index ran off the end of the slots, and did not come round to the start.";
    FULL_OR_EMPTY = "full-or-empty",
        "A full buffer is mistaken for something else: its indices look like an empty one's.";
    SHIFTS_ITEMS = "shifts-items",
        "The replies are right, but one operation goes through all the slots.";
    STALE_TAIL = "stale-tail",
        "After the last item left, the tail still led to its node.";
    TAIL_NOT_MOVED = "tail-not-moved",
        "The tail stayed on an old node, so a new link replaced an earlier one.";
    WALKS_THE_LIST = "walks-the-list",
        "The replies are right, but one operation walks the whole list.";
    RECURSIVE_DROP = "recursive-drop",
        "Each node drops the next from inside its own drop, so a long queue overflows the call stack.";
    LEAKS_NODES = "leaks-nodes",
        "When the queue is dropped, its nodes are never freed.";
    COSTLY_OPERATION = "costly-operation",
        "The replies are right, but now and then one operation moves the whole queue.";
    COPIES_THE_LIST = "copies-the-list",
        "The replies are right, but a whole list is rebuilt again and again.";
    CHANGES_OLD_VERSION = "changes-old-version",
        "An operation changed the version that it was called on.";
    REPEATED_REVERSAL = "repeated-reversal",
        "When a version is used again, its costly work is done again.";
    RACY_TRANSFER = "racy-transfer",
        "Another thread got in between two steps that had to be one.";
    DEADLOCK = "deadlock",
        "A thread waits for a lock that will never be freed.";
    UNLOCKED_ACCESS = "unlocked-access",
        "The stacks are used while no `kata_kit::Lock` is held.";
    LOCK_PER_ITEM = "lock-per-item",
        "The replies are right, but the locks taken do not keep falling as batches grow.";
    BATCH_OVERTAKEN = "batch-overtaken",
        "You went back to the buffer while your batch still held older items.";
    MIN_ONE_STACK = "min-one-stack",
        "You gave the minimum of one stack, but the items are spread over both.";
    STALE_MIN = "stale-min",
        "The minimum that you gave has already left the queue.";
    FORGETS_EQUAL_MIN = "forgets-equal-min",
        "One copy of the minimum left, and you forgot that there was another.";
    SCANS_THE_QUEUE = "scans-the-queue",
        "The replies are right, but they are found by going through the whole queue.";
    INVALID_TRACE = "invalid-trace",
        "Your traces cannot all be run.";
    UNTESTED_FAULT = "untested-fault",
        "Some faulty queues get through all of your traces.";
}
