//! What a kata's oracle needs. It is made once, kept in the cache, and serves every answer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};
use kata_catalog::Kata;
use kata_judge::{Cause, Halt, Oracle, Process, Record, Stop};
use kata_languages::cache::Key;
use kata_languages::rust::Executable;

use crate::Grader;

/// Those that have been used, by their keys in the cache.
#[derive(Clone, Default)]
pub(crate) struct Records(Arc<Mutex<HashMap<Key, Recorded>>>);

#[derive(Clone)]
struct Recorded {
    record: Arc<Record>,
    /// The solution, if there is no model. It is asked about the traces that are not on record.
    solution: Option<Executable>,
}

impl Records {
    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Recorded>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Grader {
    /// The oracle of `kata`. If its record has to be made, other threads wait for that.
    pub(crate) fn oracle(&self, kata: &Kata) -> Result<Oracle> {
        self.fetch_record(kata)?;
        let (key, mut records) = (self.key("record", kata)?, self.records.lock());
        if !records.contains_key(&key) {
            records.insert(key.clone(), self.make_record(kata)?);
        }
        Ok(self.oracle_from(kata, records[&key].clone()))
    }

    /// Takes the record of `kata` from the cache, if it is there.
    pub(crate) fn fetch_record(&self, kata: &Kata) -> Result<()> {
        let (key, mut records) = (self.key("record", kata)?, self.records.lock());
        if records.contains_key(&key) {
            return Ok(());
        }
        let Some(record) = key.load().and_then(|bytes| Record::from_bytes(&bytes)) else {
            return Ok(());
        };
        let solution = match kata.rules.model {
            Some(_) => None,
            None => match self.key("solution", kata)?.load() {
                Some(bytes) => Some(Executable::from_bytes(&bytes)?),
                None => return Ok(()),
            },
        };
        let record = Arc::new(record);
        records.insert(key, Recorded { record, solution });
        Ok(())
    }

    fn make_record(&self, kata: &Kata) -> Result<Recorded> {
        let solution = kata
            .rules
            .model
            .is_none()
            .then(|| self.solution(kata.in_rust()));
        let recorded = Recorded {
            record: Arc::default(),
            solution: solution
                .transpose()?
                .map(|program| Executable::of(&program)),
        };
        // Read before it has run, and so before it could have changed itself.
        let program = recorded.solution.as_ref().map(Executable::to_bytes);
        let program = program.transpose()?;
        let mut oracle = self.oracle_from(kata, recorded.clone());
        oracle.prepare().or_else(blame_the_solution)?;

        if let Some(program) = program {
            self.key("solution", kata)?.store(&program);
        }
        self.key("record", kata)?.store(&recorded.record.to_bytes());
        Ok(recorded)
    }

    fn oracle_from(&self, kata: &Kata, Recorded { record, solution }: Recorded) -> Oracle {
        let start = |solution| Box::new(self.compiler.program(solution)) as Box<dyn Process>;
        Oracle::new(&kata.rules, solution.map(start), record)
    }

    fn key(&self, kind: &str, kata: &Kata) -> Result<Key> {
        let sources = [
            &self.compiler.identity()?,
            kata.manifest(),
            kata.in_rust().solution(),
        ];
        Ok(Key::new(kind, &sources))
    }
}

/// The error for a solution that has halted.
pub(crate) fn blame_the_solution<T>(halt: Halt) -> Result<T> {
    match halt.cause {
        Cause::Stopped(Stop::Unavailable(reason)) => bail!(reason),
        _ => bail!("the kata's solution crashes or hangs"),
    }
}
