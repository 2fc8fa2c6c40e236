//! A slice of an ordering, such as `15%` or `30%-50%`.

use super::table_size::TableSize;

/// The classes of an ordering that end after one share of all hands, and no later than another.
///
/// Shares are whole millionths of a percent, so that no rounding decides where a cut falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub after: u64,
    pub until: u64,
    pub table: TableSize,
}

impl Band {
    const ONE_PERCENT: u64 = 1_000_000;
    /// The share that is all hands.
    pub(super) const WHOLE: u64 = 100 * Self::ONE_PERCENT;

    /// `the top 15%`.
    pub fn in_words(self) -> String {
        let top = |share: u64| format!("the top {}%", share as f64 / Self::ONE_PERCENT as f64);
        match self.after {
            0 => top(self.until),
            after => format!("{} less {}", top(self.until), top(after)),
        }
    }

    /// `15%`: the best hands, down to this percent.
    pub fn top(percent: f64, table: TableSize) -> Self {
        Self {
            after: 0,
            until: (percent * Self::ONE_PERCENT as f64).round() as u64,
            table,
        }
    }

    /// `30%-50%`: the classes whose ranks are 30 to 50. Rank 30 begins just after 29%.
    pub fn of_ranks(first: u64, last: u64, table: TableSize) -> Self {
        Self {
            after: first.saturating_sub(1) * Self::ONE_PERCENT,
            until: last * Self::ONE_PERCENT,
            table,
        }
    }
}
