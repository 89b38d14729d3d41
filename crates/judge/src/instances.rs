//! Two instances alive at once. Neither may disturb the other, and a new one starts empty.

use crate::draft::Draft;
use crate::{Call, Failure, Halt, Judge, Roles, Rules, Tag, Trace};

/// What an instance may do before the other's turn: runs of puts and of takes.
const USES: [&[usize]; 4] = [&[], &[1], &[2, 1], &[2, 1, 1]];

impl Judge {
    /// The shortest failure among the traces that have a second instance.
    pub(crate) fn failure_with_two_instances(&mut self) -> Result<Option<Failure>, Halt> {
        if !self.rules.methods.has(Tag::Second) {
            return Ok(None);
        }
        let roles = self.oracle.roles()?;
        let scripts = self.scripts(traces(&self.rules, roles))?;
        let traces: Vec<Trace> = scripts.iter().map(|script| script.trace.clone()).collect();
        let runs = self.run_all(&traces)?;
        let mut results = scripts.iter().zip(&runs);
        if results.all(|(script, run)| Failure::of(&self.rules, script, run).is_none()) {
            return Ok(None);
        }
        // What one trace leaves behind may have spoilt the next, so each gets a new process.
        let mut failures = Vec::new();
        for trace in traces {
            self.answer.restart();
            failures.extend(self.failure_on(trace)?);
        }
        failures.retain(|failure| Call::any_makes_a_second(failure.trace()));
        let Some(shortest) = failures
            .into_iter()
            .min_by_key(|failure| failure.trace().len())
        else {
            return Ok(None);
        };
        // Most likely the earlier reads have no part in it.
        let mut plainer = shortest.trace().to_vec();
        let last = plainer.pop();
        plainer.retain(|call| !self.rules.methods.of(call).is_read());
        plainer.extend(last);
        self.answer.restart();
        Ok(self.failure_on(plainer)?.or(Some(shortest)))
    }
}

fn traces(rules: &Rules, roles: Roles) -> Vec<Trace> {
    let [second, first] = [Tag::Second, Tag::First].map(|tag| vec![rules.methods.call(tag, 0)]);
    if rules.model.is_none() {
        let mut traces = Vec::new();
        for method in rules.methods.own() {
            for (fill, back) in roles
                .fills
                .of(rules)
                .into_iter()
                .flat_map(|fill| [(fill, false), (fill, true)])
            {
                let mut draft = Draft::sized(rules, 3, 0);
                draft.add(fill, 1, |_| 1);
                draft.trace.extend(&second);
                if back {
                    draft.add(fill, 1, |_| 2);
                    draft.trace.extend(&first);
                }
                draft.add(method, 1, |_| 1);
                traces.push(draft.trace);
            }
        }
        return traces;
    }
    let drain = [rules.each_read(), rules.fill_then_drain(0, 3)].concat();

    let mut traces = Vec::new();
    for own in USES.map(|runs| rules.bursts(runs)) {
        for mut other in USES.map(|runs| rules.bursts(runs)) {
            // Its items must not be mistaken for the first's.
            let items = other.iter_mut().flat_map(|call| call.arguments_mut());
            items.for_each(|item| *item += 5);
            traces.push([&own[..], &second, &other, &drain].concat());
            traces.push([&own[..], &second, &other, &first, &drain, &second, &drain].concat());
        }
    }
    traces
}
