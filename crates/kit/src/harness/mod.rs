//! The inside of an answer's process: it makes calls, and reports replies and events.
//!
//! The process holds no expected values and reaches no verdict. What is public here is what the
//! generated adapter and the stand-in `std` need. The channel is private, out of the answer's reach.

mod carrier;
mod channel;
mod driver;
pub(crate) mod item;
mod memory;
pub(crate) mod panics;
mod printing;
pub mod replies;
pub(crate) mod reporter;
mod std_meter;
pub(crate) mod steps;
mod survey;
pub(crate) mod threads;

use std::hash::{BuildHasher, Hash, RandomState};
use std::{panic, process, thread};

pub use carrier::{Carrier, Cloneable, Unique};
pub use driver::Driver;
pub use item::Item;
pub use printing::print;
pub use std_meter::{StdMeter, Walker};
pub use steps::{begin_free_work, checks_assertions, end_free_work};

use crate::limits::CALL_STACK_LIMIT;
use crate::{Queue, Stack};

/// Makes one instance of the answer, and feeds it the driver's calls.
pub type Adapter = fn(&mut Driver);

/// The whole of the process's `main`.
pub fn serve(adapter: Adapter) {
    let (requests, replies) = channel::take_over().expect("the grader supplies a channel");
    panic::set_hook(Box::new(panics::note));
    let answer = move || {
        reporter::with(|reporter| reporter.connect(replies));
        Driver::new(adapter, requests).serve();
        process::exit(0);
    };
    // A thread of its own gives the answer the same call stack on every system.
    let builder = thread::Builder::new().stack_size(CALL_STACK_LIMIT);
    builder.spawn(answer).expect("a thread for the answer");
    channel::wait_until_orphaned();
    process::exit(1);
}

/// Never called. Naming these methods compiles them for [`Item`] here, once and optimised, and
/// rustc then links each answer to these copies where it would have compiled its own.
pub fn precompile(stack: &mut Stack<Item>, queue: &mut Queue<Item>) {
    let item = Item::given(0);
    std::hint::black_box((replies::taken(Some(item)), replies::shown(Some(&item))));
    (*stack, *queue) = Default::default();
    stack.push(item);
    queue.enqueue(item);
    std::hint::black_box((stack.pop(), stack.peek(), stack.is_empty()));
    std::hint::black_box((queue.dequeue(), queue.peek(), queue.is_empty()));
}

/// The same for hashing an integer, which unoptimised would be most of a map's time. It is a fixed
/// amount of work, so no growth is lost with its steps.
pub fn precompile_hashing() {
    fn name<T: Hash + 'static>() {
        std::hint::black_box(RandomState::hash_one::<&T> as fn(_, &'static T) -> u64);
    }
    name::<i32>();
    name::<i64>();
    name::<u32>();
    name::<u64>();
    name::<usize>();
}
