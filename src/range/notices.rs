//! Remarks on how a text was read, gathered over all the steps.

/// Once there are this many notices, those that a long range could repeat for each term are dropped.
const ENOUGH_NOTICES: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, notice: String) {
        self.0.push(notice);
    }

    pub fn add_if_room(&mut self, notice: String) {
        if self.count() < ENOUGH_NOTICES {
            self.add(notice);
        }
    }

    /// The notices in order. One that repeats the one before it is left out.
    pub fn into_list(mut self) -> Vec<String> {
        self.0.dedup();
        self.0
    }
}
