//! Scoring each seat and awarding the pot, in thirty-two showdowns at once and with no branch.
//!
//! Find the best score in each lane, count the seats that have it, and look up a winner's share by
//! that count. Each seat then takes the share under the mask of the lanes where it has the best.

use super::tally::{POT, Stat};
use crate::eval::{
    Strength, Suits, best_five, eight_or_better, low_ranks, omaha_low, razz, two_and_three,
    two_and_three_of_each,
};
use crate::game::{GameRules, HighOrder, Making, PotRule, Ranking};
use crate::lanes::{Lanes, LookupTable};
use crate::limits::PLAYERS;

/// By the number of winners, each one's part of a whole pot. With no winners it is zero.
pub const SHARES: LookupTable = {
    let mut shares = [0; 16];
    let mut winners = 1;
    while winners <= PLAYERS {
        shares[winners] = POT / winners as u16;
        winners += 1;
    }
    LookupTable::new(shares)
};

/// Sums up what the seats get from showdowns.
pub trait Sink<V> {
    /// `value` is a share of the pot for [`Stat::Share`], and 0 or 1 for the other stats.
    fn add(&mut self, seat: usize, stat: Stat, value: V);
}

/// Awards the pot in every lane, given a score for each seat.
#[inline(always)]
pub fn settle<V: Lanes>(scores: &[Score<V>], pot: PotRule, sink: &mut impl Sink<V>) {
    let mut best = scores[0];
    for &score in &scores[1..] {
        best = best.max(score);
    }

    let mut main_winners = V::zero();
    for score in scores {
        main_winners = main_winners.plus_one_where(score.main.equals(best.main));
    }
    let main = Prize::shared_by(main_winners);

    match pot {
        PotRule::Whole => settle_whole(scores, best, main, sink),
        PotRule::SplitWithLow => settle_split(scores, best, main, sink),
    }
}

/// What each holder of the best score gets.
#[derive(Clone, Copy)]
struct Prize<V> {
    share: V,
    /// 1 in the lanes that have a single winner, and 0 in the others.
    is_win: V,
}

impl<V: Lanes> Prize<V> {
    #[inline(always)]
    fn shared_by(winners: V) -> Self {
        let one = V::splat(1);
        Self {
            share: winners.lookup(&SHARES),
            is_win: winners.equals(one) & one,
        }
    }

    #[inline(always)]
    fn is_tie(self) -> V {
        self.is_win ^ V::splat(1)
    }
}

#[inline(always)]
fn settle_whole<V: Lanes>(
    scores: &[Score<V>],
    best: Score<V>,
    prize: Prize<V>,
    sink: &mut impl Sink<V>,
) {
    for (seat, score) in scores.iter().enumerate() {
        let has_best = score.main.equals(best.main);
        sink.add(seat, Stat::Share, has_best & prize.share);
        sink.add(seat, Stat::Wins, has_best & prize.is_win);
        sink.add(seat, Stat::Ties, has_best & prize.is_tie());
    }
}

#[inline(always)]
fn settle_split<V: Lanes>(
    scores: &[Score<V>],
    best: Score<V>,
    high: Prize<V>,
    sink: &mut impl Sink<V>,
) {
    let someone_has_low = !best.low.is_zero();
    let mut low_winners = V::zero();
    for score in scores {
        low_winners = low_winners.plus_one_where(score.low.equals(best.low) & someone_has_low);
    }
    let low = Prize::shared_by(low_winners);

    // With no low, the high hand takes both halves.
    let high_share = someone_has_low.select(high.share.shr(1), high.share);
    let low_share = low.share.shr(1);

    for (seat, score) in scores.iter().enumerate() {
        let has_high = score.main.equals(best.main);
        let has_low = score.low.equals(best.low) & someone_has_low;
        let share = (has_high & high_share) + (has_low & low_share);
        sink.add(seat, Stat::Share, share);
        sink.add(seat, Stat::Wins, has_high & high.is_win);
        sink.add(seat, Stat::Ties, has_high & high.is_tie());
        sink.add(
            seat,
            Stat::Scoops,
            share.equals(V::splat(POT)) & V::splat(1),
        );
        sink.add(seat, Stat::LowWins, has_low & low.is_win);
        sink.add(seat, Stat::LowTies, has_low & low.is_tie());
    }
}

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

    /// [`Self::of`] for several hands on one board.
    #[inline(always)]
    pub fn of_each(rules: GameRules, holes: &[Suits<V>], board: Suits<V>, scores: &mut [Self]) {
        if rules.making == Making::TwoFromHole
            && rules.ranking == Ranking::High(HighOrder::Standard)
        {
            return Self::of_each_in_omaha(rules, holes, board, scores);
        }
        for (score, &hole) in scores.iter_mut().zip(holes) {
            *score = Self::of(rules, hole, board);
        }
    }

    /// The same in Omaha, on a board whose own part is worked out only once.
    #[inline(always)]
    fn of_each_in_omaha(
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
            PotRule::Whole => V::zero(),
            PotRule::SplitWithLow => eight_or_better(low_ranks(shape.ranks.once)),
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
            PotRule::Whole => V::zero(),
            PotRule::SplitWithLow => omaha_low(low_ranks(gives_two), low_ranks(gives_three)),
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
