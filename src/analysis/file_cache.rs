//! Parsed files, kept until they change.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use crate::error::Result;

/// A file's time of last change and its length. While both stay the same, so does its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: SystemTime,
    bytes: u64,
}

impl Stamp {
    /// `None` where there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
        })
    }
}

/// What was made of each file, shared between threads.
pub struct FileCache<K, V> {
    files: Mutex<HashMap<K, Arc<FileSlot<V>>>>,
}

/// Its lock is held while its file loads. So threads that want the same file parse it once, and
/// those that want another do not wait.
type FileSlot<V> = Mutex<Option<CachedFile<V>>>;

struct CachedFile<V> {
    /// `None` for what is built in, which never changes.
    stamp: Option<Stamp>,
    content: Arc<V>,
}

impl<K, V> Default for FileCache<K, V> {
    fn default() -> Self {
        Self {
            files: Mutex::default(),
        }
    }
}

impl<K: Hash + Eq, V> FileCache<K, V> {
    /// A full cache starts afresh, so that a long batch that names many files stays small.
    const CAPACITY: usize = 16;

    /// What is kept under `key`, or else what `load` makes of the file with this stamp.
    pub fn get_or_load(
        &self,
        key: K,
        stamp: Option<Stamp>,
        load: impl FnOnce() -> Result<V>,
    ) -> Result<Arc<V>> {
        let slot = self.slot(key);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cached) = &*slot
            && cached.stamp == stamp
        {
            return Ok(Arc::clone(&cached.content));
        }

        let content = Arc::new(load()?);
        *slot = Some(CachedFile {
            stamp,
            content: Arc::clone(&content),
        });
        Ok(content)
    }

    fn slot(&self, key: K) -> Arc<FileSlot<V>> {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if files.len() >= Self::CAPACITY && !files.contains_key(&key) {
            files.clear();
        }
        Arc::clone(files.entry(key).or_default())
    }
}
