//! What came of one trace.

use kata_protocol::{Choice, Footprint};

use crate::ledger::{Peaks, Recording};
use crate::{Call, Raised, Reply, Stop, Trace, Unit};

/// What came of one trace.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Whether the constructor returned.
    pub created: bool,
    /// One for each call that returned.
    pub returns: Vec<Return>,
    /// What cut it short, if anything did.
    pub raised: Option<Raised>,
    /// The texts that the answer gave, if that is its task.
    pub written: Vec<String>,
    /// Where it kept its items.
    pub(crate) peaks: Peaks,
    /// The memory that it used, if its steps were counted.
    pub(crate) footprint: Footprint,
    /// Each time that more than one thread could have gone on.
    pub(crate) choices: Vec<Choice>,
    /// Every change, if they were to be recorded and were not too many.
    pub(crate) recording: Recording,
}

/// What one call returned and cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Return {
    /// What it returned.
    pub reply: Reply,
    /// How many moves it made.
    pub moves: u64,
    /// How many steps it took, if they were counted.
    pub steps: u64,
}

impl Return {
    pub(crate) fn work(self, unit: Unit) -> u64 {
        match unit {
            Unit::Moves => self.moves,
            Unit::Steps => self.steps,
        }
    }
}

impl Run {
    /// A run that gave these replies, and in which nothing else was seen.
    pub fn replying(replies: impl IntoIterator<Item = Reply>) -> Self {
        let returns = replies.into_iter().map(|reply| Return {
            reply,
            moves: 0,
            steps: 0,
        });
        Self {
            created: true,
            returns: returns.collect(),
            ..Self::default()
        }
    }

    /// The replies, in order.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        self.returns.iter().map(|returned| returned.reply)
    }

    /// The moves of all the calls.
    pub fn moves(&self) -> u64 {
        self.returns.iter().map(|returned| returned.moves).sum()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.returns.iter().map(|returned| returned.steps).sum()
    }

    /// Where in `trace` this run had got to when it stopped. Threads run together, so a stop among
    /// them is placed at their last turn.
    pub(crate) fn moment(&self, trace: &[Call]) -> Moment {
        let mut current = self.returns.len();
        if trace[..current].iter().any(Call::is_scheduling) {
            let last_turn = trace.iter().rposition(|call| call.method == Call::TURN);
            current = current.max(last_turn.unwrap_or(trace.len() - 1));
        }
        match trace.get(..=current) {
            _ if !self.created => Moment::Creating,
            Some(so_far) => Moment::Performing(so_far.to_vec()),
            None => Moment::Dropping(trace.to_vec()),
        }
    }
}

/// A point in the life of an instance.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// In its constructor.
    Creating,
    /// In the last call of this trace.
    Performing(Trace),
    /// Being dropped, after this trace.
    Dropping(Trace),
}

impl Moment {
    /// The calls that lead to this moment.
    pub fn trace(&self) -> &[Call] {
        match self {
            Self::Creating => &[],
            Self::Performing(trace) | Self::Dropping(trace) => trace,
        }
    }

    /// The call under way.
    pub fn call(&self) -> Option<&Call> {
        match self {
            Self::Performing(trace) => trace.last(),
            Self::Creating | Self::Dropping(_) => None,
        }
    }
}

/// The answer could not go on.
#[derive(Clone, Debug)]
pub struct Halt {
    /// Why.
    pub cause: Cause,
    /// When, if that could be found out.
    pub moment: Option<Moment>,
}

/// Why an answer could not go on.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// One call went on using its containers, far past any need.
    Runaway,
    /// Its process stopped.
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self {
            cause: Cause::Stopped(stop),
            moment: None,
        }
    }
}

impl Halt {
    /// Whether the answer could not be run at all, so that nothing can be said about it.
    pub(crate) fn is_unavailable(&self) -> bool {
        matches!(self.cause, Cause::Stopped(Stop::Unavailable(_)))
    }
}

/// `None` if the answer halted, for where that is not what is to be reported.
pub(crate) fn unless_halted<T>(result: Result<T, Halt>) -> Result<Option<T>, Halt> {
    match result {
        Err(halt) if halt.is_unavailable() => Err(halt),
        result => Ok(result.ok()),
    }
}
