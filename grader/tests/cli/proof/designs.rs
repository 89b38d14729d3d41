//! Two-stack queues across the choices that learners make: right, and with one mistake put in.

use kata_grading::Verdict;
use rayon::prelude::*;

use super::sample;
use crate::support::check;

/// When the outbox is refilled.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Refill {
    BeforeReads,
    /// Then `peek` may take `&self`.
    AfterWrites,
    /// And `peek` shows a clone of the inbox's first item, if the outbox is empty.
    BeforeTakes,
}

const BOUNDS: [&str; 3] = ["", ": Clone", ": Copy + std::fmt::Debug + Default + Ord"];

const LOOPS: [&str; 4] = [
    "while let Some(item) = self.a.pop() { self.b.push(item); STOP }",
    "for _ in 0..self.a.len() { self.b.push(self.a.pop().unwrap()); STOP }",
    "while !self.a.is_empty() { let item = self.a.pop().expect(\"item\"); self.b.push(item); STOP }",
    "loop { match self.a.pop() { Some(item) => self.b.push(item), None => break } STOP }",
];

const MISTAKES: [&str; 11] = [
    "eager-transfer",
    "partial-transfer",
    "no-reversal",
    "pour-back",
    "costly-enqueue",
    "peek-removes",
    "peek-skips-transfer",
    "size-one-stack",
    "empty-one-stack",
    "empty-panic",
    "wrong-container",
];

#[derive(Clone, Copy, Debug)]
struct Design {
    refill: Refill,
    /// For the methods that only read.
    receiver: &'static str,
    has_count: bool,
    bounds: &'static str,
    pour: &'static str,
}

fn designs() -> Vec<Design> {
    let mut designs = Vec::new();
    for refill in [
        Refill::BeforeReads,
        Refill::AfterWrites,
        Refill::BeforeTakes,
    ] {
        for (receiver, has_count) in [
            ("&self", false),
            ("&self", true),
            ("&mut self", false),
            ("&mut self", true),
        ] {
            for bounds in BOUNDS
                .into_iter()
                .filter(|bounds| refill != Refill::BeforeTakes || !bounds.is_empty())
            {
                designs.extend(LOOPS.map(|pour| Design {
                    refill,
                    receiver,
                    has_count,
                    bounds,
                    pour,
                }));
            }
        }
    }
    designs
}

impl Design {
    /// Whether the design leaves room for `mistake`.
    fn can_make(self, mistake: &str) -> bool {
        match mistake {
            "size-one-stack" | "empty-one-stack" => !self.has_count,
            "peek-skips-transfer" => self.refill != Refill::AfterWrites,
            // There an enqueue is what pours, so pouring back is `costly-enqueue`.
            "pour-back" => self.refill != Refill::AfterWrites,
            _ => true,
        }
    }

