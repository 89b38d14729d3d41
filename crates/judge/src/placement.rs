//! Whether an answer keeps its items where the kata says.

use std::collections::HashSet;

use kata_protocol::SURVEYED_VALUES;

use crate::answer::Options;
use crate::ledger::Peaks;
use crate::{Container, Halt, Items, Judge, Mistake, Misuse, Reply, Rules, Run, Tag};

/// Between operations, a field or two may hold items.
const FIELDS: u32 = 2;

/// During one, there is also the argument, and the item on its way between containers.
const IN_HAND: u32 = 2;

/// So this many items may be in no container at some moment.
pub(crate) const MOST_OUTSIDE: u32 = FIELDS + IN_HAND;

/// A way of keeping items that the kata does not allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    /// They were in another of the kit's containers.
    WrongKind(Container),
    /// They were in this many containers at once.
    TooMany(u32),
    /// This many stayed outside the containers.
    KeptOutside(u32),
    /// This many were outside the containers in the middle of an operation.
    PassedOutside(u32),
    /// The containers held this many entries too many, so the replies came from somewhere else.
    Surplus(u32),
    /// Of the items in a survey of the heap, this many were in memory of the answer's own.
    Elsewhere(u32),
    /// A standard container was used in a way that the kata's container cannot be.
    Misused(Misuse),
}

impl Breach {
    /// The breach in one run's figures. They mean nothing if the answer loses items.
    pub(crate) fn of(rules: &Rules, peaks: Peaks) -> Option<Self> {
        let containers = rules.containers.as_ref()?;
        let allowed = peaks.in_use(containers.kind);
        let is_stray = |&kind: &Container| kind != containers.kind && peaks.in_use(kind) > 0;
        if let Some(misuse) = peaks.misuse {
            Some(Self::Misused(misuse))
        } else if let Some(kind) = Container::ALL.into_iter().find(is_stray) {
            Some(Self::WrongKind(kind))
        } else if allowed > containers.at_most {
            Some(Self::TooMany(allowed))
        } else if peaks.outside_at_rest > FIELDS {
            Some(Self::KeptOutside(peaks.outside_at_rest))
        } else if peaks.outside_in_flight > MOST_OUTSIDE {
            Some(Self::PassedOutside(peaks.outside_in_flight))
        } else {
            (peaks.surplus > FIELDS && containers.items != Items::Clone)
                .then_some(Self::Surplus(peaks.surplus))
        }
    }

    /// The mistake that this is. `None` if it means only that the moves could not all be counted,
    /// which is no fault where the answer may choose its containers.
    pub fn mistake(self, rules: &Rules) -> Option<Mistake> {
        match self {
            Self::Misused(Misuse::Reach(_)) => Some(Mistake::ILLEGAL_ACCESS),
            Self::Misused(Misuse::WrongEnd(_) | Misuse::CallStack(_)) | Self::TooMany(_) => {
                Some(Mistake::WRONG_CONTAINER)
            }
            _ => (!rules.has_standard_containers()).then_some(Mistake::WRONG_CONTAINER),
        }
    }

    /// `first`, unless only `second` is a mistake.
    pub(crate) fn graver(rules: &Rules, first: Option<Self>, second: Option<Self>) -> Option<Self> {
        let both = first.into_iter().chain(second);
        both.min_by_key(|breach| breach.mistake(rules).is_none())
    }

    /// Keeps in `gravest` any graver breach that `run` shows.
    pub(crate) fn note(gravest: &mut Option<Self>, rules: &Rules, run: &Run) {
        *gravest = Self::graver(rules, *gravest, Self::of(rules, run.peaks));
    }
}

impl Judge {
    /// Looks for items that are kept beside the containers, where no move would show them.
    pub(crate) fn survey_the_heap(&mut self) -> Result<Option<Breach>, Halt> {
        let rules = &self.rules;
        // A list is shared and lazy, so what is its memory cannot be told.
        let can_be_surveyed = rules
            .container()
            .is_some_and(|kind| kind != Container::List)
            && rules.methods.are_generic()
            && rules.model.is_some()
            && self.answer.process.abilities().sees_memory;
        if !can_be_surveyed {
            return Ok(None);
        }
        let mut trace: Vec<_> = SURVEYED_VALUES
            .map(|value| rules.methods.call(Tag::Put, value))
            .collect();
        let half = trace.len() as u32 / 2;
        trace.push(rules.methods.call(Tag::Take, 0));
        let options = Options {
            survey: true,
            ..Options::summed()
        };
        let elsewhere = self
            .run_with(&rules.adapt(trace), options)?
            .footprint
            .items_elsewhere;
        Ok((elsewhere > half).then_some(Breach::Elsewhere(elsewhere)))
    }

    /// Looks for a breach in an answer whose replies may be wrong. An item that is lost was not
    /// kept anywhere, so only those that come back count against it.
    pub(crate) fn probe_placement(&mut self) -> Result<Option<Breach>, Halt> {
        let rules = &self.rules;
        let put = rules
            .methods
            .tagged(Tag::Put)
            .filter(|_| rules.model.is_some() && rules.containers.is_some());
        let Some(put) = put else {
            return Ok(None);
        };
        let items = put.arguments[0].plainest(12).count();
        let run = self.run(&rules.adapt(rules.fill_then_drain(items, items)))?;
        let returned = run.replies().filter_map(|reply| match reply {
            Reply::Number(item) => Some(item),
            _ => None,
        });
        let lost = items.saturating_sub(returned.collect::<HashSet<_>>().len()) as u32;
        let mut certain = run.peaks;
        certain.outside_at_rest = certain.outside_at_rest.saturating_sub(lost);
        certain.outside_in_flight = certain.outside_in_flight.saturating_sub(lost);
        certain.surplus = 0;
        Ok(Breach::of(&self.rules, certain))
    }
}
