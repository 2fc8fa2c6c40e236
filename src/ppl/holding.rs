//! Facts about hole cards on a board, which the card symbols and the breakdown of a range share.

use crate::cards::{CardSet, Rank, for_each_subset};
use crate::eval::{Category, HighValue, RanksHeld, Suits, high_value};
use crate::lanes::Single;

/// The ranks of the ten straights, the wheel first.
pub const RUNS: [u16; 10] = [
    0x100f, 0x1f, 0x3e, 0x7c, 0xf8, 0x1f0, 0x3e0, 0x7c0, 0xf80, 0x1f00,
];

/// The most ranks that any one straight has among these.
pub fn most_of_a_run(ranks: u16) -> u32 {
    RUNS.iter()
        .map(|run| (run & ranks).count_ones())
        .max()
        .unwrap_or(0)
}

/// The ranks that would each complete one of these straights.
pub fn completing_ranks(ranks: u16, runs: impl IntoIterator<Item = u16>) -> u16 {
    runs.into_iter()
        .map(|run| run & !ranks)
        .filter(|missing| missing.count_ones() == 1)
        .fold(0, |all, rank| all | rank)
}

/// Four ranks in a row, from 2-5 up to T-K.
pub fn has_four_in_a_row(ranks: u16) -> bool {
    (0..9).any(|low| ranks >> low & 0xf == 0xf)
}

/// The ranks that the cards hold once, twice, three and four times or more.
pub fn repeats(cards: CardSet) -> [u16; 4] {
    let RanksHeld {
        once,
        twice,
        thrice,
        four,
    } = Suits::<Single>::splat(cards).ranks();
    [once, twice, thrice, four].map(Single::get)
}

pub fn longest_suit(cards: CardSet) -> u32 {
    cards
        .suits()
        .map(u16::count_ones)
        .into_iter()
        .max()
        .unwrap_or(0)
}

/// The ranks above the highest in the mask.
fn above(ranks: u16) -> u16 {
    0x1fff & !(Rank::highest(ranks).map_or(0, |rank| 2 * rank.bit() - 1))
}

/// Two hole cards and a board of three to five.
#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub hole: CardSet,
    pub board: CardSet,
}

impl Holding {
    pub fn all(self) -> CardSet {
        self.hole | self.board
    }

    pub fn value(self) -> HighValue {
        high_value(self.all())
    }

    /// The bit of the pocket pair's rank, or zero.
    pub fn pocket(self) -> u16 {
        repeats(self.hole)[1]
    }

    /// The bit of the board's `n`th highest rank, counted from 0, or zero.
    pub fn board_rank(self, n: usize) -> u16 {
        Rank::each(self.board.ranks()).nth(n).map_or(0, Rank::bit)
    }

    pub fn lowest_board_rank(self) -> u16 {
        self.board.ranks() & self.board.ranks().wrapping_neg()
    }

    pub fn hits(self, ranks: u16) -> bool {
        self.hole.ranks() & ranks != 0
    }

    pub fn has_pair(self) -> bool {
        self.pocket() != 0 || self.hits(self.board.ranks())
    }

    /// A pocket pair above the board's `n`th rank and below the one before it.
    pub fn has_over_pair(self, n: usize) -> bool {
        self.pocket() > self.board_rank(n) && (n == 0 || self.pocket() < self.board_rank(n - 1))
    }

    pub fn has_two_pair(self) -> bool {
        let (ranks, lower) = (
            self.hole.ranks(),
            self.hole.ranks() & self.hole.ranks().wrapping_neg(),
        );
        self.pocket() == 0
            && ranks & !self.board.ranks() == 0
            && repeats(self.board)[1] & above(lower) == 0
    }

    pub fn has_set(self) -> bool {
        self.pocket() & self.board.ranks() != 0
    }

    pub fn has_trips(self) -> bool {
        self.pocket() == 0 && self.hits(repeats(self.board)[1])
    }

    pub fn has_straight(self) -> bool {
        most_of_a_run(self.all().ranks()) == 5
    }

    pub fn has_quads(self) -> bool {
        self.value().category() == Category::Quads && repeats(self.board)[3] == 0
    }

    pub fn has_full_house(self) -> bool {
        self.value().category() == Category::FullHouse || self.has_quads()
    }

    pub fn has_best_over_pair_or_better(self) -> bool {
        let aces = self.pocket() == Rank::ACE.bit() && self.has_over_pair(0);
        let strong = self.has_straight() || longest_suit(self.all()) >= 5 || self.has_full_house();
        aces || self.has_two_pair() || self.has_set() || self.has_trips() || strong
    }

    pub fn overcards(self) -> usize {
        (self.hole & CardSet::of_ranks(above(self.board.ranks()))).len()
    }

    pub fn overcards_on_board(self) -> usize {
        (self.board & CardSet::of_ranks(above(self.hole.ranks()))).len()
    }

