use kata_protocol::{Kind, Wire};
use rstest::rstest;

use super::*;
use crate::{End, Entry, Place, parse_trace, testing};

/// The run that comes of `trace`, each of whose calls has these events.
fn fold(rules: &Rules, trace: &str, calls: &[&[Event]]) -> Run {
    let mut bytes = Vec::new();
    Message::Created.write(&mut bytes);
    for events in calls {
        events.iter().for_each(|event| event.write(&mut bytes));
        Message::Returned {
            reply: Reply::Nothing,
        }
        .write(&mut bytes);
    }
    Message::Dropping.write(&mut bytes);
    Message::Ended.write(&mut bytes);
    let (progress, run) = read(rules, trace, &bytes, None);
    assert_eq!(progress, Ok(Progress::Ended));
    run
}

fn read(
    rules: &Rules,
    trace: &str,
    bytes: &[u8],
    move_budget: Option<u64>,
) -> (Result<Progress, Unreadable>, Run) {
    let (trace, mut inbox) = (parse_trace(rules, trace).unwrap(), Inbox::default());
    let mut ledger = Ledger::new(rules);
    let options = Options {
        record: Some(INBOX),
        move_budget,
        ..Options::default()
    };
    ledger.begin(&trace, options);
    inbox.add(bytes);
    (ledger.read(&mut inbox), ledger.run().clone())
}

const STACK: Event = Event::Made { kind: Kind::Stack };
const SEQUENCE: Event = Event::Made {
    kind: Kind::Sequence,
};

fn item(item: u32) -> Entry {
    Entry::Item {
        item,
        value: item.into(),
    }
}

fn push(container: u32, entry: Entry) -> Event {
    Event::Added {
        container,
        end: End::Back,
        entry,
        line: 3,
    }
}

fn pop(container: u32, end: End) -> Event {
    Event::Removed {
        container,
        end,
        line: 7,
    }
}

#[test]
fn a_pour_is_counted_and_each_stack_gets_its_column() {
    let pour = [
        pop(1, End::Back),
        STACK,
        push(2, item(2)),
        pop(1, End::Back),
        push(2, item(1)),
    ];
    let serve = [
        pop(1, End::Back),
        pop(2, End::Back),
        Event::HandedBack { item: 1 },
    ];
    let run = fold(
        &testing::queue_rules(),
        "enqueue 1 2, dequeue",
        &[
            &[Event::Given, STACK, push(1, item(1))],
            &[Event::Given, push(1, item(2))],
            &[&pour[..], &serve].concat(),
        ],
    );
    let moves: Vec<_> = run.returns.iter().map(|returned| returned.moves).collect();
    assert_eq!(moves, [1, 1, 5]);
    assert_eq!(
        (
            run.peaks.in_use(Container::Stack),
            run.peaks.outside_at_rest
        ),
        (2, 0)
    );
    let effects: Vec<_> = run
        .recording
        .changes
        .iter()
        .map(|change| change.effect)
        .collect();
    assert_eq!(
        effects[6..],
        [
            Effect::Read { empty: true },
            Effect::Popped(OUTBOX, End::Back, item(1))
        ]
    );
}

#[rstest]
#[case::kept_elsewhere(Entry::Other, 2, 0)]
#[case::perhaps_inside(Entry::Wrapped { room: 2 }, 0, 0)]
#[case::only_the_first(item(1), 1, 0)]
fn an_item_is_outside_unless_it_may_be_in_a_container(
    #[case] entry: Entry,
    #[case] outside: u32,
    #[case] surplus: u32,
) {
    let calls: [&[Event]; 2] = [
        &[Event::Given, STACK, push(1, entry)],
        &[Event::Given, push(1, entry)],
    ];
    let peaks = fold(&testing::queue_rules(), "enqueue 1 2", &calls).peaks;
    assert_eq!((peaks.outside_at_rest, peaks.surplus), (outside, surplus));
}

#[test]
fn an_entry_that_stays_after_its_item_has_gone_is_surplus() {
    let calls: [&[Event]; 2] = [
        &[Event::Given, STACK, push(1, item(1))],
        &[Event::HandedBack { item: 1 }],
    ];
    assert_eq!(
        fold(&testing::queue_rules(), "enqueue 1, dequeue", &calls)
            .peaks
            .surplus,
        1
    );
}

#[rstest]
#[case::as_a_stack(&[pop(1, End::Back)], None)]
#[case::as_a_queue(&[pop(1, End::Front)], Some(Misuse::WrongEnd(7)))]
#[case::at_both_ends(&[pop(1, End::Back), pop(1, End::Front)], Some(Misuse::Reach(7)))]
#[case::in_the_middle(&[Event::Looked { container: 1, end: None, line: 9 }], Some(Misuse::Reach(9)))]
#[case::as_a_slice(&[Event::Escaped { container: 1, may_change: false, line: 9 }], Some(Misuse::Escape(9)))]
#[case::all_at_once(&[Event::Emptied { container: 1 }], None)]
fn a_standard_container_is_judged_by_its_use(
    #[case] events: &[Event],
    #[case] misuse: Option<Misuse>,
) {
    let mut rules = testing::queue_rules();
    rules.containers.as_mut().unwrap().standard = true;
    let join = push(1, Entry::Number { value: 1 });
    let run = fold(
        &rules,
        "enqueue 1 1 1, dequeue",
        &[&[SEQUENCE, join], &[join], &[join], events],
    );
    assert_eq!(run.peaks.misuse, misuse);
}

#[test]
fn nodes_are_pictured_and_one_that_is_never_freed_has_leaked() {
    let node = |number| Event::Filled {
        place: Place::Node,
        entry: item(number),
        next: 0,
    };
    let second = [Event::Given, node(2), Event::Linked { holder: 1, next: 2 }];
    let calls: [&[Event]; 3] = [
        &[Event::Given, node(1)],
        &second,
        &[Event::Freed { holder: 1 }],
    ];
    let run = fold(&testing::queue_rules(), "enqueue 1 2, dequeue", &calls);
    let chain = [1, 2].map(|number| Spot::Full(item(number))).to_vec();
    assert_eq!(run.recording.notes[3].picture, Some(Picture(vec![chain])));
    assert_eq!(run.peaks.leaked, 1);
}

#[test]
fn a_call_that_never_stops_and_a_spent_budget_end_the_reading() {
    let (rules, mut bytes) = (testing::queue_rules(), Vec::new());
    Message::Created.write(&mut bytes);
    [STACK, push(1, item(1)), pop(1, End::Back)]
        .iter()
        .for_each(|event| event.write(&mut bytes));
    Message::Returned {
        reply: Reply::Nothing,
    }
    .write(&mut bytes);
    assert_eq!(
        read(&rules, "len, len", &bytes, Some(2)).0,
        Err(Unreadable::Incomplete)
    );
    assert_eq!(
        read(&rules, "len, len", &bytes, Some(1)).0,
        Ok(Progress::OverBudget)
    );

    (0..EVENTS_PER_CALL).for_each(|_| Event::Read { container: 1 }.write(&mut bytes));
    assert_eq!(
        read(&rules, "len, len", &bytes, None).0,
        Ok(Progress::Runaway)
    );
}

#[test]
fn events_about_what_was_never_made_change_nothing() {
    let strays = [
        push(9, item(9)),
        pop(9, End::Back),
        Event::Freed { holder: 9 },
        Event::Dropped { container: 9 },
    ];
    let run = fold(&testing::queue_rules(), "len", &[&strays]);
    assert_eq!((run.moves(), run.peaks), (0, Peaks::default()));
}
