//! The straights, and how near some ranks come to them.

use super::rank_set::RankSet;
use crate::cards::Rank;
use crate::game::HighOrder;

/// Five ranks in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Straight(RankSet);

impl Straight {
    /// The ranks in a straight.
    pub const LENGTH: usize = 5;
    pub const WHEEL: Self = Self(RankSet::spelled("A2345"));
    pub const BROADWAY: Self = Self(RankSet::spelled("TJQKA"));
    /// Those of the full deck, highest first.
    pub const ALL: [Self; 10] = [
        Self::BROADWAY,
        Self(RankSet::spelled("9TJQK")),
        Self(RankSet::spelled("89TJQ")),
        Self(RankSet::spelled("789TJ")),
        Self(RankSet::spelled("6789T")),
        Self(RankSet::spelled("56789")),
        Self(RankSet::spelled("45678")),
        Self(RankSet::spelled("34567")),
        Self(RankSet::spelled("23456")),
        Self::WHEEL,
    ];

    pub const fn ranks(self) -> RankSet {
        self.0
    }

    /// The rank at its low end, which in the lowest straight is the ace.
    pub fn bottom(self) -> Rank {
        if self != Self::BROADWAY && self.0.contains(Rank::ACE) {
            Rank::ACE
        } else {
            self.0.lowest().expect("a straight has ranks")
        }
    }

    /// The rank at its high end, which in the wheel is the five.
    pub fn top(self) -> Rank {
        let upper_four = self.ranks().without(self.bottom());
        upper_four.highest().unwrap_or(Rank::ACE)
    }

    /// The straights of the full deck that beat this one.
    pub fn higher(self) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .take_while(move |&other| other != self)
    }

    /// How many of its ranks are among these.
    pub fn count_in(self, ranks: RankSet) -> usize {
        (self.0 & ranks).len()
    }

    /// The rank that is missing, if these ranks hold exactly four of its five.
    pub fn only_gap_in(self, ranks: RankSet) -> Option<Rank> {
        let missing = self.0 - ranks;
        if missing.len() == 1 {
            missing.lowest()
        } else {
            None
        }
    }
}

/// The straights of one game, highest first.
#[derive(Clone, Copy)]
pub struct Straights(&'static [Straight]);

impl Straights {
    pub const STANDARD: Self = Self(&Straight::ALL);
    const SHORT_DECK: Self = Self(&[
        Straight::BROADWAY,
        Straight(RankSet::spelled("9TJQK")),
        Straight(RankSet::spelled("89TJQ")),
        Straight(RankSet::spelled("789TJ")),
        Straight(RankSet::spelled("6789T")),
        Straight(RankSet::spelled("A6789")),
    ]);

    pub fn of(order: HighOrder) -> Self {
        match order {
            HighOrder::Standard => Self::STANDARD,
            HighOrder::ShortDeck | HighOrder::ShortDeckTrips => Self::SHORT_DECK,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Straight> {
        self.0.iter().copied()
    }

    /// The highest straight that these ranks hold.
    pub fn best_in(self, ranks: RankSet) -> Option<Straight> {
        self.iter()
            .find(|straight| ranks.contains_all(straight.ranks()))
    }

    /// The most of these ranks that fit in one straight: 3 for `K975`, whose `975` are in `56789`.
    pub fn most_in_one(self, ranks: RankSet) -> usize {
        self.iter()
            .map(|straight| straight.count_in(ranks))
            .fold(0, usize::max)
    }

    /// Each rank that is the only one missing from some straight: for `9876`, the ten and five.
    pub fn completing_ranks(self, ranks: RankSet) -> RankSet {
        self.iter()
            .filter_map(|straight| straight.only_gap_in(ranks))
            .collect()
    }
}
