//! The named causes of failure.

/// A named cause of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in reports. Scripts depend on these.
    pub id: &'static str,
    /// What the learner did, in one sentence.
    pub lesson: &'static str,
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
}
