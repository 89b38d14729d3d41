//! Finding the arguments that a solution insists on getting in order, such as times.
//!
//! Nearly every trace would lose most of its calls to such a rule, unless the kata declares it.

use kata_catalog::Kata;
use kata_judge::{Order, Script, Trace, Type, Value};

/// What an argument that tells the time is usually called.
const TIMES: [&str; 9] = [
    "day",
    "millis",
    "now",
    "seconds",
    "t",
    "tick",
    "time",
    "timestamp",
    "ts",
];

/// A name is only a reason to ask the author, and never to make a rule.
pub(super) fn sounds_like_a_time(name: &str) -> bool {
    name.split('_').any(|word| TIMES.contains(&word))
}

/// Some arguments that move on together.
pub(super) struct Clock {
    /// The name of each one's method, and its own.
    pub(super) arguments: Vec<(String, String)>,
    pub(super) order: Order,
}

/// A method's number, and the index of one of its arguments.
type Slot = (u8, usize);

impl Clock {
    /// The arguments that fall in the `traces` that were tried, but never in their `scripts`.
    pub(super) fn find(kata: &Kata, traces: &[Trace], scripts: &[Script]) -> Option<Self> {
        let allowed: Vec<_> = scripts.iter().map(|script| script.trace.clone()).collect();
        let is_kept_in_order = |slots: &[Slot]| {
            ever(traces, slots, Value::gt)
                && !ever(&allowed, slots, Value::gt)
                && ever(&allowed, slots, Value::lt)
        };
        let (mut slots, mut arguments) = (Vec::new(), Vec::new());
        for method in kata.rules.methods.own() {
            let ordered = method
                .arguments
                .iter()
                .enumerate()
                .find(|(index, argument)| {
                    argument.kind != Type::Bool && is_kept_in_order(&[(method.number, *index)])
                });
            if let Some((index, argument)) = ordered {
                slots.push((method.number, index));
                arguments.push((method.name.clone(), argument.name.clone()));
            }
        }
        let order = match ever(&allowed, &slots, Value::eq) {
            true => Order::NeverFalling,
            false => Order::Rising,
        };
        is_kept_in_order(&slots).then_some(Self { arguments, order })
    }
}

/// Whether a value in one of the `slots` ever has this `relation` to the next.
fn ever(traces: &[Trace], slots: &[Slot], relation: fn(&Value, &Value) -> bool) -> bool {
    traces.iter().any(|trace| {
        let values = trace.iter().filter_map(|call| {
            let (_, index) = slots.iter().find(|(method, _)| *method == call.method)?;
            Some(call.argument(*index))
        });
        let values: Vec<_> = values.collect();
        values.windows(2).any(|pair| relation(&pair[0], &pair[1]))
    })
}
