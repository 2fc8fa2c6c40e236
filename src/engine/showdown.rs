//! Awarding the pot in thirty-two showdowns at once, with no branch.
//!
//! Find the best score in each lane, count the seats that have it, and look up a winner's share by
//! that count. Each seat then takes the share under the mask of the lanes where it has the best.

use super::score::Score;
use super::tally::{POT, Stat};
use crate::game::Pot;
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
pub fn settle<V: Lanes>(scores: &[Score<V>], pot: Pot, sink: &mut impl Sink<V>) {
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
        Pot::Whole => settle_whole(scores, best, main, sink),
        Pot::SplitWithLow => settle_split(scores, best, main, sink),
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
