//! Whether a hand can be beaten now.

use super::hand::{Holding, hole_cards_played};
use super::texture::FLUSH_LENGTH;
use crate::cards::{CardSet, Rank, Suit, any_subset};
use crate::eval::{Category, HighValue, value_in};
use crate::game::{Game, GameRules};

/// The hole cards of a hold'em opponent.
const HOLDEM_CARDS: usize = 2;

impl Holding {
    /// Whether no two unseen cards make a better high hand. Our own cards block, and a tie counts.
    pub fn has_nuts(self) -> bool {
        let rules = Game::Holdem.rules();
        self.is_unbeaten(self.value(rules), rules, !self.cards())
    }

    /// Whether no opponent beats our `value` with any of the unseen cards.
    pub(super) fn is_unbeaten(self, value: HighValue, rules: GameRules, unseen: CardSet) -> bool {
        // Most hands end here.
        let allows_set = |rank| (unseen & CardSet::of_rank(rank)).len() >= 2;
        if value.category() < Category::Trips && self.board_ranks().iter().any(allows_set) {
            return false;
        }
        !self.has_rival(rules, unseen, |theirs| theirs > value)
    }

    /// Whether some of the unseen cards give an opponent a hand that passes the test.
    pub(super) fn has_rival(
        self,
        rules: GameRules,
        unseen: CardSet,
        test: impl Fn(HighValue) -> bool,
    ) -> bool {
        let played = hole_cards_played(rules.making).unwrap_or(HOLDEM_CARDS);
        let passes = |theirs| test(value_in(rules, theirs, self.board));
        let any_passes = |cards| any_subset(cards, played, passes);

        // Most rivals have a flush or match the board, and those are few enough to try first.
        let telling = self.telling_cards(unseen, played);
        any_passes(telling & self.board_ranks().cards())
            || any_passes(telling & self.flush_suits(played))
            || any_passes(telling)
    }

    /// All the cards of each suit in which `played` hole cards can make a flush.
    fn flush_suits(self, played: usize) -> CardSet {
        Suit::ALL
            .into_iter()
            .map(CardSet::of_suit)
            .filter(|&suit| (self.board & suit).len() + played >= FLUSH_LENGTH)
            .collect()
    }

    /// Enough of the unseen cards to make any hand that `played` of them can. Outside a suit that
    /// allows a flush, one card of a rank is as good as another.
    fn telling_cards(self, unseen: CardSet, played: usize) -> CardSet {
        let flush_suits = self.flush_suits(played);
        let mut telling = unseen & flush_suits;
        for rank in Rank::all() {
            let others = (unseen - flush_suits) & CardSet::of_rank(rank);
            telling |= others.iter().take(played).collect();
        }
        telling
    }
}
