//! The replies that a right queue or stack gives. It saves compiling and running a solution.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::{Call, Reply, Rules, Script, Tag, Trace, Value};

/// A discipline for items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Structure {
    /// First in, first out.
    Queue,
    /// Last in, first out.
    Stack,
}

/// A right answer, with no thought for containers or cost. It knows each method by its tag.
#[derive(Clone, Debug)]
pub struct Model<'a> {
    rules: &'a Rules,
    /// Oldest first.
    items: VecDeque<Value>,
    /// How many items there is room for, if that is limited.
    capacity: Option<usize>,
    /// The stack that is poured into and taken from, if there is a pour.
    poured: Option<Vec<Value>>,
    /// The items of the version that was kept.
    kept: VecDeque<Value>,
    /// The first instance, while this is the second.
    first: Option<Box<Self>>,
}

impl<'a> Model<'a> {
    /// An empty model of what `rules` ask for.
    pub fn new(rules: &'a Rules) -> Self {
        let constructor = rules.methods.tagged(Tag::New);
        let capacity = constructor.and_then(|new| new.arguments.first()?.default);
        Self {
            rules,
            items: VecDeque::new(),
            capacity: capacity.map(|slots| slots as usize),
            poured: rules.methods.has(Tag::Pour).then(Vec::new),
            kept: VecDeque::new(),
            first: None,
        }
    }

    /// The model once it has performed `trace`.
    pub(crate) fn after(rules: &'a Rules, trace: &[Call]) -> Self {
        let mut model = Self::new(rules);
        for call in trace {
            model.perform(call);
        }
        model
    }

    /// `trace` with its replies, and without the calls that are not allowed where they stand.
    pub fn script(rules: &Rules, mut trace: Trace) -> Script {
        let (mut model, mut replies) = (Model::new(rules), Vec::with_capacity(trace.len()));
        trace.retain(|call| {
            let is_allowed = model.allows(call);
            replies.extend(is_allowed.then(|| model.perform(call)));
            is_allowed
        });
        Script {
            trace,
            replies,
            steps: 0,
        }
    }

    /// Whether `call` may be made now.
    pub(crate) fn allows(&self, call: &Call) -> bool {
        self.rules.methods.offers(call)
            && match self.rules.methods.tag(call) {
                Some(Tag::Take | Tag::Look) => {
                    self.rules.reads_when_empty || !self.items.is_empty()
                }
                Some(Tag::Second) => self.first.is_none(),
                Some(Tag::First) => self.first.is_some(),
                _ => true,
            }
    }

    /// Makes `call`, and returns the right reply.
    pub(crate) fn perform(&mut self, call: &Call) -> Reply {
        let item = |item: Option<Value>| item.map_or(Reply::None, Reply::Number);
        let is_a_stack = self.rules.model == Some(Structure::Stack);
        let is_full = self.capacity == Some(self.items.len());
        match self.rules.methods.tag(call) {
            Some(Tag::Put) if is_full => return Reply::Err(call.argument(0)),
            Some(Tag::Put) => {
                self.items.push_back(call.argument(0));
                return self.capacity.map_or(Reply::Nothing, |_| Reply::Ok);
            }
            Some(Tag::Take) => {
                return item(match &mut self.poured {
                    Some(poured) => poured.pop(),
                    None if is_a_stack => self.items.pop_back(),
                    None => self.items.pop_front(),
                });
            }
            Some(Tag::Look) if is_a_stack => return item(self.items.back().copied()),
            Some(Tag::Look) => return item(self.items.front().copied()),
            Some(Tag::Min) => return item(self.items.iter().min().copied()),
            Some(Tag::Len) => return Reply::Number(self.items.len() as Value),
            Some(Tag::IsEmpty) => return Reply::Flag(self.items.is_empty()),
            Some(Tag::IsFull) => return Reply::Flag(is_full),
            Some(Tag::Pour) => {
                (self.poured.get_or_insert_default()).extend(self.items.drain(..).rev());
            }
            Some(Tag::New) => self.capacity = Some(call.argument(0) as usize),
            Some(Tag::Keep) => self.kept.clone_from(&self.items),
            Some(Tag::Restore) => self.items.clone_from(&self.kept),
            Some(Tag::Second) => {
                let second = Self {
                    capacity: self.capacity,
                    ..Self::new(self.rules)
                };
                self.first = Some(Box::new(std::mem::replace(self, second)));
            }
            Some(Tag::First) => {
                if let Some(first) = self.first.take() {
                    *self = *first;
                }
            }
            Some(Tag::Thread | Tag::Turn) | None => {}
        }
        Reply::Nothing
    }

