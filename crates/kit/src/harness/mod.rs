//! The inside of an answer's process: it performs operations and reports replies and moves.
//!
//! The process holds no expected values and reaches no verdict. What is public here is what the
//! generated adapter needs. The counters and the channel are private, out of the answer's reach.

mod channel;
mod gauge;
pub(crate) mod item;
pub(crate) mod ledger;
mod memory;
mod parcel;
mod printing;
mod script;
pub(crate) mod threads;

use std::io::BufReader;
use std::time::Duration;
use std::{panic, process, thread};

pub use gauge::{Gauge, Walker};
pub use item::{Item, number};
pub use parcel::{Carrier, Parcel, Unique};
pub use printing::print;
pub use script::{Call, Script};

pub use crate::wire::Kind;
use crate::wire::{CALL_STACK_LIMIT, Request, Wire};
use crate::{Queue, Stack};

/// The grader kills the process long before this. If the grader itself is killed, this ends it.
const LIFETIME: Duration = Duration::from_secs(60);

/// Makes one instance of the answer, and feeds it the script's calls.
pub type Adapter = fn(&mut Script);

/// The whole of the process's `main`.
pub fn serve(adapter: Adapter) {
    let (requests, replies) = channel::take_over().expect("the grader supplies a channel");
    panic::set_hook(Box::new(script::note_panic));
    let answer = move || {
        let mut requests = BufReader::new(requests);
        let mut script = Script::new(replies);
        while let Ok(request) = Request::read(&mut requests) {
            printing::set(request.options.print);
            script.perform(&request, &mut requests, adapter);
        }
        process::exit(0);
    };
    // A thread of its own gives the answer the same call stack on every system.
    let builder = thread::Builder::new().stack_size(CALL_STACK_LIMIT);
    builder.spawn(answer).expect("a thread for the answer");
    thread::sleep(LIFETIME);
    process::exit(1);
}

/// Never called. Naming these methods compiles them for [`Item`] here, once and optimised, and
/// rustc then links each answer to these copies where it would have compiled its own.
pub fn precompile(
    script: &mut Script,
    stack: &mut Stack<Item>,
    queue: &mut Queue<Item>,
    item: Item,
) {
    script.taken(Some(Item::carrying(item)));
    script.shown(Some(&item));
    (*stack, *queue) = Default::default();
    stack.push(item);
    queue.enqueue(item);
    std::hint::black_box((stack.pop(), stack.peek(), stack.is_empty()));
    std::hint::black_box((queue.dequeue(), queue.peek(), queue.is_empty()));
}
