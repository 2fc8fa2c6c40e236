//! What a table plays for: one or two boards, and a main pot with any side pots.
//!
//! Each pot on each board is a *contest*, which is settled like any showdown among the seats that
//! can win it. What one seat takes of one contest is a *part*. Say that three players are all-in
//! for 10, 100 and 100 on two boards. There are four contests: the 30 and the 180, on each board.
//! A seat that wins just the side pot on the first board has 180 / 210 / 2 of all the chips.

/// The most boards that a hand is played on.
pub const MOST_BOARDS: usize = 2;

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
    pub(super) fn plain(seats: usize) -> Self {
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
