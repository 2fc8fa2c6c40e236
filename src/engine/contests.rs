//! Settling all the contests of a table that has two boards or side pots, in thirty-two lanes.

use super::prizes::{Contest, MOST_BOARDS, Prizes};
use super::score::Score;
use super::showdown::{Sink, settle};
use super::tally::{POT, Stat};
use crate::game::Pot;
use crate::lanes::Lanes;
use crate::limits::PLAYERS;

/// Also sums up what each seat takes of each contest.
pub trait PartSink<V>: Sink<V> {
    /// `share` is in units of which [`POT`] is the whole contest.
    fn add_part(&mut self, part: usize, share: V);
}

/// The scores of one showdown on every board, and room to settle it.
pub struct Contests<'a, V> {
    prizes: &'a Prizes,
    pot: Pot,
    /// By board, and then by seat.
    pub scores: [[Score<V>; PLAYERS]; MOST_BOARDS],
    /// The scores of the seats in a side pot, side by side.
    rivals: [Score<V>; PLAYERS],
    shares: [SharesOnly<V>; MOST_BOARDS],
}

/// Keeps the shares of the latest showdown, and ignores the other stats.
#[derive(Clone, Copy)]
struct SharesOnly<V>([V; PLAYERS]);

impl<V: Lanes> Sink<V> for SharesOnly<V> {
    #[inline(always)]
    fn add(&mut self, seat: usize, stat: Stat, value: V) {
        if stat == Stat::Share {
            self.0[seat] = value;
        }
    }
}

impl<'a, V: Lanes> Contests<'a, V> {
    #[inline(always)]
    pub fn new(prizes: &'a Prizes, pot: Pot) -> Self {
        Self {
            prizes,
            pot,
            scores: [[Score::nothing(); PLAYERS]; MOST_BOARDS],
            rivals: [Score::nothing(); PLAYERS],
            shares: [SharesOnly([V::zero(); PLAYERS]); MOST_BOARDS],
        }
    }

    /// Gives the sink every part, and the stats of the main pot.
    #[inline(always)]
    pub fn settle(&mut self, sink: &mut impl PartSink<V>) {
        let prizes = self.prizes;
        for board in 0..prizes.boards {
            self.settle_side_pots(board, sink);

            let shares = &mut self.shares[board];
            settle(&self.scores[board][..prizes.seats], self.pot, shares);
            for seat in 0..prizes.seats {
                sink.add_part(prizes.part(Contest { pot: 0, board }, seat), shares.0[seat]);
            }
        }

        if prizes.boards == 1 {
            settle(&self.scores[0][..prizes.seats], self.pot, sink);
        } else {
            self.add_both_boards(sink);
        }
    }

    #[inline(always)]
    fn settle_side_pots(&mut self, board: usize, sink: &mut impl PartSink<V>) {
        for (side_pot, pot) in self.prizes.side_pots.iter().zip(1..) {
            for (rival, &seat) in self.rivals.iter_mut().zip(&side_pot.seats) {
                *rival = self.scores[board][seat];
            }
            let shares = &mut self.shares[board];
            settle(&self.rivals[..side_pot.seats.len()], self.pot, shares);
            for (&share, &seat) in shares.0.iter().zip(&side_pot.seats) {
                sink.add_part(self.prizes.part(Contest { pot, board }, seat), share);
            }
        }
    }

    /// On two boards a win is the whole pot, and a tie is any less of it.
    ///
    /// Halving loses nothing. The only odd share is an eighth of a half, and the cards of five
    /// ranks are too few for eight Omaha players to make the same hand.
    #[inline(always)]
    fn add_both_boards(&self, sink: &mut impl Sink<V>) {
        let [first, second] = &self.shares;
        let one = V::splat(1);
        for seat in 0..self.prizes.seats {
            let share = (first.0[seat] + second.0[seat]).shr(1);
            let takes_all = share.equals(V::splat(POT));
            sink.add(seat, Stat::Share, share);
            sink.add(seat, Stat::Wins, takes_all & one);
            sink.add(seat, Stat::Ties, !(takes_all | share.is_zero()) & one);
        }
    }
}
