//! One section's part of a term: the showdown on each class, times the real boards in the class.

use super::boards::{BoardClasses, CardsLeft};
use super::scoring::{FlushScores, PlainScores};
use crate::engine::exact::counter::Counter;
use crate::engine::score::Score;
use crate::engine::tally::{DealCounts, POT, Stat};
use crate::eval::Strength;
use crate::game::Pot;
use crate::lanes::{Kernel, Lanes};
use crate::limits::PLAYERS;

/// Without `flushes`, the counts over the classes as if there were none. With them, the change
/// that they make to those counts.
pub struct SumTerm<'a> {
    pub pot: Pot,
    pub classes: &'static BoardClasses,
    pub left: &'a CardsLeft,
    /// By seat.
    pub plain: &'a [&'a PlainScores],
    /// By seat.
    pub flushes: Option<&'a [&'a FlushScores]>,
}

impl Kernel for SumTerm<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        match (self.flushes, self.pot) {
            (Some(&[first, second]), Pot::Whole) => self.heads_up_change::<V>(first, second),
            _ => self.by_showdowns::<V>(),
        }
    }
}

impl SumTerm<'_> {
    #[inline(always)]
    fn by_showdowns<V: Lanes>(&self) -> DealCounts {
        let mut counter =
            Counter::<V>::new(self.plain.len(), self.pot, self.classes.section.most_ways());
        let mut scores = [Score::nothing(); PLAYERS];

        for batch in 0..self.classes.batches() {
            let ways = self.classes.ways::<V>(batch, self.left);
            if !ways.any() {
                continue;
            }
            for (score, plain) in scores.iter_mut().zip(self.plain) {
                score.main = plain.highs[batch].load();
                if let Some(low) = plain.lows.get(batch) {
                    score.low = V::load(low);
                }
            }

            if let Some(flushes) = self.flushes {
                // The plain term has counted these boards wrongly, so that is taken back first.
                counter.add(&scores, V::zero() - ways);
                for (score, flush) in scores.iter_mut().zip(flushes) {
                    let flush = Strength::new(V::load(&flush.0[batch]), V::zero());
                    score.main = score.main.max(flush);
                }
            }
            counter.add(&scores, ways);
        }
        counter.finish()
    }

    /// Range against range spends its time here. With two seats there is no need to settle pots:
    /// the change in each one's wins gives the change in the ties and in the shares.
    #[inline(always)]
    fn heads_up_change<V: Lanes>(
        &self,
        first_flushes: &FlushScores,
        second_flushes: &FlushScores,
    ) -> DealCounts {
        // A lane changes by at most 9 in a batch, so a whole section fits in 16 bits.
        let mut first_gain = V::zero();
        let mut second_gain = V::zero();

        let first_scores = self.plain[0].highs.iter().zip(&first_flushes.0);
        let second_scores = self.plain[1].highs.iter().zip(&second_flushes.0);
        for (batch, ((first, first_flush), (second, second_flush))) in
            first_scores.zip(second_scores).enumerate()
        {
            let first_plain = first.load::<V>();
            let second_plain = second.load::<V>();
            let first_true = first_plain.major.max(V::load(first_flush));
            let second_true = second_plain.major.max(V::load(second_flush));

            // A class changes only if someone plays a flush. All five of its ranks are in the
            // major word, so there the major words alone decide.
            let is_unchanged =
                first_true.equals(first_plain.major) & second_true.equals(second_plain.major);
            let ways = self.classes.ways::<V>(batch, self.left) & !is_unchanged;

            let first_wins = !second_true.at_least(first_true);
            let second_wins = !first_true.at_least(second_true);
            first_gain =
                first_gain + (ways & first_wins) - (ways & first_plain.beats(second_plain));
            second_gain =
                second_gain + (ways & second_wins) - (ways & second_plain.beats(first_plain));
        }
        change_from_wins([first_gain.signed_sum(), second_gain.signed_sum()].map(i64::from))
    }
}

/// The number of boards stays the same, so wins that one seat gains and the other does not lose
/// were ties before.
fn change_from_wins(wins_gained: [i64; 2]) -> DealCounts {
    let ties = -wins_gained[0] - wins_gained[1];
    let mut change = DealCounts::default();
    for (seat, wins) in change.seats.iter_mut().zip(wins_gained) {
        seat[Stat::Share] = wins * i64::from(POT) + ties * i64::from(POT / 2);
        seat[Stat::Wins] = wins;
        seat[Stat::Ties] = ties;
    }
    change
}
