//! Questions that are made from a trace, and so can be marked exactly.

use fastrand::Rng;
use kata_grading::Drawing;

use crate::{Event, History};

/// The katas whose traces a quiz is on.
pub(crate) const TWO_STACK_QUEUES: [&str; 3] =
    ["two-stack-queue", "empty-handling", "leetcode-232"];

/// A question on the usual two-stack queue, whose answer is some numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    /// The question, in Markdown.
    pub ask: String,
    expected: Vec<u32>,
    drawing: Drawing,
}

impl Quiz {
    /// Whether an interview has any to offer. An onsite may be on another problem, and until its
    /// queue is over, the question would give the design away.
    pub fn suits(history: &History) -> bool {
        let mut over = history.stages_over().iter();
        !history.plan.is_onsite || over.any(|stage| TWO_STACK_QUEUES.contains(&&*stage.kata))
    }

    /// The next for an interview. The three kinds take turns.
    pub fn next(history: &History) -> Self {
        let asked = history
            .events
            .iter()
            .filter(|(_, event)| matches!(event, Event::Quizzed { .. }))
            .count() as u64;
        Self::generate(asked % 3, history.started_at.wrapping_add(asked))
    }

    pub(crate) fn generate(kind: u64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut unused: Vec<u32> = (1..=9).collect();
        rng.shuffle(&mut unused);
        // The second burst has more than is taken from it, so the outbox never ends empty.
        let (first, second) = (rng.u32(2..=4), rng.u32(3..=4));
        let early = rng.u32(1..first);
        let bursts = [(first, early), (second, first - early + rng.u32(1..second))];

        let (mut inbox, mut outbox, mut rows) = (Vec::new(), Vec::new(), Vec::new());
        let (mut moves, mut reply) = (0, 0);
        let mut add = |operation: String, reply: String, stacks: [&[u32]; 2], moves: u32| {
            let [inbox, outbox] = stacks.map(|stack| format!("{stack:?}").replace(',', ""));
            rows.push(vec![operation, reply, inbox, outbox, moves.to_string()]);
        };
        for (puts, takes) in bursts {
            for item in unused.drain(..puts as usize) {
                inbox.push(item);
                moves += 1;
                add(
                    format!("enqueue {item}"),
                    String::new(),
                    [&inbox, &outbox],
                    moves,
                );
            }
            for _ in 0..takes {
                if outbox.is_empty() {
                    moves += 2 * inbox.len() as u32;
                    outbox.extend(inbox.drain(..).rev());
                }
                reply = outbox.pop().expect("no more is taken than was put");
                moves += 1;
                add(
                    "dequeue".to_owned(),
                    reply.to_string(),
                    [&inbox, &outbox],
                    moves,
                );
            }
        }
        let (question, expected) = match kind {
            0 => ("What does the last dequeue return?", vec![reply]),
            1 => ("What is in the outbox now, from bottom to top?", outbox),
            _ => (
                "How many moves was that in all? Each push or pop is one.",
                vec![moves],
            ),
        };
        let setting =
            "A new two-stack queue pours only when a dequeue finds the outbox empty. It performs:";
        let trace: Vec<&str> = rows.iter().map(|row| &*row[0]).collect();
        let headings = ["operation", "reply", "inbox", "outbox", "moves so far"];
        Self {
            ask: format!("{setting} {}. {question}", trace.join(", ")),
            expected,
            drawing: Drawing {
                headings: headings.map(String::from).into(),
                rows,
                ..Drawing::default()
            },
        }
    }

    /// The event that answering with `said` is. `None` if that is not made of numbers.
    pub fn mark(&self, said: &str) -> Option<Event> {
        let words =
            said.split(|character: char| character.is_whitespace() || ",[]().".contains(character));
        let numbers = words
            .filter(|word| !["", "Some", "moves"].contains(word))
            .map(str::parse);
        let numbers: Vec<u32> = numbers.collect::<Result<_, _>>().ok()?;
        let expected: Vec<_> = self.expected.iter().map(u32::to_string).collect();
        (!numbers.is_empty()).then(|| Event::Quizzed {
            ask: self.ask.clone(),
            said: said.to_owned(),
            expected: expected.join(" "),
            is_right: numbers == self.expected,
            drawing: (numbers != self.expected).then(|| self.drawing.clone()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works the answers out from the question's own text, by counting.
    #[test]
    fn every_quiz_has_the_answer_that_its_trace_gives() {
        for seed in 0..200 {
            let [reply, outbox, moves] = [0, 1, 2].map(|kind| Quiz::generate(kind, seed));
            let items: Vec<u32> = reply
                .ask
                .chars()
                .filter_map(|character| character.to_digit(10))
                .collect();
            let takes = reply.ask.matches(", dequeue").count();
            assert_eq!(reply.expected, [items[takes - 1]]);
            assert!(outbox.expected.iter().rev().eq(&items[takes..]) && takes < items.len());
            assert_eq!(moves.expected, [(3 * items.len() + takes) as u32]);
        }
    }

    #[test]
    fn only_numbers_are_marked() {
        let quiz = Quiz {
            ask: String::new(),
            expected: vec![3, 2],
            drawing: Drawing::default(),
        };
        let is_right = |said| {
            quiz.mark(said)
                .map(|event| matches!(event, Event::Quizzed { is_right: true, .. }))
        };
        assert_eq!(
            ["[3, 2]", "2 3", "not 3 2", ""].map(is_right),
            [Some(true), Some(false), None, None]
        );
    }
}
