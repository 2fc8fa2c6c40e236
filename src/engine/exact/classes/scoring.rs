//! A hand's strength on every class of a section, in two parts that are shared separately.
//!
//! Its strength without flushes depends only on its ranks. Its flush depends only on its cards in
//! the suit. The true strength is the greater of the two.

use super::boards::{BoardClasses, Section};
use crate::cards::CardSet;
use crate::eval::{
    ONE_CARD, Shape, Strength, Suits, best_five, flush_of_five, flush_of_two_and_three, low_ranks,
    omaha_low, two_and_three,
};
use crate::game::{Dealing, Deck, GameRules, HighOrder, Making, Pot, Ranking};
use crate::lanes::{Kernel, Lanes, Row};

/// The games that can be scored on classes of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Holdem,
    Omaha(Pot),
}

impl Scoring {
    /// The classes are of the full deck's boards, and assume that a flush takes three board cards
    /// or more and beats whatever else the hand has, short of a full house.
    pub fn of(rules: GameRules) -> Option<Self> {
        let GameRules {
            deck: Deck::Standard,
            dealing: Dealing::Board { hole_cards },
            making,
            ranking: Ranking::High(HighOrder::Standard),
            pot,
        } = rules
        else {
            return None;
        };
        match (making, hole_cards, pot) {
            (Making::AnyFive, 2, Pot::Whole) => Some(Self::Holdem),
            (Making::TwoFromHole, _, Pot::Whole | Pot::SplitWithLow) => Some(Self::Omaha(pot)),
            _ => None,
        }
    }

    pub fn pot(self) -> Pot {
        match self {
            Self::Holdem => Pot::Whole,
            Self::Omaha(pot) => pot,
        }
    }

    /// The sections in which a hand with this many cards of the suit can have a flush.
    pub fn flush_sections(self, suited_hole_cards: usize) -> &'static [Section] {
        match (self, suited_hole_cards) {
            (_, 2..) => &[
                Section::ThreeSuited,
                Section::FourSuited,
                Section::FiveSuited,
            ],
            (Self::Holdem, 1) => &[Section::FourSuited, Section::FiveSuited],
            (Self::Holdem, 0) => &[Section::FiveSuited],
            (Self::Omaha(_), 0 | 1) => &[],
        }
    }
}

/// A hand's scores if there were no flushes, for each batch of a section.
pub struct PlainScores {
    pub highs: Vec<Strength<Row>>,
    /// Empty unless the pot is split.
    pub lows: Vec<Row>,
}

/// For each batch of a section, the major word of a hand's flush, or zero where it has none.
pub struct FlushScores(pub Vec<Row>);

pub struct ScorePlain {
    pub scoring: Scoring,
    pub classes: &'static BoardClasses,
    pub hand: CardSet,
}

impl Kernel for ScorePlain {
    type Output = PlainScores;

    #[inline(always)]
    fn run<V: Lanes>(self) -> PlainScores {
        let batches = self.classes.batches();
        let mut scores = PlainScores {
            highs: Vec::with_capacity(batches),
            lows: Vec::new(),
        };

        let hole = Shape::without_flush(Suits::<V>::splat(self.hand).ranks());
        for batch in 0..batches {
            let board = Shape::without_flush(self.classes.ranks::<V>(batch));
            let high = match self.scoring {
                Scoring::Holdem => best_five::<V, 2>(hole.join(board), HighOrder::Standard),
                Scoring::Omaha(_) => two_and_three(hole, board),
            };
            scores.highs.push(high.rows());

            if self.scoring.pot() == Pot::SplitWithLow {
                let low = omaha_low(low_ranks(hole.ranks.once), low_ranks(board.ranks.once));
                scores.lows.push(low.row());
            }
        }
        scores
    }
}

pub struct ScoreFlushes {
    pub scoring: Scoring,
    pub classes: &'static BoardClasses,
    /// The mask of the ranks that the hand holds in the suit.
    pub suited_ranks: u16,
}

impl Kernel for ScoreFlushes {
    type Output = FlushScores;

    #[inline(always)]
    fn run<V: Lanes>(self) -> FlushScores {
        let count = self.suited_ranks.count_ones() as u16 * ONE_CARD;
        let hole = V::splat(self.suited_ranks | count);

        let mut flushes = Vec::with_capacity(self.classes.batches());
        for batch in 0..self.classes.batches() {
            let board = self.classes.suited_word::<V>(batch);
            let flush = match self.scoring {
                Scoring::Holdem => flush_of_five(hole + board),
                Scoring::Omaha(_) => flush_of_two_and_three(hole, board),
            };
            flushes.push(flush.row());
        }
        FlushScores(flushes)
    }
}
