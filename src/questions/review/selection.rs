//! Which hands of a review are wanted, and in what order.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::findings::ReviewedHand;
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandSelection {
    pub game: Option<Game>,
    /// In a hand with no hero, anyone's all-in counts.
    pub only_all_ins: bool,
    pub order: HandOrder,
}

impl HandSelection {
    pub fn admits(self, hand: &ReviewedHand) -> bool {
        let is_all_in = || match hand.hero() {
            Some(hero) => hero.all_in,
            None => hand.players.iter().any(|player| player.all_in),
        };
        self.game.is_none_or(|game| game == hand.game) && (!self.only_all_ins || is_all_in())
    }

    /// Sorting by this puts hands in the order. It is in millionths of a big blind.
    pub fn sort_key(self, hand: &ReviewedHand) -> i64 {
        let hero = hand.hero();
        let net = hero.map_or(0.0, |hero| hero.net);
        let amount = match self.order {
            HandOrder::Played => 0.0,
            HandOrder::Pot => -hand.pot,
            HandOrder::Won => -net,
            HandOrder::Lost => net,
            HandOrder::Unlucky => hero.map_or(0.0, |hero| hero.net - hero.expected),
        };
        (hand.in_big_blinds(amount) * 1e6) as i64
    }
}

/// The order of the hands in a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum HandOrder {
    /// As they are in the files.
    #[default]
    Played,
    /// The biggest pot first, in big blinds.
    Pot,
    /// The hero's biggest win first.
    Won,
    /// The hero's biggest loss first.
    Lost,
    /// The hero's worst luck first.
    Unlucky,
}
