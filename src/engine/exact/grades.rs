//! Grading a fixed list of hands on one board after another. A *grade* is a level and a low.

use super::levels::{DEAD, Level, LevelTable};
use crate::cards::{Card, CardSet, subsets};
use crate::engine::showdown::Score;
use crate::eval::Suits;
use crate::game::GameRules;
use crate::lanes::{Backend, Kernel, Lanes, Row, WIDTH};

/// The strength of a low, as the evaluator gives it. The greater wins.
pub type Low = u16;

/// The strength of a hand that has no low.
pub const NO_LOW: Low = 0;

/// Every [`Low`] is less than this.
pub const LOWS: usize = 512;

/// The cards that all the sets are scored with.
#[derive(Clone, Copy)]
pub struct ScoredWith {
    pub rules: GameRules,
    /// The cards that the player holds beside a set.
    pub held: CardSet,
    pub board: CardSet,
    /// The cards that are still in the deck. A set that needs any other is dead.
    pub left: CardSet,
}

/// How each set of a list stands. It is kept from board to board, to spare allocations.
#[derive(Default)]
pub struct Grades {
    /// By the game's ranking, or [`DEAD`]. Between [`Self::score`] and [`Self::read_levels`], each
    /// is still the slot of a strength in the table.
    pub levels: Vec<Level>,
    /// For the low half of a split pot. A dead set's is of no account.
    pub lows: Vec<Low>,
}

impl Grades {
    /// Scores the sets, and enters their strengths in the table. Levels come later, from
    /// [`Self::read_levels`], since several lists may have to be entered first.
    pub fn score(
        &mut self,
        sets: &PackedSets,
        scored_with: ScoredWith,
        table: &mut LevelTable,
        backend: Backend,
    ) {
        self.levels.resize(sets.batches.len() * WIDTH, DEAD);
        self.lows.resize(sets.batches.len() * WIDTH, NO_LOW);
        backend.run(ScoreSets {
            sets,
            scored_with,
            table,
            grades: self,
        });
        self.levels.truncate(sets.count);
        self.lows.truncate(sets.count);
    }

    /// Gives each set its level, once the table has assigned them.
    pub fn read_levels(&mut self, table: &LevelTable) {
        for level in &mut self.levels {
            *level = table.level(*level);
        }
    }
}

struct ScoreSets<'a> {
    sets: &'a PackedSets,
    scored_with: ScoredWith,
    table: &'a mut LevelTable,
    grades: &'a mut Grades,
}

impl Kernel for ScoreSets<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let held = Suits::<V>::splat(self.scored_with.held);
        let board = Suits::<V>::splat(self.scored_with.board);
        let gone = Suits::<V>::splat_ranks(!self.scored_with.left);

        let levels = self.grades.levels.chunks_exact_mut(WIDTH);
        let lows = self.grades.lows.chunks_exact_mut(WIDTH);
        for (index, (levels, lows)) in levels.zip(lows).enumerate() {
            let cards = self.sets.batches[index].load::<V>();
            let is_listed = V::first_lanes(self.sets.count - index * WIDTH);
            let is_live = (is_listed & cards.avoids(gone)).row();

            let score = Score::of(self.scored_with.rules, held.join(cards), board);
            lows.copy_from_slice(&score.low.row().0);

            let strengths = score.main.rows();
            levels.fill(DEAD);

            // A test of each lane would often be mispredicted.
            let mut live_lanes = 0_u32;
            for (lane, &is_live) in is_live.0.iter().enumerate() {
                live_lanes |= u32::from(is_live != 0) << lane;
            }
            while live_lanes != 0 {
                let lane = live_lanes.trailing_zeros() as usize;
                live_lanes &= live_lanes - 1;
                levels[lane] = self.table.insert(strengths.packed(lane));
            }
        }
    }
}

/// Sets of cards, 32 to a batch.
#[derive(Default)]
pub struct PackedSets {
    pub batches: Vec<Suits<Row>>,
    /// The last batch may be part full.
    pub count: usize,
}