    pub fn has_nuts(self) -> bool {
        let (ours, mut beaten) = (self.value(), false);
        for_each_subset(!self.all(), 2, |theirs| {
            beaten = beaten || high_value(theirs | self.board) > ours
        });
        !beaten
    }

    pub fn has_nut_straight_flush(self) -> bool {
        self.value().category() == Category::StraightFlush && self.has_nuts()
    }

    /// For a hand that has side cards, how many absent ranks are above the top one.
    pub fn better_kickers(self) -> Option<u32> {
        let value = self.value();
        matches!(
            value.category(),
            Category::Pair | Category::TwoPair | Category::Trips | Category::Quads
        )
        .then(|| (above(value.kickers()) & !value.made()).count_ones())
    }

    /// The index of the best straight that these ranks hold, if no higher one has three of the board's ranks.
    fn nut_run(ranks: u16, board: u16) -> Option<usize> {
        let best = RUNS.iter().rposition(|run| run & !ranks == 0)?;
        RUNS[best + 1..]
            .iter()
            .all(|run| (run & board).count_ones() < 3)
            .then_some(best)
    }

    pub fn has_nut_straight(self) -> bool {
        let is_best = Self::nut_run(self.all().ranks(), self.board.ranks()).is_some();
        (self.value().category() == Category::Straight && is_best) || self.has_nut_straight_flush()
    }

    pub fn has_under_straight(self) -> bool {
        let Some(best) = RUNS.iter().rposition(|run| run & !self.all().ranks() == 0) else {
            return false;
        };
        let lowest = if best == 0 {
            Rank::ACE.bit()
        } else {
            1 << (best - 1)
        };
        [lowest, lowest | 1 << best].contains(&(RUNS[best] & !self.board.ranks()))
            && !self.has_nut_straight()
    }

    /// How many ranks would give the nut straight to a hand that has no straight.
    pub fn nut_straight_ranks(self) -> usize {
        let makes = |rank: &Rank| {
            Self::nut_run(
                self.all().ranks() | rank.bit(),
                self.board.ranks() | rank.bit(),
            )
            .is_some()
        };
        if self.has_straight() {
            0
        } else {
            Rank::all().filter(makes).count()
        }
    }

    pub fn has_open_ended_draw(self) -> bool {
        !self.has_straight() && has_four_in_a_row(self.all().ranks())
    }

    /// The ranks that fill an inside straight, leaving out the low ends of straights that the board makes for anyone.
    pub fn gutshots(self) -> u32 {
        if self.has_straight()
            || self.has_open_ended_draw()
            || most_of_a_run(self.board.ranks()) >= 4
        {
            return 0;
        }
        let upper_four = |index: usize| 0xf << index;
        let sound = (0..10).filter(|&index| {
            index == 9 || (upper_four(index) & self.board.ranks()).count_ones() < 3
        });
        completing_ranks(self.all().ranks(), sound.map(|index| RUNS[index])).count_ones()
    }

    pub fn has_straight_draw(self) -> bool {
        self.has_open_ended_draw() || self.gutshots() >= 2
    }

    /// Our place in the longest suit of hand and board.
    pub fn suit(self) -> LongSuit {
        let suits = self.hole.suits().into_iter().zip(self.board.suits());
        let (hole, board) = suits
            .max_by_key(|(hole, board)| ((hole | board).count_ones(), *hole))
            .unwrap_or_default();
        LongSuit {
            length: (hole | board).count_ones(),
            held: hole.count_ones(),
            better: (hole != 0).then(|| (above(hole) & !board).count_ones()),
        }
    }

    pub fn has_nut_flush_draw(self) -> bool {
        (self.suit().length >= 4 && self.suit().better == Some(0)) || self.has_nut_straight_flush()
    }

    /// A draw with one hole card counts only when it is high enough for the number of opponents.
    pub fn has_flush_draw(self, opponents: usize) -> bool {
        let LongSuit {
            length,
            held,
            better,
        } = self.suit();
        let tolerated = [4, 4, 2, 1].get(opponents).copied().unwrap_or(0);
        self.has_nut_flush_draw()
            || (length == 4 && (held == 2 || better.is_some_and(|better| better <= tolerated)))
    }

    pub fn backdoor_suit(self) -> Option<LongSuit> {
        Some(self.suit()).filter(|suit| self.board.len() == 3 && suit.length >= 3)
    }

    pub fn has_backdoor_flush_draw(self) -> bool {
        self.backdoor_suit()
            .is_some_and(|suit| suit.held == 2 || suit.better.is_some_and(|better| better <= 1))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct LongSuit {
    pub length: u32,
    /// Our cards in it.
    pub held: u32,
    /// The cards above our best that are not on the board, if we hold any.
    pub better: Option<u32>,
}
