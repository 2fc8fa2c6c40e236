//! The hands that an opponent could hold: how ours stands among them, and whether it is the nuts.
//!
//! Outside a suit that allows a flush, one card of a rank is as good as another. So on a rainbow
//! board the 1,081 rivals come down to 91 pairs of ranks.

use super::hand::{Holding, hole_cards_played};
use super::texture::{FLUSH_LENGTH, NEEDED_ON_BOARD};
use crate::cards::{CardSet, Rank, Suit, any_subset, choose};
use crate::eval::{Category, HighValue, best_omaha_value, high_value, value_in};
use crate::game::{Game, GameRules, Making};

/// Numbers of rival hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub better: u64,
    pub tied: u64,
    pub worse: u64,
}

impl Standing {
    pub fn all(self) -> u64 {
        self.better + self.tied + self.worse
    }
}

impl Holding {
    /// Visits one hand of each kind that the unseen cards make, with the number of hands like it.
    pub fn for_each_rival(self, mut visit: impl FnMut(CardSet, u64)) {
        let suits = Suit::ALL.into_iter().map(CardSet::of_suit);
        let flush_suit: CardSet = suits
            .filter(|&suit| (self.board & suit).len() >= NEEDED_ON_BOARD)
            .collect();

        let unseen = !self.cards();
        let mut kinds = Vec::with_capacity(2 * Rank::COUNT);
        for of_rank in Rank::all().map(|rank| unseen & CardSet::of_rank(rank)) {
            for alike in [of_rank & flush_suit, of_rank - flush_suit] {
                kinds.extend(alike.iter().next().map(|first| (first, alike)));
            }
        }

        for (index, &(first, alike)) in kinds.iter().enumerate() {
            if alike.len() >= 2 {
                visit(alike.iter().take(2).collect(), choose(alike.len(), 2));
            }
            for &(second, others) in &kinds[..index] {
                visit(
                    CardSet::of(first).with(second),
                    (alike.len() * others.len()) as u64,
                );
            }
        }
    }

    /// How two hole cards stand on a board, which must have a flop.
    pub fn standing(self) -> Standing {
        self.standing_by(high_value)
    }

    /// The same, by any measure of a player's cards with the board.
    pub fn standing_by<T: Ord>(self, strength: impl Fn(CardSet) -> T) -> Standing {
        let ours = strength(self.cards());
        let mut standing = Standing::default();
        self.for_each_rival(|rival, hands| {
            let theirs = strength(rival | self.board);
            standing.better += hands * u64::from(theirs > ours);
            standing.tied += hands * u64::from(theirs == ours);
            standing.worse += hands * u64::from(theirs < ours);
        });
        standing
    }
}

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
        if rules.making == Making::TwoFromHole {
            return best_omaha_value(unseen, self.board) <= value;
        }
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
