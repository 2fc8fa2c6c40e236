//! A seat's claim on the pot by a game's rules, in thirty-two showdowns at once.

use crate::eval::{
    Strength, Suits, best_five, eight_or_better, low_ranks, omaha_low, razz, two_and_three,
    two_and_three_of_each,
};
use crate::game::{GameRules, HighOrder, Making, Pot, Ranking};
use crate::lanes::Lanes;

/// A seat's claim on the pot. In both parts the greater wins.
#[derive(Clone, Copy)]
pub struct Score<V> {
    /// By the game's ranking.
    pub main: Strength<V>,
    /// For the low half. It is zero when the seat has no low, or the pot is not split.
    pub low: V,
}

impl<V: Lanes> Score<V> {
    /// A score that every hand beats.
    #[inline(always)]
    pub fn nothing() -> Self {
        Self {
            main: Strength::least(),
            low: V::zero(),
        }
    }

    /// The score of a full hand on a full board.
    #[inline(always)]
    pub fn of(rules: GameRules, hole: Suits<V>, board: Suits<V>) -> Self {
        let (gives_two, gives_three) = match rules.making {
            Making::AnyFive => return Self::of_any_five(rules, hole.join(board)),
            Making::TwoFromHole => (hole, board),
            Making::ThreeFromHole => (board, hole),
        };
        Self::of_two_and_three(rules, gives_two, gives_three)
    }

    /// Whether the game is a kind of Omaha, which [`Self::of_each_in_omaha`] can score.
    #[inline(always)]
    pub fn is_omaha(rules: GameRules) -> bool {
        rules.making == Making::TwoFromHole && rules.ranking == Ranking::High(HighOrder::Standard)
    }

    /// [`Self::of`] for several hands on one board.
    #[inline(always)]
    pub fn of_each(rules: GameRules, holes: &[Suits<V>], board: Suits<V>, scores: &mut [Self]) {
        if Self::is_omaha(rules) {
            return Self::of_each_in_omaha(rules, holes, board, scores);
        }
        for (score, &hole) in scores.iter_mut().zip(holes) {
            *score = Self::of(rules, hole, board);
        }
    }

    /// The same in Omaha, on a board whose own part is worked out only once.
    #[inline(always)]
    pub fn of_each_in_omaha(
        rules: GameRules,
        holes: &[Suits<V>],
        board: Suits<V>,
        scores: &mut [Self],
    ) {
        two_and_three_of_each(holes, board, scores.iter_mut().map(|score| &mut score.main));
        let on_board = board.ranks().once;
        for (score, hole) in scores.iter_mut().zip(holes) {
            score.low = Self::low_of_two_and_three(rules, hole.ranks().once, on_board);
        }
    }

    #[inline(always)]
    fn of_any_five(rules: GameRules, seven_cards: Suits<V>) -> Self {
        let shape = seven_cards.shape();
        let main = match rules.ranking {
            Ranking::High(order) => best_five::<V, 2>(shape, order),
            Ranking::AceToFive => razz(shape.ranks),
        };
        let low = match rules.pot {
            Pot::Whole => V::zero(),
            Pot::SplitWithLow => eight_or_better(low_ranks(shape.ranks.once)),
        };
        Self { main, low }
    }

    #[inline(always)]
    fn of_two_and_three(rules: GameRules, gives_two: Suits<V>, gives_three: Suits<V>) -> Self {
        let two = gives_two.shape_beside(gives_three);
        let three = gives_three.shape();
        let main = match rules.ranking {
            Ranking::High(HighOrder::Standard) => two_and_three(two, three),
            // The test of every game against the naive twin finds a declaration that ends up here.
            Ranking::High(HighOrder::ShortDeck | HighOrder::ShortDeckTrips)
            | Ranking::AceToFive => {
                unreachable!("only games of any five cards have another ranking")
            }
        };
        let low = Self::low_of_two_and_three(rules, two.ranks.once, three.ranks.once);
        Self { main, low }
    }

    #[inline(always)]
    fn low_of_two_and_three(rules: GameRules, gives_two: V, gives_three: V) -> V {
        match rules.pot {
            Pot::Whole => V::zero(),
            Pot::SplitWithLow => omaha_low(low_ranks(gives_two), low_ranks(gives_three)),
        }
    }

    /// The better of the two in each part.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self {
            main: self.main.max(other.main),
            low: self.low.max(other.low),
        }
    }
}
