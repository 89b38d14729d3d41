//! The scripts that every answer to a kata is tried on. Each part is worked out once.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use kata_protocol::Wire;

use crate::packed::Packed;
use crate::roles::MethodSet;
use crate::{Halt, Oracle, Roles, random, screening};

/// What the oracle has said about one kata. It can be shared between threads.
#[derive(Debug, Default)]
pub struct Record {
    roles: OnceLock<Roles>,
    parts: [Mutex<Option<Arc<Packed>>>; Part::ALL.len()],
}

/// A set of scripts that is the same for every answer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    /// Every trace of the first few lengths, the shortest first.
    Short,
    /// The kata's own searches.
    Searches,
    /// Every interleaving of the methods that are not tallies.
    Bare,
    /// The same, with the tallies after each call.
    Tallied,
    /// Longer ones with other values, if there is no model.
    Random,
    /// Each pattern, at two small sizes.
    Screening,
    /// The traces at scale.
    Long,
}

impl Part {
    /// In the order that they are needed.
    const ALL: [Self; 7] = [
        Self::Short,
        Self::Searches,
        Self::Bare,
        Self::Tallied,
        Self::Random,
        Self::Screening,
        Self::Long,
    ];
}

impl Record {
    /// The record that [`to_bytes`](Self::to_bytes) gave these for.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let record = Self::default();
        for part in Part::ALL {
            *record.lock(part) = Some(Packed::read(&mut bytes).ok()?.into());
        }
        let mut set = || u64::read(&mut bytes).ok().map(MethodSet);
        let (fills, tallies) = (set()?, set()?);
        record.roles.set(Roles { fills, tallies }).ok()?;
        Some(record)
    }

    /// The bytes of a record that has been [prepared](Oracle::prepare).
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in Part::ALL {
            self.lock(part)
                .iter()
                .for_each(|part| part.write(&mut bytes));
        }
        if let Some(Roles { fills, tallies }) = self.roles.get() {
            fills.0.write(&mut bytes);
            tallies.0.write(&mut bytes);
        }
        bytes
    }

    /// A part is only ever set whole, so a panic cannot have spoilt it.
    fn lock(&self, part: Part) -> MutexGuard<'_, Option<Arc<Packed>>> {
        (self.parts[part as usize].lock()).unwrap_or_else(PoisonError::into_inner)
    }
}

impl Oracle {
    /// Works out the whole record now.
    pub fn prepare(&mut self) -> Result<(), Halt> {
        for part in Part::ALL {
            self.recorded(part)?;
        }
        Ok(())
    }

    pub(crate) fn roles(&mut self) -> Result<Roles, Halt> {
        if let Some(&roles) = self.record.roles.get() {
            return Ok(roles);
        }
        let roles = self.learn_roles()?;
        Ok(*self.record.roles.get_or_init(|| roles))
    }

    /// One part of the record. If another thread is working it out, this waits for that.
    pub(crate) fn recorded(&mut self, part: Part) -> Result<Arc<Packed>, Halt> {
        let record = Arc::clone(&self.record);
        let mut slot = record.lock(part);
        if let Some(scripts) = &*slot {
            return Ok(Arc::clone(scripts));
        }
        self.renew_time();
        let scripts = match part {
            Part::Short => self.short()?,
            Part::Searches => self.own_searches()?,
            Part::Bare => self.bare()?,
            Part::Tallied => self.tallied()?,
            Part::Random => self.scripts(random::traces(&self.rules, 0))?,
            Part::Screening => {
                let roles = self.roles()?;
                self.scripts(screening::traces(&self.rules, roles))?
            }
            Part::Long => self.long()?,
        };
        Ok(Arc::clone(slot.insert(Packed::of(&scripts).into())))
    }
}