    /// The items held, oldest first.
    pub(crate) fn items(&self) -> &VecDeque<Value> {
        &self.items
    }
}

impl Rules {
    /// Makes a trace of puts, takes and reads mean for this kata what it does for a plain queue:
    /// what was put is poured before it is taken, and there is exactly the room that is needed.
    pub fn adapt(&self, trace: Trace) -> Trace {
        let (pour, new) = (
            self.methods.tagged(Tag::Pour),
            self.methods.tagged(Tag::New),
        );
        if pour.is_none() && new.is_none() {
            return trace;
        }
        let mut adapted = Vec::with_capacity(trace.len() + 1);
        let (mut held, mut most, mut has_unpoured): (Value, Value, bool) = (0, 1, false);
        for call in trace {
            match self.methods.tag(&call) {
                Some(Tag::Put) => (held, has_unpoured) = (held + 1, true),
                Some(Tag::Take) => {
                    adapted.extend(pour.filter(|_| has_unpoured).map(|pour| pour.call_with(0)));
                    (held, has_unpoured) = (0.max(held - 1), false);
                }
                _ => {}
            }
            most = most.max(held);
            adapted.push(call);
        }
        adapted.splice(..0, new.map(|new| new.call_with(most)));
        adapted
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{self, any_trace};

    /// The values that the calls with `tag` were given, or gave.
    fn values(rules: &Rules, trace: &[Call], tag: Tag) -> Vec<Value> {
        let Script { trace, replies, .. } = Model::script(rules, trace.to_vec());
        let value = |(call, reply): (&Call, Reply)| match reply {
            _ if rules.methods.tag(call) != Some(tag) => None,
            Reply::Number(value) => Some(value),
            _ => call.arguments().first().copied(),
        };
        trace.iter().zip(replies).filter_map(value).collect()
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn a_queue_gives_back_what_was_put_in_the_same_order(trace in any_trace()) {
            let rules = testing::queue_rules();
            let mut seen = values(&rules, &trace, Tag::Take);
            seen.extend(Model::after(&rules, &trace).items());
            prop_assert_eq!(seen, values(&rules, &trace, Tag::Put));
        }

        #[test]
        fn a_stack_take_undoes_the_put_before_it(trace in any_trace(), value: Value) {
            let rules = testing::stack_rules();
            let mut model = Model::after(&rules, &trace);
            let before = model.items().clone();
            model.perform(&rules.methods.call(Tag::Put, value));
            prop_assert_eq!(model.perform(&rules.methods.call(Tag::Take, 0)), Reply::Number(value));
            prop_assert_eq!(model.items(), &before);
        }

        #[test]
        fn reads_foretell_the_takes(trace in any_trace(), stack: bool) {
            let rules = if stack { testing::stack_rules() } else { testing::queue_rules() };
            let held = values(&rules, &trace, Tag::Put).len() - values(&rules, &trace, Tag::Take).len();
            let mut model = Model::after(&rules, &trace);
            let mut ask = |tag| model.perform(&rules.methods.call(tag, 0));
            prop_assert_eq!(ask(Tag::Len), Reply::Number(held as Value));
            prop_assert_eq!(ask(Tag::IsEmpty), Reply::Flag(held == 0));
            prop_assert_eq!(ask(Tag::Look), ask(Tag::Take));
        }

        #[test]
        fn an_allowed_trace_never_finds_the_queue_empty(trace in any_trace()) {
            let free = testing::queue_rules();
            let strict = Rules { reads_when_empty: false, ..free.clone() };
            prop_assert!(!Model::script(&strict, trace.clone()).replies.contains(&Reply::None));
            prop_assert_eq!(values(&strict, &trace, Tag::Take), values(&free, &trace, Tag::Take));
        }
    }
}
