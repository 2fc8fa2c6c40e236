//! Picking by weight from one random word and with no branch, by Walker's alias method.
//!
//! Each entry has a column, and all columns are as likely. An entry that is lighter than the mean
//! keeps only part of its column, and gives the rest to a heavier one, its *alias*. With weights of
//! 1 and 3, the first entry keeps half of its column, so it is picked one time in four.

/// The number of different random words.
const WORDS: f64 = (1u128 << u64::BITS) as f64;

pub struct AliasTable(Vec<Column>);

#[derive(Clone, Copy)]
struct Column {
    /// The part that its own entry keeps, out of [`WORDS`].
    kept: u64,
    alias: u32,
}

impl AliasTable {
    pub const BYTES_PER_ENTRY: usize = size_of::<Column>();

    pub fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        // For each entry, how many columns it has yet to be given.
        let mut owed: Vec<f64> = weights.iter().map(|weight| weight / mean).collect();

        let entries = 0..weights.len() as u32;
        let own_column = |alias| Column { kept: 0, alias };
        let mut columns: Vec<Column> = entries.clone().map(own_column).collect();
        let (mut light, mut heavy): (Vec<u32>, Vec<u32>) =
            entries.partition(|&entry| owed[entry as usize] < 1.0);

        // Those left at the end are owed one column each, but for rounding, and keep their own.
        while let Some(&alias) = heavy.last()
            && let Some(entry) = light.pop()
        {
            let part = owed[entry as usize];
            let kept = (part * WORDS) as u64;
            columns[entry as usize] = Column { kept, alias };

            owed[alias as usize] -= 1.0 - part;
            if owed[alias as usize] < 1.0 {
                heavy.pop();
                light.push(alias);
            }
        }
        Self(columns)
    }

    /// Read as a fraction and scaled to the columns, the word names a column and a point in it.
    #[inline(always)]
    pub fn pick(&self, word: u64) -> u32 {
        let scaled = u128::from(word) * self.0.len() as u128;
        let entry = (scaled >> u64::BITS) as u32;
        let column = self.0[entry as usize];
        std::hint::select_unpredictable((scaled as u64) < column.kept, entry, column.alias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn evenly_spread_words_pick_each_entry_by_its_weight() {
        const STEP_BITS: u32 = 20;

        let weights = [3.0, 0.01, 7.5, 1.0, 1.0, 0.4, 12.0];
        let table = AliasTable::new(&weights);
        let mut picks = [0; 7];
        for step in 0..1 << STEP_BITS {
            picks[table.pick(step << (u64::BITS - STEP_BITS)) as usize] += 1;
        }

        let total: f64 = weights.iter().sum();
        for (picks, weight) in picks.into_iter().zip(weights) {
            let share = f64::from(picks) / f64::from(1 << STEP_BITS);
            assert!((share - weight / total).abs() < 1e-5, "{weight}");
        }
    }
}
