//! Whether an answer keeps its items where the kata says.

use std::collections::HashSet;

use kata_kit::wire::Custody;

use crate::workload::fill_then_drain;
use crate::{Answer, Halt, Items, Kind, Mistake, Misuse, Options, Reply, Rules, Run};

/// Between operations, a field or two may hold items.
const FIELDS: u32 = 2;

/// During one, there is also the argument, and the item on its way between containers.
const IN_HAND: u32 = 2;

/// A way of keeping items that the kata does not allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    /// They were in another of the kit's containers.
    WrongKind(Kind),
    /// They were in this many containers at once.
    TooMany(u32),
    /// This many stayed outside the containers.
    KeptOutside(u32),
    /// This many were outside the containers in the middle of an operation.
    PassedOutside(u32),
    /// The containers held this many entries too many, so the replies came from somewhere else.
    Surplus(u32),
    /// A standard container was used in a way that the kata's container cannot be.
    Misused(Misuse),
}

impl Breach {
    /// The breach in one run's figures. They mean nothing if the answer loses items.
    pub(crate) fn of(rules: &Rules, custody: Custody) -> Option<Self> {
        let allowed = custody.in_use[rules.from as usize];
        let is_stray = |&kind: &Kind| kind != rules.from && custody.in_use[kind as usize] > 0;
        if let Some(misuse) = custody.misuse {
            Some(Self::Misused(misuse))
        } else if let Some(kind) = Kind::ALL.into_iter().find(is_stray) {
            Some(Self::WrongKind(kind))
        } else if allowed > rules.at_most {
            Some(Self::TooMany(allowed))
        } else if custody.outside_at_rest > FIELDS {
            Some(Self::KeptOutside(custody.outside_at_rest))
        } else if custody.outside_in_flight > FIELDS + IN_HAND {
            Some(Self::PassedOutside(custody.outside_in_flight))
        } else {
            (custody.surplus > FIELDS && rules.items != Items::Clone)
                .then_some(Self::Surplus(custody.surplus))
        }
    }

    /// The mistake that this is. `None` if it means only that the moves could not all be counted,
    /// which is no fault where the answer may choose its containers.
    pub fn mistake(self, rules: &Rules) -> Option<Mistake> {
        match self {
            Self::Misused(Misuse::Reach(_)) => Some(Mistake::ILLEGAL_ACCESS),
            Self::Misused(Misuse::WrongEnd(_)) | Self::TooMany(_) => Some(Mistake::WRONG_CONTAINER),
            _ => rules.leetcode.is_none().then_some(Mistake::WRONG_CONTAINER),
        }
    }

    /// `first`, unless only `second` is a mistake.
    pub(crate) fn graver(rules: &Rules, first: Option<Self>, second: Option<Self>) -> Option<Self> {
        let both = first.into_iter().chain(second);
        both.min_by_key(|breach| breach.mistake(rules).is_none())
    }

    /// Keeps in `gravest` any graver breach that `run` shows.
    pub(crate) fn note(gravest: &mut Option<Self>, rules: &Rules, run: &Run) {
        *gravest = Self::graver(rules, *gravest, Self::of(rules, run.outcome.custody));
    }

    /// Looks for a breach in an answer whose replies may be wrong. An item that is lost was not
    /// kept anywhere, so only those that come back count against it.
    pub(crate) fn probe(rules: &Rules, answer: &mut dyn Answer) -> Result<Option<Self>, Halt> {
        let items = rules.leetcode.map_or(12, |it| it.largest_value as usize);
        let run = answer.run_one(
            &rules.adapt(fill_then_drain(items, items)),
            Options::default(),
        )?;
        let returned = run.replies().filter_map(|reply| match reply {
            Reply::Item(item) => item,
            _ => None,
        });
        let lost = items.saturating_sub(returned.collect::<HashSet<_>>().len()) as u32;
        let seen = run.outcome.custody;
        let certain = Custody {
            outside_at_rest: seen.outside_at_rest.saturating_sub(lost),
            outside_in_flight: seen.outside_in_flight.saturating_sub(lost),
            surplus: 0,
            ..seen
        };
        Ok(Self::of(rules, certain))
    }
}
