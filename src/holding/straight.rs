//! The straights, and how near some ranks come to them.
//!
//! Where any five cards play, a rank is an out if it completes a straight that the board would
//! not make alone. `98` on `76K` has the ten and the five.
//!
//! Omaha takes exactly two hole cards and three board cards. There is no need to try each choice:
//! a straight can be made when all its ranks are in the hole or on the board, at least two of them
//! are in the hole, and at least three are on the board. A rank that is in both counts for both.
//! So `T985` on `76K` has five outs:
//!
//! | next card | straight | from the hole |
//! |---|---|---|
//! | ten | `6789T` | `98` |
//! | nine | `6789T` | `T8` |
//! | eight | `6789T` | `T9` |
//! | five | `56789` | `98` |
//! | four | `45678` | `85` |
//!
//! A jack is no out, since `789TJ` would take three hole cards.

use std::hint::select_unpredictable;

use super::hand::{Holding, hole_cards_played};
use super::rank_set::RankSet;
use super::texture::{NEEDED_ON_BOARD, Texture, board_cards_needed};
use crate::cards::Rank;
use crate::game::{GameRules, HighOrder};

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

impl Holding {
    /// Whether five ranks are in a row, whatever better hand there may be too.
    pub fn has_straight(self) -> bool {
        Texture::of(self.cards()).has_straight()
    }

    /// Whether there is a straight, and no two cards make a higher one.
    pub fn has_highest_straight(self) -> bool {
        is_highest_straight(self.hole_ranks(), self.board_ranks())
    }

    /// The ranks after which the hand would have the highest straight. A made straight has none.
    pub fn nut_straight_outs(self) -> RankSet {
        if self.has_straight() {
            return RankSet::EMPTY;
        }
        Rank::all()
            .filter(|&next| is_highest_straight(self.hole_ranks(), self.board_ranks().with(next)))
            .collect()
    }

    /// For a hand that has no straight, the ranks that would give it one with a hole card in it.
    pub fn straight_outs(self, rules: GameRules) -> RankSet {
        let straights = Straights::of(rules.high_order());
        let Some(played) = hole_cards_played(rules.making) else {
            let for_everyone = straights.completing_ranks(self.board_ranks());
            return straights.completing_ranks(self.ranks()) - for_everyone;
        };

        let hole = self.hole_ranks();
        let board = self.board_ranks();
        let mut outs = RankSet::EMPTY;
        for straight in straights.iter() {
            let missing = straight.ranks() - (hole | board);
            let has_enough = (straight.count_in(hole) >= played)
                & (straight.count_in(board) + 1 >= Straight::LENGTH - played)
                & (missing.len() <= 1);
            // With none missing, the board needs one more rank, and the hole has each of them to spare.
            let needed =
                select_unpredictable(missing.is_empty(), straight.ranks() - board, missing);
            outs |= select_unpredictable(has_enough, needed, RankSet::EMPTY);
        }
        outs
    }

    /// The ranks that put a straight on the board, and give the hand a higher one. With a jack on
    /// `9876` that is the ten.
    pub(super) fn outs_above_the_board(self, rules: GameRules) -> RankSet {
        if hole_cards_played(rules.making).is_some() {
            return RankSet::EMPTY;
        }
        let straights = Straights::of(rules.high_order());
        let best_after = |ranks: RankSet, next| straights.best_in(ranks.with(next));
        straights
            .completing_ranks(self.board_ranks())
            .iter()
            .filter(|&next| best_after(self.ranks(), next) != best_after(self.board_ranks(), next))
            .collect()
    }

    /// Whether two more board cards could make a straight that is better than the board's own.
    pub(super) fn is_two_short_of_a_straight(self, rules: GameRules) -> bool {
        const HELD: usize = Straight::LENGTH - 2;

        let hole = self.hole_ranks();
        let board = self.board_ranks();
        let straights = Straights::of(rules.high_order());
        straights.iter().any(|straight| {
            let is_split_rightly = match hole_cards_played(rules.making) {
                Some(played) => {
                    straight.count_in(hole) >= played && straight.count_in(board) + played >= HELD
                }
                None => {
                    let board_then = board | (straight.ranks() - hole);
                    straights.best_in(hole | board_then) != straights.best_in(board_then)
                }
            };
            is_split_rightly && straight.count_in(hole | board) >= HELD
        })
    }

    /// Whether the hand has the highest straight that the board allows anyone, with no card of the `dead` ranks.
    pub(super) fn has_nut_straight(self, rules: GameRules, dead: RankSet) -> bool {
        let making = rules.making;
        let board = self.board_ranks();
        let is_allowed = |straight: &Straight| {
            straight.count_in(board) >= board_cards_needed(making)
                && !straight.ranks().overlaps(dead)
        };
        Straights::of(rules.high_order())
            .iter()
            .find(is_allowed)
            .is_some_and(|highest| {
                self.ranks().contains_all(highest.ranks())
                    && highest.count_in(self.hole_ranks()) >= hole_cards_played(making).unwrap_or(0)
            })
    }
}

fn is_highest_straight(hole: RankSet, board: RankSet) -> bool {
    Straights::STANDARD
        .best_in(hole | board)
        .is_some_and(|best| {
            best.higher()
                .all(|higher| higher.count_in(board) < NEEDED_ON_BOARD)
        })
}
