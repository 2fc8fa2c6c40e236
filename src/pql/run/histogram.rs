//! The rows of a histogram.
//!
//! An equity's row `k` is above `k`% and up to `k + 1`%, and zero joins row 0, so one half is in row
//! 49. That is how ProPokerTools has it. Other reals are rounded to two decimals.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::strings::Strings;
use crate::engine::Showdowns;
use crate::game::Game;
use crate::pql::kind::Kind;
use crate::pql::value::{NONE_WORD, TOLERANCE, Value};

const HUNDRED: f64 = 100.0;

/// The rows sort as they are printed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum RowKey {
    None,
    Step(i64),
    Text(String),
}

/// The weight of each row.
#[derive(Clone, Default)]
pub struct Histogram {
    /// A chunk gathers its rows here, by their step, which is quicker.
    gathered: FxHashMap<Option<i64>, f64>,
    rows: BTreeMap<RowKey, f64>,
}

/// A whole number for each row, in the order of the values.
#[inline]
fn step_of(value: Value, kind: Kind) -> Option<i64> {
    let number = value.as_number();
    let step = match kind {
        Kind::Equity => (((number - TOLERANCE) * HUNDRED).ceil() - 1.0).max(0.0),
        Kind::Real => ((number + TOLERANCE) * HUNDRED).round(),
        Kind::Fraction => (number * f64::from(Showdowns::POT_PARTS)).round(),
        _ => number,
    };
    (!value.is_none()).then_some(step as i64)
}

fn label(step: i64, kind: Kind, game: Game) -> String {
    let step = step as f64;
    match kind {
        Kind::Real => format!("{:.2}", step / HUNDRED),
        Kind::Fraction => Value::number(step / f64::from(Showdowns::POT_PARTS)).printed(kind, game),
        _ => Value::number(step).printed(kind, game),
    }
}

impl Histogram {
    #[inline]
    pub fn add(&mut self, value: Value, kind: Kind, weight: f64) {
        *self.gathered.entry(step_of(value, kind)).or_default() += weight;
    }

    /// Ends a chunk. A string's value means something only in that chunk, so it gives way to its text.
    pub fn close(&mut self, kind: Kind, strings: &Strings) {
        for (step, weight) in self.gathered.drain() {
            let key = match step {
                None => RowKey::None,
                Some(step) if kind == Kind::Text => {
                    RowKey::Text(strings.text((step as usize).into()).to_owned())
                }
                Some(step) => RowKey::Step(step),
            };
            self.rows.insert(key, weight);
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (key, weight) in other.rows {
            *self.rows.entry(key).or_default() += weight;
        }
    }

    pub fn weights(&self) -> impl ExactSizeIterator<Item = f64> {
        self.rows.values().copied()
    }

    /// The largest difference in any row's share.
    pub fn distance_to(&self, other: &Self) -> f64 {
        let totals = [self, other].map(|histogram| histogram.weights().sum::<f64>());
        let share = |histogram: &Self, total: f64, key| {
            histogram.rows.get(key).map_or(0.0, |weight| weight / total)
        };
        let keys = self.rows.keys().chain(other.rows.keys());
        keys.map(|key| (share(self, totals[0], key) - share(other, totals[1], key)).abs())
            .fold(0.0, f64::max)
    }

    /// In the order of the weights.
    pub fn labels(&self, kind: Kind, game: Game) -> impl Iterator<Item = String> {
        self.rows.keys().map(move |key| match key {
            RowKey::None => NONE_WORD.to_owned(),
            RowKey::Step(step) => label(*step, kind, game),
            RowKey::Text(text) => text.clone(),
        })
    }
}
