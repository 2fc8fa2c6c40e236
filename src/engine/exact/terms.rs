//! The kernels of the classes method: a hand's strength on every class of board, and the terms summed from those.

use super::board_classes::{Section, Stock};
use crate::cards::CardSet;
use crate::engine::showdown::{Counter, Score};
use crate::engine::tally::{DealCounts, POT};
use crate::eval::{
    ONE_CARD, Shape, Strength, Suits, best_five, flush_of_five, flush_of_two_and_three, low_ranks,
    omaha_low, two_and_three,
};
use crate::game::{Game, Making};
use crate::lanes::{Kernel, Lanes, Row};
use crate::limits::PLAYERS;

/// A hand's scores on a section's boards if there were no flushes. `lows` is empty unless the pot is split.
pub struct Plain {
    highs: Vec<[Row; 2]>,
    lows: Vec<Row>,
}

pub struct ScorePlain {
    pub game: Game,
    pub section: &'static Section,
    pub hand: CardSet,
}

impl Kernel for ScorePlain {
    type Output = Plain;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Plain {
        let hole = Shape {
            ranks: Suits::<V>::splat(self.hand).ranks(),
            suited: V::zero(),
        };
        let mut plain = Plain {
            highs: Vec::with_capacity(self.section.batches()),
            lows: Vec::new(),
        };
        for batch in 0..self.section.batches() {
            let board = Shape {
                ranks: self.section.ranks::<V>(batch),
                suited: V::zero(),
            };
            let high = match self.game.making() {
                Making::AnyFive => best_five::<V, 2>(hole.join(board)),
                _ => two_and_three(hole, board),
            };
            plain.highs.push([high.major.row(), high.minor.row()]);
            if self.game.is_split() {
                plain
                    .lows
                    .push(omaha_low(low_ranks(hole.ranks.once), low_ranks(board.ranks.once)).row());
            }
        }
        plain
    }
}

/// The major word of the flush that these ranks of the suit make on each of a section's boards, or zero.
pub struct ScoreFlushes {
    pub game: Game,
    pub section: &'static Section,
    pub suited: u16,
}

impl Kernel for ScoreFlushes {
    type Output = Vec<Row>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<Row> {
        let hole = V::splat(self.suited | (self.suited.count_ones() as u16 * ONE_CARD));
        let mut flushes = Vec::with_capacity(self.section.batches());
        for batch in 0..self.section.batches() {
            let board = self.section.suited_word::<V>(batch);
            let flush = match self.game.making() {
                Making::AnyFive => flush_of_five(hole + board),
                _ => flush_of_two_and_three(hole, board),
            };
            flushes.push(flush.row());
        }
        flushes
    }
}

/// With no `flushes`, the counts over a section as if there were none. With them, the change that they make.
pub struct Term<'a> {
    pub game: Game,
    pub section: &'static Section,
    pub stock: &'a Stock,
    pub plain: &'a [&'a Plain],
    pub flushes: &'a [&'a [Row]],
}

#[inline(always)]
fn high<V: Lanes>([major, minor]: &[Row; 2]) -> Strength<V> {
    Strength::new(V::load(major), V::load(minor))
}

impl Kernel for Term<'_> {
    type Output = DealCounts;

    #[inline(always)]
    fn run<V: Lanes>(self) -> DealCounts {
        if self.flushes.len() == 2 && !self.game.is_split() {
            self.heads_up_change::<V>()
        } else {
            self.any::<V>()
        }
    }
}

impl Term<'_> {
    #[inline(always)]
    fn any<V: Lanes>(self) -> DealCounts {
        let most_ways = if self.flushes.is_empty() { 1024 } else { 9 };
        let mut counter = Counter::<V>::new(self.plain.len(), self.game.is_split(), most_ways);
        let mut scores = [Score::nothing(); PLAYERS];
        for batch in 0..self.section.batches() {
            let ways = self.section.ways::<V>(batch, self.stock);
            if !ways.any() {
                continue;
            }
            for (score, plain) in scores.iter_mut().zip(self.plain) {
                score.main = high(&plain.highs[batch]);
                if let Some(low) = plain.lows.get(batch) {
                    score.low = V::load(low);
                }
            }
            // Take the plain result back, and then count the real one.
            for with_flushes in [false, true]
                .into_iter()
                .take(1 + usize::from(!self.flushes.is_empty()))
            {
                for (score, flushes) in scores.iter_mut().zip(self.flushes).filter(|_| with_flushes)
                {
                    score.main = score
                        .main
                        .max(Strength::new(V::load(&flushes[batch]), V::zero()));
                }
                counter.add(
                    &scores,
                    if with_flushes || self.flushes.is_empty() {
                        ways
                    } else {
                        V::zero() - ways
                    },
                );
            }
        }
        counter.finish()
    }

    /// Range against range spends its time here. Two seats' change is just the change in each one's wins.
    #[inline(always)]
    fn heads_up_change<V: Lanes>(self) -> DealCounts {
        // A lane gains at most 9 a batch, so a section fits in 16 bits.
        let mut gains = [V::zero(); 2];
        let seats = self.plain[0]
            .highs
            .iter()
            .zip(self.flushes[0])
            .zip(self.plain[1].highs.iter().zip(self.flushes[1]));
        for (batch, ((first, first_flush), (second, second_flush))) in seats.enumerate() {
            let (first, second) = (high::<V>(first), high::<V>(second));
            let (first_now, second_now) = (
                first.major.max(V::load(first_flush)),
                second.major.max(V::load(second_flush)),
            );
            let ways = self.section.ways::<V>(batch, self.stock)
                & !(first_now.equals(first.major) & second_now.equals(second.major));
            gains[0] =
                gains[0] + (ways & !second_now.at_least(first_now)) - (ways & first.beats(second));
            gains[1] =
                gains[1] + (ways & !first_now.at_least(second_now)) - (ways & second.beats(first));
        }
        let first = i64::from(V::total(gains[0].dot(V::splat(1), V::zero_sum())));
        let second = i64::from(V::total(gains[1].dot(V::splat(1), V::zero_sum())));
        let (ties, mut counts) = (-first - second, DealCounts::default());
        for (seat, wins) in [first, second].into_iter().enumerate() {
            counts.seats[seat][..3].copy_from_slice(&[
                (2 * wins + ties) * i64::from(POT / 2),
                wins,
                ties,
            ]);
        }
        counts
    }
}