    fn source(self, mistake: &str) -> String {
        let when = |condition: bool, code: &str| {
            if condition {
                code.to_owned()
            } else {
                String::new()
            }
        };
        let makes = |id: &str, wrong: &str, right: &str| {
            if mistake == id { wrong } else { right }.to_owned()
        };
        let Self {
            refill,
            receiver,
            has_count,
            bounds,
            pour,
        } = self;
        let [is_lazy, is_eager, has_cache] = [
            Refill::BeforeReads,
            Refill::AfterWrites,
            Refill::BeforeTakes,
        ]
        .map(|kind| kind == refill);

        let stack = makes("wrong-container", "Vec", "kata_kit::Stack");
        let top = makes("wrong-container", "self.b.last()", "self.b.peek()");
        let pour = pour.replace(
            "STOP",
            &makes("partial-transfer", "if self.b.len() == 2 { break; }", ""),
        );
        let pour = makes(
            "no-reversal",
            "std::mem::swap(&mut self.a, &mut self.b);",
            &pour,
        );
        let guard = makes("eager-transfer", "true", "self.b.is_empty()");
        let pours_back = ["pour-back", "costly-enqueue"].contains(&mistake);
        let enqueue = [
            when(
                pours_back && has_cache,
                "if let Some(front) = self.b.peek() { self.first = Some(front.clone()); }",
            ),
            when(
                pours_back,
                "while let Some(older) = self.b.pop() { self.a.push(older); }",
            ),
            when(
                has_cache,
                "if self.a.is_empty() { self.first = Some(item.clone()); }",
            ),
            "self.a.push(item);".to_owned(),
            when(has_count, "self.count += 1;"),
            when(is_eager || mistake == "costly-enqueue", "self.refill();"),
        ];
        let dequeue = [
            when(!is_eager, "self.refill();"),
            makes(
                "empty-panic",
                "let item = self.b.pop().unwrap();",
                "let item = self.b.pop()?;",
            ),
            when(has_count, "self.count -= 1;"),
            when(is_eager, "self.refill();"),
        ];
        let (peek_receiver, peek) = match mistake {
            "peek-removes" => (
                "&mut self",
                "self.shown = self.dequeue(); self.shown.as_ref()".to_owned(),
            ),
            "peek-skips-transfer" => (receiver, top),
            _ if is_lazy => ("&mut self", format!("self.refill(); {top}")),
            _ if is_eager => (receiver, top),
            _ => (
                receiver,
                format!("{top}.or(self.first.as_ref().filter(|_| !self.a.is_empty()))"),
            ),
        };
        let (len, is_empty) = match has_count {
            true => ("self.count".to_owned(), "self.count == 0".to_owned()),
            false => (
                makes(
                    "size-one-stack",
                    "self.b.len()",
                    "self.a.len() + self.b.len()",
                ),
                makes(
                    "empty-one-stack",
                    "self.a.is_empty()",
                    "self.a.is_empty() && self.b.is_empty()",
                ),
            ),
        };
        let (enqueue, dequeue) = (enqueue.concat(), dequeue.concat());
        format!(
            "pub struct TwoStackQueue<T> {{ b: {stack}<T>, a: {stack}<T>, count: usize, first: Option<T>, shown: Option<T> }}
            impl<T{bounds}> TwoStackQueue<T> {{
                pub fn new() -> Self {{ Self {{ a: {stack}::new(), b: {stack}::new(), count: 0, first: None, shown: None }} }}
                pub fn enqueue(&mut self, item: T) {{ {enqueue} }}
                pub fn dequeue(&mut self) -> Option<T> {{ {dequeue} Some(item) }}
                pub fn peek({peek_receiver}) -> Option<&T> {{ {peek} }}
                pub fn len({receiver}) -> usize {{ {len} }}
                pub fn is_empty({receiver}) -> bool {{ {is_empty} }}
                fn refill(&mut self) {{ if {guard} {{ {pour} }} }}
            }}"
        )
    }
}

#[test]
fn no_right_design_is_rejected() {
    let designs = sample(designs(), 16);
    let rejected: Vec<_> = designs
        .par_iter()
        .filter(|design| !check("empty-handling", design.source("")).passed())
        .collect();
    println!(
        "{} right designs, of which {} were rejected.",
        designs.len(),
        rejected.len()
    );
    assert!(rejected.is_empty(), "{rejected:#?}");
}

#[test]
fn a_mistake_that_is_put_in_is_found_and_named() {
    let with_mistakes = |design: Design| {
        MISTAKES
            .into_iter()
            .filter(move |mistake| design.can_make(mistake))
            .map(move |mistake| (design, mistake))
    };
    let wrong = sample(designs().into_iter().flat_map(with_mistakes).collect(), 60);
    let misnamed = wrong.par_iter().filter_map(|&(design, mistake)| {
        let report = check("empty-handling", design.source(mistake));
        assert_eq!(
            report.verdict,
            Verdict::Fail,
            "{design:?} with {mistake}: {report:#?}"
        );
        (report.topic() != mistake)
            .then(|| format!("{mistake} as {}, in {design:?}", report.topic()))
    });
    let misnamed: Vec<String> = misnamed.collect();
    println!(
        "{} wrong designs all failed, and {} were misnamed.\n{}",
        wrong.len(),
        misnamed.len(),
        misnamed.join("\n")
    );
    assert!(20 * misnamed.len() <= wrong.len());
}
