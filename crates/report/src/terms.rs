//! What a report calls things, in the learner's language.

use kata_catalog::{Kata, Language};
use kata_judge::{Reply, Rules};

/// The terms in which one kata is spoken of.
pub(crate) struct Terms {
    /// Its rules, with each method named as its language would.
    pub(crate) rules: Rules,
    pub(crate) words: &'static Words,
}

/// The words that differ from one language to the next.
pub(crate) struct Words {
    /// What stands in the place of a reply, when a call ends in an error.
    pub(crate) error: &'static str,
    /// The same, as a heading.
    pub(crate) error_heading: &'static str,
    /// What such a call did.
    pub(crate) raised: &'static str,
    /// What an unfinished method did.
    pub(crate) unfinished: &'static str,
    /// What makes an instance, as the subject of a sentence.
    pub(crate) constructor: &'static str,
    /// The containers whose moves are counted.
    pub(crate) containers: &'static str,
    /// The commonest of them.
    pub(crate) list: &'static str,
    /// An example of code that moves items unseen.
    pub(crate) uncounted: &'static str,
    /// The code that comes with the language.
    pub(crate) library: &'static str,
    none: &'static str,
    flags: [&'static str; 2],
}

const RUST: Words = Words {
    error: "panic",
    error_heading: "Panic",
    raised: "panicked",
    unfinished: "reached a `todo!()`",
    constructor: "`new`",
    containers: "`Vec`, `VecDeque` or `LinkedList`",
    list: "`Vec`",
    uncounted: "a slice's",
    library: "`std`",
    none: "None",
    flags: ["false", "true"],
};

const PYTHON: Words = Words {
    error: "exception",
    error_heading: "Exception",
    raised: "raised an exception",
    unfinished: "is still to be written",
    constructor: "`__init__`",
    containers: "`list`, a `deque` or one of the `queue` module's",
    list: "`list`",
    uncounted: "a sort",
    library: "Python's built-ins",
    none: "None",
    flags: ["False", "True"],
};

const JAVA: Words = Words {
    error: "exception",
    error_heading: "Exception",
    raised: "threw an exception",
    unfinished: "is still to be written",
    constructor: "The constructor",
    containers: "`Stack`, `ArrayDeque`, `LinkedList` or `ArrayList`",
    list: "`List`",
    uncounted: "a sort",
    library: "`java.util`",
    none: "null",
    flags: ["false", "true"],
};

impl Terms {
    pub(crate) fn of(kata: &Kata) -> Self {
        let mut rules = kata.rules.clone();
        for method in kata.rules.methods.own() {
            (rules.methods).rename(method.number, kata.spoken_name(method));
        }
        let words = match kata.language {
            Language::Rust => &RUST,
            Language::Python => &PYTHON,
            Language::Java => &JAVA,
        };
        Self { rules, words }
    }

    pub(crate) fn reply(&self, reply: Reply) -> String {
        match reply {
            Reply::None => self.words.none.to_owned(),
            Reply::Flag(flag) => self.words.flags[usize::from(flag)].to_owned(),
            reply => reply.to_string(),
        }
    }
}
