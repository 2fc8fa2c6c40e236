//! Working memory that is handed on from chunk to chunk, since it can take megabytes.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// It ends up with one item for each thread that used it at once.
#[derive(Default)]
pub struct Pool<T>(Mutex<Vec<T>>);

impl<T: Default> Pool<T> {
    pub fn take(&self) -> T {
        self.idle().pop().unwrap_or_default()
    }

    pub fn put_back(&self, item: T) {
        self.idle().push(item);
    }

    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut item = self.take();
        let result = work(&mut item);
        self.put_back(item);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
