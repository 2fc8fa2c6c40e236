//! What a query has found, whole or so far.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::sums::{SelectorSums, Sums};
use crate::game::Game;
use crate::pql::check::{CheckedSelector, QueryProgram};
use crate::pql::read::Aggregator;
use crate::pql::value::{Kind, Value};

/// What one selector of a query comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SelectorResult {
    /// Its alias, or else one like `AVG 2`.
    pub name: String,
    /// As it was written, without the alias.
    pub selector: String,
    /// How it sums up its expression.
    pub aggregator: Aggregator,
    /// The type of that expression.
    #[serde(rename = "type")]
    pub kind: Kind,
    /// The result.
    pub value: QueryValue,
    /// It is 0 when exact, and none for a sampled extreme. A histogram has that of its least sure row.
    pub std_error: Option<f64>,
    /// For a count, the trials in which its condition held, where each counts by its weight.
    pub count: Option<u64>,
}

/// The value of a selector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum QueryValue {
    /// No trial had a value.
    None,
    /// A number. A count is a share from 0 to 1.
    Number(f64),
    /// Any other value, as it is printed.
    Text(String),
    /// The share of the trials for each value that came up, in rising order.
    Histogram(IndexMap<String, f64>),
}

/// A run so far.
#[derive(Clone)]
pub struct Answer {
    pub(super) program: Arc<QueryProgram>,
    pub game: Game,
    pub(super) sums: Sums,
    /// Whether every deal was visited.
    pub(super) is_counted: bool,
    /// The largest standard error of an equity inside a deal, if any of them are sampled.
    pub equity_error: Option<f64>,
    /// From 0 to 1.
    pub progress: f64,
    /// Whether it ran to its end, or to the point of giving up.
    pub complete: bool,
    /// Whether the `where` kept too few deals to go on.
    pub gave_up: bool,
}

impl Answer {
    pub fn is_exact(&self) -> bool {
        self.is_counted && self.equity_error.is_none()
    }

    /// The deals that the `where` kept.
    pub fn trials(&self) -> u64 {
        self.sums.kept.samples
    }

    pub fn deals(&self) -> u64 {
        self.sums.dealt.samples
    }

    /// The share of the deals that it kept, by weight.
    pub fn share_kept(&self) -> f64 {
        if self.trials() == 0 {
            0.0
        } else {
            self.sums.kept.weight / self.sums.dealt.weight
        }
    }

    pub fn results(&self) -> Vec<SelectorResult> {
        let selectors = self.program.selectors.iter().zip(&self.sums.selectors);
        let result = |(place, (selector, sums)): (usize, (&CheckedSelector, &SelectorSums))| {
            SelectorResult {
                name: selector.name.clone(),
                selector: selector.text.clone(),
                aggregator: selector.aggregator,
                kind: selector.kind,
                value: self.value(selector, sums),
                std_error: self.std_error(place, selector),
                count: (selector.aggregator == Aggregator::Count).then(|| sums.times_true()),
            }
        };
        selectors.enumerate().map(result).collect()
    }

    fn std_error(&self, place: usize, selector: &CheckedSelector) -> Option<f64> {
        if self.is_exact() {
            return Some(0.0);
        }
        let of_deals = self.sums.sampling_error(place, selector)?;
        let of_deals = if self.is_counted { 0.0 } else { of_deals };
        Some(of_deals.hypot(self.sums.inner_error(place, selector)))
    }

    fn value(&self, selector: &CheckedSelector, sums: &SelectorSums) -> QueryValue {
        let extreme = |number: f64| {
            if selector.kind.is_number() {
                QueryValue::Number(number)
            } else {
                QueryValue::Text(Value::number(number).printed(selector.kind, self.game))
            }
        };
        match selector.aggregator {
            _ if sums.values.samples == 0 => QueryValue::None,
            Aggregator::Avg | Aggregator::Count => QueryValue::Number(sums.mean()),
            Aggregator::Min => extreme(sums.least),
            Aggregator::Max => extreme(sums.greatest),
            Aggregator::Histogram => {
                let labels = sums.histogram.labels(selector.kind, self.game);
                let mut shares: IndexMap<String, f64> = IndexMap::new();
                // The string `none` shares its row with no value at all.
                for (label, weight) in labels.zip(sums.histogram.weights()) {
                    *shares.entry(label).or_default() += weight / sums.values.weight;
                }
                QueryValue::Histogram(shares)
            }
        }
    }
}
