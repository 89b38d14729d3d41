//! Each kata's record. It is worked out once, kept in the cache, and serves every answer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use kata_judge::Record;
use kata_languages::cache::Key;

/// The records that have been used, by their keys in the cache.
#[derive(Clone, Default)]
pub(crate) struct Records(Arc<Mutex<HashMap<Key, Arc<Record>>>>);

impl Records {
    /// The record with this `key`, if it has ever been made.
    pub(crate) fn get(&self, key: &Key) -> Option<Arc<Record>> {
        let mut records = self.lock();
        if !records.contains_key(key) {
            records.insert(key.clone(), Record::from_bytes(&key.load()?)?.into());
        }
        records.get(key).cloned()
    }

    /// The same, or else what `make` makes. Other threads wait for that.
    pub(crate) fn get_or_make(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<Arc<Record>>,
    ) -> Result<Arc<Record>> {
        self.get(key);
        let mut records = self.lock();
        if !records.contains_key(key) {
            let record = make()?;
            key.store(&record.to_bytes());
            records.insert(key.clone(), record);
        }
        Ok(Arc::clone(&records[key]))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Arc<Record>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
