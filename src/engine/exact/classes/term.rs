//! One section's part of a term: the showdown on each class, times the real boards in the class.

use super::boards::{BoardClasses, CardsLeft, Section};
use crate::cards::CardSet;
use crate::engine::counter::Counter;
use crate::engine::showdown::Score;
use crate::engine::tally::DealCounts;
use crate::eval::{
    ONE_CARD, Shape, Strength, Suits, best_five, flush_of_five, flush_of_two_and_three, low_ranks,
    omaha_low, two_and_three,
};
use crate::game::{Dealing, Deck, GameRules, HighOrder, Making, PotRule, Ranking};
use crate::lanes::{Kernel, Lanes, Row};
use crate::limits::PLAYERS;

/// Without `flushes`, the counts over the classes as if there were none. With them, the change
/// that they make to those counts.
pub struct SumTerm<'a> {
    pub pot: PotRule,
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
            (Some(&[first, second]), PotRule::Whole) => self.heads_up_change::<V>(first, second),
            _ => self.by_showdowns::<V>(),
        }
    }
}

impl SumTerm<'_> {
    #[inline(always)]
    fn by_showdowns<V: Lanes>(&self) -> DealCounts {
        let mut counter = Counter::<V>::new(self.plain.len(), self.pot, self.classes.max_ways());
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
        // The number of boards stays the same.
        DealCounts::heads_up(
            0,
            [first_gain.signed_sum(), second_gain.signed_sum()].map(i64::from),
        )
    }
}

/// The games that can be scored on classes of boards.
///
/// Its strength without flushes depends only on its ranks. Its flush depends only on its cards in
/// the suit. The true strength is the greater of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Holdem,
    Omaha(PotRule),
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
            (Making::AnyFive, 2, PotRule::Whole) => Some(Self::Holdem),
            (Making::TwoFromHole, _, PotRule::Whole | PotRule::SplitWithLow) => {
                Some(Self::Omaha(pot))
            }
            _ => None,
        }
    }

    pub fn pot(self) -> PotRule {
        match self {
            Self::Holdem => PotRule::Whole,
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

            if self.scoring.pot() == PotRule::SplitWithLow {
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
