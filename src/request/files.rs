//! Parsed files, kept until they change.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::error::Result;
use crate::input;

/// What tells one version of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    modified: SystemTime,
    pub bytes: u64,
    /// Two saves can fall in one tick of the clock, but each renames a new file into place.
    #[cfg(unix)]
    inode: u64,
}

impl Stamp {
    /// `None` where there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&metadata),
        })
    }
}

/// The files that answers have come from, so that the app can ask again when one changes.
#[derive(Default)]
pub struct FileWatch(Mutex<HashMap<PathBuf, Option<Stamp>>>);

impl FileWatch {
    /// A full watch starts again, so that a long batch stays small.
    const CAPACITY: usize = 1000;

    /// Watches the file, which need not exist yet, and gives its stamp.
    pub fn add(&self, path: &Path) -> Option<Stamp> {
        let stamp = Stamp::of(path);
        let mut files = self.files();
        if files.len() >= Self::CAPACITY {
            files.clear();
        }
        files.entry(path.to_owned()).or_insert(stamp);
        stamp
    }

    /// Watches a text file and reads it.
    pub fn read(&self, path: &Path, limit: usize) -> Result<String> {
        self.add(path);
        input::read_file(path, limit)
    }

    #[cfg(feature = "tui")]
    pub fn is_empty(&self) -> bool {
        self.files().is_empty()
    }

    /// Whether any differs from when it was added. If so, the watch starts again.
    #[cfg(feature = "tui")]
    pub fn have_changed(&self) -> bool {
        let mut files = self.files();
        let have_changed = files.iter().any(|(path, &stamp)| Stamp::of(path) != stamp);
        if have_changed {
            files.clear();
        }
        have_changed
    }

    fn files(&self) -> MutexGuard<'_, HashMap<PathBuf, Option<Stamp>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
    /// A full cache starts again, so that a long batch that names many files stays small.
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

/// A rule file that comes with the program.
pub struct ExampleRules {
    /// What opens it, in place of a path.
    pub name: &'static str,
    source: &'static str,
}

pub const EXAMPLE_RULES: [ExampleRules; 5] = [
    ExampleRules {
        name: "example:six-max",
        source: include_str!("../../config/rules/six-max.oppl"),
    },
    ExampleRules {
        name: "example:push-fold",
        source: include_str!("../../config/rules/push-fold.oppl"),
    },
    ExampleRules {
        name: "example:call",
        source: include_str!("../../config/rules/call.oppl"),
    },
    ExampleRules {
        name: "example:raise",
        source: include_str!("../../config/rules/raise.oppl"),
    },
    ExampleRules {
        name: "example:tight",
        source: include_str!("../../config/rules/tight.oppl"),
    },
];

/// The text of the example that this path names, if it names one.
pub fn example_rules(path: &Path) -> Option<&'static str> {
    EXAMPLE_RULES
        .into_iter()
        .find(|example| path == Path::new(example.name))
        .map(|example| example.source)
}
