//! The containers that answers are built from.
//!
//! Under Cargo they are ordinary containers with deliberately few methods. Under the grader they
//! also count *moves*: one move is one item going into or coming out of a container.
//!
//! ```
//! use kata_kit::Stack;
//!
//! let mut stack = Stack::new();
//! stack.push('a');
//! stack.push('b');
//! assert_eq!(stack.pop(), Some('b'));
//! assert_eq!(stack.peek(), Some(&'a'));
//! ```
//!
//! [`Stack`] and [`Queue`] are all that the core katas need. The rest are for the follow-ups.
//!
//! The kit never knows any rule or verdict. The Cargo features, and the hidden modules that they add,
//! serve the grader only and may change in any release.

mod debug;
mod list;
mod lock;
#[cfg_attr(feature = "harness", path = "harness/meter.rs")]
mod meter;
mod node;
mod queue;
mod slots;
mod stack;
mod stream;

pub use list::List;
pub use lock::{Guard, Lock};
pub use node::Node;
pub use queue::Queue;
pub use slots::Slots;
pub use stack::Stack;
pub use stream::Stream;

#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod harness;
#[cfg(any(feature = "harness", feature = "sources"))]
#[doc(hidden)]
pub mod limits;
#[cfg(feature = "sources")]
#[doc(hidden)]
pub mod sources;
