//! Traces that a person might have written: short, with small values. They are the same every time.

use fastrand::Rng;
use kata_catalog::Kata;
use kata_judge::{Argument, Call, Method, Trace, Type, Value};

const TRACES: usize = 600;
const SHORT: usize = 8;
/// Some methods cannot be called until much else has been.
const LONG: usize = 30;

/// Traces of `kata`. A quarter of them reach for its edges. An argument rises if it has an order,
/// or if `is_a_time` holds for its name.
pub(crate) fn traces(kata: &Kata, is_a_time: fn(&str) -> bool) -> Vec<Trace> {
    let edges = &kata.rules.edges[..];
    let methods: Vec<_> = kata.rules.methods.own().collect();
    let trace = |index: usize| {
        let mut sampler = Sampler {
            random: Rng::with_seed(index as u64),
            largest: [3, 5, 9][index % 3],
            edges: if index.is_multiple_of(4) { edges } else { &[] },
            is_a_time,
            time: 0,
        };
        let len = if index.is_multiple_of(5) { LONG } else { SHORT };
        let call = |_| {
            let method = methods[sampler.random.usize(..methods.len())];
            sampler.call(method)
        };
        let constructor = kata.rules.methods.default_constructor();
        constructor.into_iter().chain((0..len).map(call)).collect()
    };
    (0..TRACES).map(trace).collect()
}

struct Sampler<'a> {
    random: Rng,
    largest: Value,
    edges: &'a [Value],
    is_a_time: fn(&str) -> bool,
    /// The last value of an argument that rises.
    time: Value,
}

impl Sampler<'_> {
    fn call(&mut self, method: &Method) -> Call {
        let arguments = method.arguments.iter();
        let values: Vec<_> = arguments.map(|argument| self.value(argument)).collect();
        Call::new(method.number, &values)
    }

    fn value(&mut self, argument: &Argument) -> Value {
        if argument.kind == Type::Bool {
            return argument.fit(self.random.bool().into());
        }
        let edge = self
            .random
            .choice(self.edges)
            .filter(|_| self.random.bool());
        let mut value = edge.map_or_else(|| self.random.i64(1..=self.largest), |&edge| edge);
        if argument.order.is_some() || (self.is_a_time)(&argument.name) {
            self.time = self.time.saturating_add(value);
            value = self.time;
        }
        argument.fit(value)
    }
}
