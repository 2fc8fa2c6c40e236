//! The blinds of a table, which players call its stakes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::amount::{amount_in, first_amount, starts_with_amount};
use crate::betting::Chips;
use crate::error::{Error, Result};

/// As text, `0.25/0.50`. A game with no small blind has only the second figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Blinds {
    pub(crate) big: Chips,
    /// Zero if there is none.
    pub(crate) small: Chips,
}

impl Blinds {
    /// The first two amounts with a slash between them, as in `NLH ($0.25/$0.50) 2026/03/14`.
    pub(super) fn in_line(line: &str) -> Option<Self> {
        let mut rest = line;
        while let Some((small, after)) = first_amount(rest) {
            let after_sign = after.trim_start_matches([' ', '$', '€', '£']);
            let big = after_sign
                .strip_prefix('/')
                .filter(|big| starts_with_amount(big));
            // A year is more than its month.
            if let Some(big) = big.and_then(amount_in) {
                return (small <= big).then_some(Self { small, big });
            }
            rest = after;
        }
        None
    }
}

impl fmt::Display for Blinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with_cents = |amount: Chips| match amount.to_string() {
            text if text.split('.').nth(1).is_some_and(|cents| cents.len() == 1) => text + "0",
            text => text,
        };
        if self.small > Chips::ZERO {
            write!(f, "{}/", with_cents(self.small))?;
        }
        f.write_str(&with_cents(self.big))
    }
}

impl FromStr for Blinds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let amount = |text: &str| {
            let number = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '.');
            let units = crate::input::read_number(number).ok()?;
            (units > 0.0).then(|| Chips::from_units(units))
        };
        let (small, big) = match text.split_once('/') {
            Some((small, big)) => (amount(small), amount(big)),
            None => (Some(Chips::ZERO), amount(text)),
        };
        let blinds = small.zip(big).map(|(small, big)| Self { small, big });
        blinds.ok_or_else(|| {
            Error::input("expected blinds such as 0.25/0.50, or the big blind alone")
        })
    }
}

impl Serialize for Blinds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Blinds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
