//! The kept readings, of which those that have gone unused the longest make way for new ones.
//!
//! The lock is never held while a text or a file is read, so no thread waits for another's range.
//! Two threads that meet a new text at the same time both read it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::dependencies::{Dependencies, Surroundings};
use super::key::ReadingKey;
use crate::limits::MEGABYTE;
use crate::range::Reading;

/// Few enough that going through them all costs less than the simplest request.
pub(super) const MOST_READINGS: usize = 1000;
/// Room for some thirty five-card percentages.
pub(super) const MOST_BYTES: usize = 32 * MEGABYTE;
/// One node of a diagram.
const NODE_BYTES: usize = 12;

#[derive(Default)]
pub struct ReadingCache {
    /// The one that was used last comes first.
    entries: Mutex<VecDeque<Entry>>,
}

/// The numbers that every search goes through lie side by side, and the rest behind a pointer.
struct Entry {
    fingerprint: u64,
    bytes: usize,
    kept: Arc<KeptReading>,
}

struct KeptReading {
    key: ReadingKey,
    surroundings: Surroundings,
    dependencies: Dependencies,
    reading: Reading,
}

impl ReadingCache {
    /// The reading that this key would get in these surroundings, if it is here.
    pub fn find(
        &self,
        key: &ReadingKey,
        surroundings: &Surroundings,
        are_unchanged: impl Fn(&Dependencies) -> bool,
    ) -> Option<Reading> {
        let kept = self.bring_to_front(key.fingerprint(), surroundings)?;
        if kept.key == *key && are_unchanged(&kept.dependencies) {
            return Some(kept.reading.clone());
        }

        self.entries()
            .retain(|entry| !Arc::ptr_eq(&entry.kept, &kept));
        None
    }

    fn bring_to_front(
        &self,
        fingerprint: u64,
        surroundings: &Surroundings,
    ) -> Option<Arc<KeptReading>> {
        let is_wanted = |entry: &Entry| {
            let kept = &entry.kept;
            entry.fingerprint == fingerprint
                && kept
                    .dependencies
                    .sees_alike(&kept.surroundings, surroundings)
        };

        let mut entries = self.entries();
        let position = entries.iter().position(is_wanted)?;
        let entry = entries.remove(position)?;
        let kept = Arc::clone(&entry.kept);
        entries.push_front(entry);
        Some(kept)
    }

    pub fn keep(
        &self,
        key: ReadingKey,
        surroundings: &Surroundings,
        dependencies: Dependencies,
        reading: &Reading,
    ) {
        // Exact cards are read in no time, and a batch has so many that they would push out the rest.
        let is_exact_cards = reading.hands.count() == 1 && dependencies.is_empty();
        let notice_bytes: usize = reading.notices.iter().map(String::len).sum();
        let text_bytes = key.text.len() + dependencies.file_bytes() + notice_bytes;
        let bytes = text_bytes + NODE_BYTES * reading.size();
        if is_exact_cards || bytes > MOST_BYTES {
            return;
        }

        let entry = Entry {
            fingerprint: key.fingerprint(),
            bytes,
            kept: Arc::new(KeptReading {
                key,
                surroundings: surroundings.clone(),
                dependencies,
                reading: reading.clone(),
            }),
        };

        let mut entries = self.entries();
        entries.push_front(entry);
        let mut bytes_so_far = 0;
        let first_without_room = entries.iter().position(|entry| {
            bytes_so_far += entry.bytes;
            bytes_so_far > MOST_BYTES
        });
        entries.truncate(first_without_room.unwrap_or(MOST_READINGS));
    }

    fn entries(&self) -> MutexGuard<'_, VecDeque<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The texts that are kept, starting with the one that was used last.
    #[cfg(test)]
    pub(super) fn texts(&self) -> Vec<String> {
        let text_of = |entry: &Entry| entry.kept.key.text.clone();
        self.entries().iter().map(text_of).collect()
    }
}
