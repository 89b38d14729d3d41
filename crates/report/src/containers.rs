//! How an answer's containers are shown, and the words for what happens in them.

use std::collections::VecDeque;

use kata_judge::{
    Board, Container, Effect, Entry, Happening, Misuse, Picture, Place, Replay, Rules, Spot,
    Structure, Touch,
};

/// A stack or a queue with more entries than this shows only its ends.
const MOST_ENTRIES: usize = 6;

/// A picture shows this many holders of a chain, and this many chains.
const LONGEST_CHAIN: usize = 8;
const MOST_CHAINS: usize = 4;

/// The heading of the column with this index.
pub(crate) fn heading(rules: &Rules, column: usize) -> String {
    let numbered = |kind| format!("{kind} {}", column + 1);
    let Some(containers) = &rules.containers else {
        return numbered("container");
    };
    let is_two_stack_queue =
        rules.model == Some(Structure::Queue) && (containers.at_most == 2 || containers.standard);
    match (containers.kind, column, &containers.columns) {
        (_, 0 | 1, Some(names)) => names[column].clone(),
        (Container::Queue, 0, _) if containers.at_most == 1 => "queue".to_owned(),
        (Container::Queue, ..) => numbered("queue"),
        (_, 0, _) if is_two_stack_queue => "inbox".to_owned(),
        (_, 1, _) if is_two_stack_queue => "outbox".to_owned(),
        _ => numbered("stack"),
    }
}

/// The heading of a column of `replay`. A container that is alone is neither inbox nor outbox.
fn heading_in(rules: &Rules, replay: &Replay, column: usize) -> String {
    match replay.has_one_container {
        true => "container".to_owned(),
        false => heading(rules, column),
    }
}

fn columns_drawn(replay: &Replay) -> usize {
    if replay.has_one_container {
        1
    } else {
        replay.columns
    }
}

/// A heading for each of the [`cells`].
pub(crate) fn headings(rules: &Rules, replay: &Replay) -> Vec<String> {
    let holders = has_holders(replay).then_some(match rules.container() {
        Some(Container::Slots) => "slots",
        Some(Container::Node) => "nodes",
        _ => "lists in memory",
    });
    let columns = (0..columns_drawn(replay)).map(|column| heading_in(rules, replay, column));
    columns.chain(holders.map(String::from)).collect()
}

/// Each stack or queue, and then the picture of any holders.
pub(crate) fn cells(replay: &Replay, board: &Board) -> Vec<String> {
    let picture = board
        .note
        .and_then(|note| replay.note(note).picture.as_ref());
    let picture = has_holders(replay).then(|| picture.map(draw).unwrap_or_default());
    let columns = board
        .columns
        .iter()
        .take(columns_drawn(replay))
        .map(|entries| format!("[{}]", list(entries)));
    columns.chain(picture).collect()
}

pub(crate) fn has_holders(replay: &Replay) -> bool {
    let kinds = [Container::Slots, Container::Node, Container::List];
    kinds.into_iter().any(|kind| replay.uses(kind))
}

/// How to read the [`cells`].
pub(crate) fn legend(rules: &Rules) -> &'static str {
    match rules.container() {
        _ if rules.has_standard_containers() => "Each container is drawn from front to back.",
        Some(Container::Stack) => "The top of a stack is on the right.",
        Some(Container::Queue) => "The front of a queue is on the left.",
        Some(Container::Slots) => "`_` is an empty slot.",
        Some(Container::Node) => "Each node leads to the one on its right. `_` has no item.",
        Some(Container::List) => "The top of a list is on the left. `~` is a suspension.",
        None => "Only the containers of `kata_kit` are drawn and counted.",
    }
}

/// Entries from the bottom of a stack, or the front of a queue.
pub(crate) fn list(entries: &VecDeque<Entry>) -> String {
    let labels = |range| {
        let labels: Vec<_> = entries.range(range).copied().map(label).collect();
        labels.join(" ")
    };
    match entries.len() {
        len @ ..=MOST_ENTRIES => labels(0..len),
        len => format!("{} .. {}", labels(0..2), labels(len - 2..len)),
    }
}

