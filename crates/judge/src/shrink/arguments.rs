//! Making plainer the arguments that are no items, such as keys, times and capacities.

use std::collections::BTreeSet;

use super::{EFFORT, Shrinker};
use crate::{Argument, Call, Failure, Halt, Rules, Trace, Value};

impl Shrinker<'_> {
    /// Removes a call while the constructor is given one less, where neither can change alone.
    pub(super) fn cut_with_less_room(&mut self) -> Result<bool, Halt> {
        let (rules, mut trace) = (&self.judge.rules, self.best.trace().to_vec());
        let Some(new) = trace.first_mut().filter(|call| call.method == Call::NEW) else {
            return Ok(false);
        };
        let less = |argument: &Argument, value: Value| {
            argument.nearest(value.saturating_sub(1)).max(value.min(1))
        };
        *new = map_arguments(rules, &[*new], less)[0];
        for position in 1..trace.len() - 1 {
            let mut shorter = trace.clone();
            shorter.remove(position);
            if self.effort < EFFORT && self.run(shorter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries plainer values for the arguments that are no items. Returns whether any changed.
    pub(super) fn simplify_other_arguments(&mut self) -> Result<bool, Halt> {
        let before = self.best.trace().to_vec();
        self.run(ranked(&self.judge.rules, &before))?;
        let mut position = 0;
        while position < self.best.trace().len() && self.effort < EFFORT {
            for index in 0..Call::MOST_ARGUMENTS {
                for trace in plainer(&self.judge.rules, self.best.trace(), position, index) {
                    if self.run(trace)? {
                        break;
                    }
                }
                self.bring_towards_zero(position, index)?;
            }
            position += 1;
        }
        Ok(before != self.best.trace())
    }

    /// Looks by halving for where a large argument begins to matter.
    fn bring_towards_zero(&mut self, position: usize, index: usize) -> Result<(), Halt> {
        let value_in = |best: &Failure| best.trace().get(position)?.arguments().get(index).copied();
        let Some(value) = value_in(&self.best).filter(|value| value.unsigned_abs() > 99) else {
            return Ok(());
        };
        let rules = &self.judge.rules;
        let argument = &rules.methods.of(&self.best.trace()[position]).arguments[index];
        if rules.model.is_some() || argument.order.is_some() {
            return Ok(());
        }
        let (mut passing, mut failing) = (argument.nearest(0), value);
        while passing.abs_diff(failing) > 1
            && value_in(&self.best) == Some(failing)
            && self.effort < EFFORT
        {
            let (mut trace, middle) = (self.best.trace().to_vec(), passing.midpoint(failing));
            trace[position].arguments_mut()[index] = middle;
            *(if self.run(trace)? {
                &mut failing
            } else {
                &mut passing
            }) = middle;
        }
        Ok(())
    }
}

/// `trace` with each of the plainer values that one argument could have.
fn plainer(rules: &Rules, trace: &[Call], position: usize, index: usize) -> Vec<Trace> {
    let Some(call) = trace
        .get(position)
        .filter(|call| index < call.arguments().len())
    else {
        return Vec::new();
    };
    let (method, value) = (rules.methods.of(call), call.argument(index));
    let argument = &method.arguments[index];
    if argument.order.is_some() {
        // Every later time moves back with it, so that only the one gap closes.
        let earlier = trace[..position]
            .iter()
            .flat_map(|call| rules.ordered(call));
        let gap = value - argument.after(earlier.last().map(|(time, _)| time), 1);
        let closed = map_arguments(rules, &trace[position..], |argument, time| {
            match argument.order {
                Some(_) => time - gap,
                None => time,
            }
        });
        return Vec::from_iter((gap > 0).then(|| [&trace[..position], &closed].concat()));
    }
    let is_plainer = |&other: &Value| other != value && !method.takes_an_item_at(index);
    let with = |other| {
        let mut trace = trace.to_vec();
        trace[position].arguments_mut()[index] = other;
        trace
    };
    argument
        .plainest(3)
        .take_while(is_plainer)
        .map(with)
        .collect()
}

/// `trace` with the values of its methods' arguments numbered from 1, the least first.
fn ranked(rules: &Rules, trace: &[Call]) -> Trace {
    let start = usize::from(trace.first().is_some_and(|call| call.method == Call::NEW));
    let is_free = |argument: &Argument| argument.order.is_none() && !argument.is_flag();
    let mut values = BTreeSet::new();
    map_arguments(rules, &trace[start..], |argument, value| {
        values.extend(is_free(argument).then_some(value));
        value
    });
    let values = Vec::from_iter(values);
    let calls = map_arguments(rules, &trace[start..], |argument, value| {
        match is_free(argument) && rules.model.is_none() {
            true => argument.nearest(values.partition_point(|&other| other <= value) as Value),
            false => value,
        }
    });
    [&trace[..start], &calls].concat()
}

fn map_arguments(
    rules: &Rules,
    trace: &[Call],
    mut new: impl FnMut(&Argument, Value) -> Value,
) -> Trace {
    let mut mapped = trace.to_vec();
    for call in &mut mapped {
        let arguments = &rules.methods.of(call).arguments;
        for (value, argument) in call.arguments_mut().iter_mut().zip(arguments) {
            *value = new(argument, *value);
        }
    }
    mapped
}
