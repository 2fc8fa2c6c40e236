//! What a table plays for. The blinds are always a half and one.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::chips::Chips;
use crate::game::Street;

/// How much a player may bet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Limit {
    /// Up to the whole stack.
    #[default]
    No,
    /// Up to the size of the pot.
    Pot,
    /// One big blind, or two on the turn and the river, at most four times a street.
    Fixed,
}

impl Limit {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::No => "no",
            Self::Pot => "pot",
            Self::Fixed => "fixed",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    pub limit: Limit,
    /// From every player.
    pub ante: Chips,
}

impl Stakes {
    /// The least that a player may bet on this street, which in fixed limit is also the most.
    pub fn bet_on(self, street: Street) -> Chips {
        match (self.limit, street) {
            (Limit::Fixed, Street::Turn | Street::River) => Chips::BIG_BLIND.times(2),
            _ => Chips::BIG_BLIND,
        }
    }
}