fn label(entry: Entry) -> String {
    match entry {
        Entry::Item { value, .. } | Entry::Number { value } | Entry::Integer { value } => {
            value.to_string()
        }
        Entry::Pair { first, second } => format!("{first}/{second}"),
        Entry::Wrapped { .. } | Entry::Other => "?".to_owned(),
    }
}

fn draw(Picture(chains): &Picture) -> String {
    let spot = |spot: &Spot| match *spot {
        Spot::Full(entry) => label(entry),
        Spot::Empty => "_".to_owned(),
        Spot::Suspended => "~".to_owned(),
    };
    let chain = |spots: &Vec<Spot>| {
        let labels = spots.iter().map(spot).collect();
        format!("[{}]", join(labels, LONGEST_CHAIN, LONGEST_CHAIN - 2))
    };
    match chains.len() {
        0 => "none".to_owned(),
        _ => join(
            chains.iter().map(chain).collect(),
            MOST_CHAINS,
            MOST_CHAINS - 1,
        ),
    }
}

/// The `parts` in a row. If there are more than `most`, only the first `kept` are.
fn join(mut parts: Vec<String>, most: usize, kept: usize) -> String {
    if parts.len() > most {
        parts.splice(kept.., ["..".to_owned()]);
    }
    parts.join(" ")
}

/// What `effect` did, if it is worth a row.
pub(crate) fn describe(rules: &Rules, replay: &Replay, effect: Effect) -> Option<String> {
    let name = |column| heading_in(rules, replay, column);
    match effect {
        Effect::Pushed(column, _, entry) => Some(format!("{} into {}", label(entry), name(column))),
        Effect::Popped(column, _, entry) => {
            Some(format!("{} out of {}", label(entry), name(column)))
        }
        Effect::Discarded(column) => Some(format!("{} dropped", name(column))),
        Effect::Swapped => Some("queues found swapped".to_owned()),
        Effect::Misused(column, misuse) => {
            let what = match misuse {
                Misuse::Escape(_) => "uncounted",
                _ => "illegal",
            };
            let place = match misuse.line() {
                0 => String::new(),
                line => format!(", line {line}"),
            };
            Some(format!("{what} use of {}{place}", name(column)))
        }
        Effect::Noted(note) => tell(replay.note(note).happening),
        Effect::Read { .. } => None,
    }
}

fn tell(happening: Happening) -> Option<String> {
    use Happening::{Filled, Vacated};
    Some(match happening {
        Filled(Place::Slot { index, .. }, entry) => format!("{} into slot {index}", label(entry)),
        Filled(Place::Node, entry) => format!("{} into a new node", label(entry)),
        Filled(Place::List, entry) => format!("{} pushed on a list", label(entry)),
        Filled(Place::Suspension, _) => "work is suspended".to_owned(),
        Vacated(Place::Slot { index, .. }, entry) => {
            format!("{} out of slot {index}", label(entry))
        }
        Vacated(Place::Node | Place::List, entry) => format!("{} out of its node", label(entry)),
        Vacated(Place::Suspension, _) => "a suspension has run".to_owned(),
        Happening::GaveNothing => "empty node gives no item".to_owned(),
        Happening::Touched(entry, touch) => {
            let how = match touch {
                Touch::Looked => "looked at",
                Touch::Popped => "popped off a list",
                Touch::Followed => "has its link followed",
                Touch::Linked => "linked to a next",
                Touch::Unlinked => "unlinked from its next",
            };
            format!("{} {how}", entry.map_or("empty node".to_owned(), label))
        }
        Happening::TouchedEmptySlot(index) => format!("slot {index} is empty"),
        Happening::Locked(lock) => format!("takes lock {lock}"),
        Happening::Unlocked(lock) => format!("frees lock {lock}"),
        Happening::Stuck(lock) => format!("stuck on lock {lock}"),
        Happening::Returned => return None,
    })
}
