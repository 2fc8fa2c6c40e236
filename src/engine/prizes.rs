//! What a table plays for: one or two boards, and a main pot with any side pots.
//!
//! Each pot on each board is a *contest*, which is settled like any showdown among the seats that
//! can win it. What one seat takes of one contest is a *part*. Say that three players are all-in
//! for 10, 100 and 100 on two boards. There are four contests: the 30 and the 180, on each board.
//! A seat that wins just the side pot on the first board has 180 / 210 / 2 of all the chips.

use super::showdown::{Score, Sink, settle};
use super::tally::{POT, Stat};
use crate::game::PotRule;
use crate::lanes::Lanes;
use crate::limits::PLAYERS;

/// The most boards that a hand is played on.
pub const MAX_BOARDS: usize = 2;

/// A pot that only some seats can win.
#[derive(Clone, Debug, PartialEq)]
pub struct SidePot {
    /// Its share of all the chips in the pots.
    pub fraction: f64,
    pub seats: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prizes {
    pub(super) seats: usize,
    pub(super) boards: usize,
    /// What these leave is the main pot, which every seat can win.
    pub(super) side_pots: Vec<SidePot>,
}

/// One pot on one board. Both are counted from 0, and pot 0 is the main pot.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub pot: usize,
    pub board: usize,
}

impl Prizes {
    /// One pot on one board.
    pub fn plain(seats: usize) -> Self {
        Self {
            seats,
            boards: 1,
            side_pots: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.contest_count() == 1
    }

    pub fn side_pots(&self) -> &[SidePot] {
        &self.side_pots
    }

    pub fn boards(&self) -> usize {
        self.boards
    }

    #[inline(always)]
    pub(super) fn contest_count(&self) -> usize {
        self.boards * (1 + self.side_pots.len())
    }

    pub fn contests(&self) -> impl Iterator<Item = Contest> + use<> {
        let boards = self.boards;
        (0..self.contest_count()).map(move |number| Contest {
            pot: number / boards,
            board: number % boards,
        })
    }

    /// The contest's share of all the chips.
    pub fn fraction(&self, contest: Contest) -> f64 {
        let of_pot = match contest.pot {
            0 => 1.0 - self.side_pots.iter().map(|pot| pot.fraction).sum::<f64>(),
            side_pot => self.side_pots[side_pot - 1].fraction,
        };
        of_pot / self.boards as f64
    }

    pub(super) fn can_win(&self, contest: Contest, seat: usize) -> bool {
        contest.pot == 0 || self.side_pots[contest.pot - 1].seats.contains(&seat)
    }

    /// The length of a list of all parts. A plain table keeps none.
    pub(super) fn part_count(&self) -> usize {
        if self.is_plain() {
            0
        } else {
            self.contest_count() * self.seats
        }
    }

    /// A seat's place in the list of all parts.
    #[inline(always)]
    pub(super) fn part(&self, contest: Contest, seat: usize) -> usize {
        (contest.pot * self.boards + contest.board) * self.seats + seat
    }
}

/// Also sums up what each seat takes of each contest.
pub trait PartSink<V>: Sink<V> {
    /// `share` is in units of which [`POT`] is the whole contest.
    fn add_part(&mut self, part: usize, share: V);
}

/// The scores of one showdown on every board, and room to settle it.
pub struct Contests<'a, V> {
    prizes: &'a Prizes,
    pot: PotRule,
    /// By board, and then by seat.
    pub scores: [[Score<V>; PLAYERS]; MAX_BOARDS],
    /// The scores of the seats in a side pot, side by side.
    rivals: [Score<V>; PLAYERS],
    shares: [SharesOnly<V>; MAX_BOARDS],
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
    pub fn new(prizes: &'a Prizes, pot: PotRule) -> Self {
        Self {
            prizes,
            pot,
            scores: [[Score::nothing(); PLAYERS]; MAX_BOARDS],
            rivals: [Score::nothing(); PLAYERS],
            shares: [SharesOnly([V::zero(); PLAYERS]); MAX_BOARDS],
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
