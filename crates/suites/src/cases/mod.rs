//! One module for each suite. A function's name is shown to the learner, so it states a rule.

mod authored_traces;
mod bursts;
mod circular_deque;
mod circular_queue;
mod counting;
mod deque;
mod emptiness;
mod empty_handling;
mod frequency_stack;
mod linked;
mod lru_cache;
mod middle_queue;
mod min_stack;
mod minimum;
mod peek;
mod pour;
mod recent_counter;
mod ring;
mod size;
mod stack;
mod stack_size;
mod stock_span;
mod threads;
mod two_stack_queue;
mod versions;
mod window_maximum;

use macro_rules_attribute::apply;
use rstest::{fixture, rstest};

use crate::registry::register;
use crate::scenario::Scenario;
use kata_judge::Tag::{Keep, Pour, Restore};
use kata_judge::{Faulty, Value};

/// An instance that has just been made.
#[fixture]
fn fresh() -> Scenario {
    Scenario::default()
}

/// A queue of 2, 3 and 4. In the usual design the outbox has 2 and 3, and the inbox has 4.
#[fixture]
fn split(fresh: Scenario) -> Scenario {
    fresh.put(&[1, 2, 3]).takes(&[1]).put(&[4])
}

/// An instance that has held an item, and is empty again.
#[fixture]
fn drained(fresh: Scenario) -> Scenario {
    fresh.put(&[1]).takes(&[1])
}
