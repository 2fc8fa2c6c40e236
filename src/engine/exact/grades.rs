//! Scoring a fixed list of card sets in lanes, on one board after another.

use super::levels::{DEAD, Level, LevelTable};
use super::packed::PackedSets;
use crate::cards::CardSet;
use crate::engine::score::Score;
use crate::eval::Suits;
use crate::game::GameRules;
use crate::lanes::{Backend, Kernel, Lanes, WIDTH};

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