impl FromIterator<CardSet> for PackedSets {
    fn from_iter<I: IntoIterator<Item = CardSet>>(sets: I) -> Self {
        let mut packed = Self::default();
        for cards in sets {
            if packed.count % WIDTH == 0 {
                packed.batches.push(Suits::default());
            }
            packed.batches[packed.count / WIDTH].set(packed.count % WIDTH, cards);
            packed.count += 1;
        }
        packed
    }
}

/// A card's [`Card::index`].
pub type CardIndex = u8;

/// A power of two, so that a remainder, which costs next to nothing, replaces a check of the bounds.
const CARDS_IN_TABLE: usize = Card::COUNT.next_power_of_two();

/// The indexes of a set's cards, lowest first. Any places beyond its size are zero.
#[inline]
pub fn card_indexes<const PLACES: usize>(cards: CardSet) -> [CardIndex; PLACES] {
    let mut indexes = [0; PLACES];
    let mut rest = cards.by_index();
    for index in &mut indexes {
        if rest != 0 {
            *index = rest.trailing_zeros() as CardIndex;
            rest &= rest - 1;
        }
    }
    indexes
}

/// The batches of lanes that it takes to give each card one.
const BATCHES: usize = CARDS_IN_TABLE / WIDTH;

/// A level or a low for each pair of cards, by the higher card and then in lanes by the lower.
pub struct ByPair(Box<[[Row; BATCHES]; CARDS_IN_TABLE]>);

impl ByPair {
    fn filled_with(value: u16) -> Self {
        Self(Box::new([[Row([value; WIDTH]); BATCHES]; CARDS_IN_TABLE]))
    }

    /// The pairs of this card with one batch of cards. Only the lanes of lower cards count.
    #[inline(always)]
    pub fn with_lower_cards(&self, higher: CardIndex, batch: usize) -> &Row {
        &self.0[usize::from(higher) % CARDS_IN_TABLE][batch % BATCHES]
    }

    #[inline(always)]
    pub fn get(&self, lower: CardIndex, higher: CardIndex) -> u16 {
        let lower = usize::from(lower);
        self.with_lower_cards(higher, lower / WIDTH).0[lower % WIDTH]
    }

    fn fill(&mut self, pairs: &[[CardIndex; 2]], values: &[u16]) {
        for (&[lower, higher], &value) in pairs.iter().zip(values) {
            let lower = usize::from(lower);
            self.0[usize::from(higher)][lower / WIDTH].0[lower % WIDTH] = value;
        }
    }
}

/// Every pair of a deck's cards.
pub struct Pairs {
    card_indexes: Vec<[CardIndex; 2]>,
    packed: PackedSets,
}

impl Pairs {
    pub fn of(deck: CardSet) -> Self {
        let pairs = subsets(deck, 2);
        Self {
            card_indexes: pairs.iter().map(|&pair| card_indexes(pair)).collect(),
            packed: pairs.into_iter().collect(),
        }
    }
}

/// It is kept from board to board, to spare allocations.
///
/// In hold'em a pair is a hand. In Omaha a hand is as good as the best of its pairs, so 1,326
/// evaluations serve all the 270,725 hands.
pub struct PairGrades {
    pub levels: ByPair,
    pub lows: ByPair,
    listed: Grades,
}

impl Default for PairGrades {
    fn default() -> Self {
        Self {
            levels: ByPair::filled_with(DEAD),
            lows: ByPair::filled_with(NO_LOW),
            listed: Grades::default(),
        }
    }
}

impl PairGrades {
    /// Grades every pair as a hand of its own, and returns the number of levels.
    pub fn grade(
        &mut self,
        pairs: &Pairs,
        scored_with: ScoredWith,
        table: &mut LevelTable,
        backend: Backend,
    ) -> usize {
        table.clear();
        self.listed
            .score(&pairs.packed, scored_with, table, backend);
        let level_count = table.assign_levels();
        self.listed.read_levels(table);

        self.levels.fill(&pairs.card_indexes, &self.listed.levels);
        self.lows.fill(&pairs.card_indexes, &self.listed.lows);
        level_count
    }
}
